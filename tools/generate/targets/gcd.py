"""The divsteps loops."""

from pathlib import Path

from tools.curves import CURVES, Curve
from tools.generate.gcd import armv6m, armv7em, layout
from tools.paths import LIB


def files(curves: tuple[Curve, ...] = CURVES, lib: Path = LIB) -> dict[Path, str]:
    folder = lib / "src" / "field" / "gcd"
    return {
        folder / "bounds.h": layout.bounds_header(curves),
        folder / "armv6m.S": armv6m.source(curves),
        folder / "armv7em.S": armv7em.source(curves),
    }
