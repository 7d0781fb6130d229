"""The Edwards curves' constants and tables, and the comb's table scan."""

from pathlib import Path

from tools.edwards import EDWARDS_CURVES
from tools.generate.edwards import scan, tables
from tools.paths import LIB

FOLDER = LIB / "src" / "edwards" / "generated"


def files() -> dict[Path, str]:
    headers = {
        "parameters": tables.parameters_header,
        "comb": tables.comb_header,
        "multiples": tables.multiples_header,
    }
    scans = {FOLDER / f"scan_{name}.S": scan.scan_source(name) for name in ("armv7em", "armv6m")}
    return scans | {
        FOLDER / f"{kind}{edwards.curve.name}.h": header(edwards)
        for kind, header in headers.items()
        for edwards in EDWARDS_CURVES
    }
