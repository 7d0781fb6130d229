"""SHA-512 and Keccak-f[1600]."""

from pathlib import Path

from tools.generate.hash import sha512_constants
from tools.paths import LIB

FOLDER = LIB / "src" / "hash"


def files() -> dict[Path, str]:
    return {FOLDER / "sha512_constants.h": sha512_constants.header()}
