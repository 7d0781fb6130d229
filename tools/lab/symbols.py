"""Names for the functions and instructions of an image."""

import functools
import re

import capstone

from tools.emulate import decode
from tools.emulate.image import Image

_capstone = capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS)
_capstone.syntax = capstone.CS_OPT_SYNTAX_NOREGNAME


def short_name(symbol: str) -> str:
    """Without the curve's prefix, or the suffix that a compiler gives to a specialised copy."""
    return re.sub(r"^rung_\d+_|\..*", "", symbol)


def entries(image: Image, *names: str) -> dict[int, str]:
    """Where the functions with these short names start."""
    functions = {address: short_name(name) for address, name in image.functions.items()}
    return {address: name for address, name in functions.items() if name in names}


def encoding_at(image: Image, address: int) -> bytes:
    return next(decode.encodings(image.read(address, 4)))


@functools.cache
def disassemble(encoding: bytes, address: int = 0) -> tuple[str, str]:
    """The mnemonic and the operands, as if outside any IT block."""
    padding = b"\x00\xbf" * decode.it_length(encoding)  # Capstone remembers an unfinished IT
    found = list(_capstone.disasm_lite(encoding + padding, address))
    return (found[0][2], found[0][3]) if found else ("undefined", encoding.hex())


def instruction_at(image: Image, address: int) -> str:
    return " ".join(disassemble(encoding_at(image, address), address)).strip()
