"""SHA-512 and Keccak-f[1600]."""

from pathlib import Path

from tools.generate.hash import (
    keccak,
    keccak_armv6m,
    keccak_armv7m,
    sha512,
    sha512_armv6m,
    sha512_armv7m,
)
from tools.paths import LIB

SHA512, KECCAK = LIB / "src" / "hash" / "sha512", LIB / "src" / "hash" / "shake256"


def files() -> dict[Path, str]:
    return {
        SHA512 / "constants.h": sha512.constants_header(),
        SHA512 / "armv7m.S": sha512_armv7m.source(),
        SHA512 / "armv6m.S": sha512_armv6m.source(small=False),
        SHA512 / "small.S": sha512_armv6m.source(small=True),
        KECCAK / "tables.h": keccak.tables_header(),
        KECCAK / "armv7m.S": keccak_armv7m.source(),
        KECCAK / "armv6m.S": keccak_armv6m.source(),
    }
