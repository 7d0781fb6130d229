"""Thumb instructions, as Capstone prints them, with their operands parsed."""

import re
from dataclasses import dataclass
from functools import cache

import capstone

from tools.prove.failure import Unproved

REGISTERS = (*(f"r{number}" for number in range(13)), "sp", "lr", "pc")
ALIASES = {"sb": "r9", "sl": "r10", "fp": "r11", "ip": "r12"}
SHIFTS = ("lsl", "lsr", "asr", "ror", "rrx")


@dataclass(frozen=True)
class Shift:
    kind: str
    amount: int


@dataclass(frozen=True)
class Address:
    base: str
    offset: str | int
    scale: int  # a shift of the offset
    write_back: bool


# A string is a register, with "!" for write-back, or a word such as a condition.
Operand = str | int | Shift | Address | tuple[str, ...]


@dataclass(frozen=True)
class Instruction:
    address: int
    size: int
    mnemonic: str  # without .w, and without the condition of an IT block
    operands: tuple[Operand, ...]
    text: str


@cache
def decode(code: bytes, address: int) -> Instruction:
    """The instruction that `code` starts with."""
    # A decoder remembers IT blocks, so each instruction gets its own.
    decoder = capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS)
    for _, size, mnemonic, text in decoder.disasm_lite(code, address, 1):
        text = re.sub(r"\b(sb|sl|fp|ip)\b", lambda name: ALIASES[name[0]], text)
        operands = tuple(map(_operand, split_operands(text)))
        name = mnemonic.removesuffix(".w")
        return Instruction(address, size, name, operands, f"{mnemonic} {text}".strip())
    raise Unproved(f"no instruction at {address:#x}")


def split_operands(text: str) -> list[str]:
    return re.findall(r"\[.*?\]!?|\{.*?\}|[^,\s][^,]*", text)


def _operand(text: str) -> Operand:
    if text.startswith("#"):
        return int(text[1:], 0)
    if text.startswith("{"):
        return tuple(text[1:-1].split(", "))
    if found := re.fullmatch(r"\[(\w+)(?:, (?:#(\S+)|(\w+)(?:, lsl #(\d))?))?\](!?)", text):
        base, constant, index, scale, write_back = found.groups()
        return Address(base, index or int(constant or "0", 0), int(scale or 0), bool(write_back))
    if found := re.fullmatch(rf"({'|'.join(SHIFTS)})(?: #(\w+))?", text):
        return Shift(found[1], int(found[2] or "1", 0))
    return text
