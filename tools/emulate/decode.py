"""Says what each Thumb instruction reads and writes, for the table in machine.h.

Capstone supplies the operands. Its own lists of registers read and written miss too much (the
addends of UMAAL, the carry into RRX, the GE flags), so the data flow is stated here.
"""

import functools
from collections.abc import Iterator
from enum import IntEnum
from typing import Any

import capstone
from capstone import arm_const as arm

from tools.emulate.machine import Instruction
from tools.emulate.timing import LOADS, PAIRS, STORES, Op

SP, LR, PC, NO_REGISTER = 13, 14, 15, 16
N, Z, C, V, Q, GE = (1 << n for n in range(6))
LOAD, STORE = 1, 2


class Kind(IntEnum):
    UNKNOWN = 0
    COMPUTE = 1
    CONSTANT = 2
    LONG_MULTIPLY = 3
    DIVIDE = 4
    TRANSFER = 5
    BRANCH = 6
    IF_THEN = 7


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARITHMETIC = _names("add adc sub sbc rsb cmp cmn")
SHIFTS = _names("lsl lsr asr ror rrx")
LOGICAL = _names("and orr eor bic orn mov mvn tst teq") | SHIFTS
COMPARISONS = _names("cmp cmn tst teq")
SET_GE = _names("uadd8 uadd16 usub8 usub16 sadd8 sadd16 ssub8 ssub16 uasx usax sasx ssax")
SET_Q = _names("ssat usat ssat16 usat16 qadd qsub smlabb smlabt smlatb smlatt smlad smuad")
ACCUMULATING = _names("umlal smlal umaal smlalbb smlalbt smlaltb smlaltt smlald")
LONG_MULTIPLIES = _names("umull smull") | ACCUMULATING
DIVISIONS = _names("udiv sdiv")
CANCELLING = _names("eor sub sbc cmp bic")
INSERTING = _names("movt bfi bfc")
TWO_SOURCES = (ARITHMETIC | LOGICAL | _names("mul")) - COMPARISONS - _names("mov mvn rrx")
OTHERS = _names(
    "addw subw adr movw mul mla mls clz rbit rev rev16 revsh ubfx sbfx uxtb uxth sxtb sxth uxtab "
    "uxtah sxtab sxtah uxtb16 uxtab16 pkhbt pkhtb smulbb smulbt smultb smultt smmul smmla sel "
    "uhadd8 uhadd16 uhsub8 uhsub16 uqadd8 uqadd16 uqsub8 uqsub16 usad8 usada8 mrs msr nop hint"
)
COMPUTING = ARITHMETIC | LOGICAL | SET_GE | SET_Q | LONG_MULTIPLIES | DIVISIONS | INSERTING | OTHERS
LISTS = _names("ldm ldmdb stm stmdb push pop")
BRANCHES = _names("b bl bx blx cbz cbnz")
TABLE_BRANCHES = _names("tbb tbh")
# By condition code, without the bit that negates it: EQ, CS, MI, VS, HI, GE, GT, AL.
TESTED = (Z, C, N, V, C | Z, N | V, N | V | Z, 0)
NUMBERS = {arm.ARM_REG_R0 + n: n for n in range(13)} | {
    arm.ARM_REG_SP: SP,
    arm.ARM_REG_LR: LR,
    arm.ARM_REG_PC: PC,
}

_capstone = capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS)
_capstone.detail = True


def encodings(code: bytes) -> Iterator[bytes]:
    """Cuts Thumb code into instructions."""
    at = 0
    while at + 1 < len(code):
        size = 4 if code[at + 1] >= 0xE8 else 2
        yield code[at : at + size]
        at += size


def it_length(encoding: bytes) -> int:
    """How many instructions this one makes conditional."""
    mask = encoding[0] & 15
    return 5 - (mask & -mask).bit_length() if encoding[1] == 0xBF and mask else 0


@functools.cache
def decode(encoding: bytes, in_it: bool = False) -> tuple[Op, Instruction]:
    """The timing rules' view and the hooks' view of an instruction at address 0."""
    # Capstone remembers an IT from one call to the next, so let padding use it up.
    padding = b"\x00\xbf" * it_length(encoding)
    found = list(_capstone.disasm(encoding + padding, 0))
    if not found:
        unknown = Op("undefined", 0, len(encoding), 0, frozenset(), frozenset(), False)
        return unknown, Instruction(size=len(encoding), name=b"undef")
    insn = found[0]
    name = insn.insn_name()
    name = {"movs": "mov", "subs": "sub"}.get(name, name)
    i = Instruction(size=insn.size, name=name.encode()[:8], base=NO_REGISTER, index=NO_REGISTER)
    operands = insn.operands
    registers = [NUMBERS[o.reg] for o in operands if o.type == arm.ARM_OP_REG and o.reg in NUMBERS]
    for operand in operands:
        if operand.type == arm.ARM_OP_IMM:
            i.immediate = operand.imm & 0xFFFF_FFFF
    if name in LISTS:
        registers = _list_transfer(i, name, registers, insn.writeback)
    elif name in LOADS + STORES + PAIRS or name in TABLE_BRANCHES:
        registers = [PC] if name in TABLE_BRANCHES else registers
        _single_transfer(i, name, registers, insn)
    elif name in BRANCHES:
        i.kind, i.reads = Kind.BRANCH, _mask(registers)
        i.writes = _mask([PC, LR] if name in ("bl", "blx") else [PC])
        i.flags_tested = TESTED[(insn.cc - arm.ARM_CC_EQ) // 2]
    elif name == "it":
        i.kind, i.flags_tested = Kind.IF_THEN, TESTED[encoding[0] >> 5]
        i.immediate = it_length(encoding)
    elif name in COMPUTING:
        _compute(i, name, registers, insn)
        _flags(i, name, insn, in_it)
    i.count = len(registers)
    i.operands[: i.count] = registers
    return Op.decode(insn), i


def _mask(registers: list[int]) -> int:
    return sum({1 << n for n in registers if n != NO_REGISTER})


def _transfer(i: Instruction, load: bool, moved: list[int], writeback: bool) -> None:
    i.kind, i.access = Kind.TRANSFER, LOAD if load else STORE
    i.reads = _mask([i.base, i.index, *([] if load else moved)])
    i.writes = _mask([*(moved if load else []), *([i.base] if writeback else [])])


def _list_transfer(i: Instruction, name: str, registers: list[int], writeback: bool) -> list[int]:
    on_stack = name in ("push", "pop")
    i.base, *moved = [SP, *registers] if on_stack else registers
    i.width = 4
    i.offset = -4 * len(moved) if name in ("push", "ldmdb", "stmdb") else 0
    _transfer(i, name.startswith(("ld", "pop")), moved, writeback or on_stack)
    return moved


def _single_transfer(i: Instruction, name: str, moved: list[int], insn: Any) -> None:
    (place,) = (o for o in insn.operands if o.type == arm.ARM_OP_MEM)
    after = insn.op_str.rpartition("]")[2]  # "!" before the access, or ", #4" after it
    i.base, i.index = NUMBERS[place.mem.base], NUMBERS.get(place.mem.index, NO_REGISTER)
    i.shift = place.shift.value
    i.offset = 0 if "#" in after else place.mem.disp
    i.width = {"b": 1, "h": 2}.get(name.removesuffix("t")[-1], 4)
    _transfer(i, not name.startswith("st"), moved, bool(after))


def _compute(i: Instruction, name: str, registers: list[int], insn: Any) -> None:
    results = 0 if name in COMPARISONS or name == "msr" else 2 if name in LONG_MULTIPLIES else 1
    short_form = name in TWO_SOURCES and len(insn.operands) == 2
    if name in SHIFTS and "#" in insn.op_str:
        short_form = False
    updates = short_form or name in ACCUMULATING or name in INSERTING
    sources = registers if updates else registers[results:]
    i.reads, i.writes = _mask(sources), _mask(registers[:results])
    i.kind = Kind.COMPUTE
    if name in LONG_MULTIPLIES or name in DIVISIONS:
        i.kind = Kind.DIVIDE if name in DIVISIONS else Kind.LONG_MULTIPLY
    elif PC in registers[:results]:
        i.kind = Kind.BRANCH
    elif name in CANCELLING and sources == sources[:1] * 2 and not _shifted(insn):
        i.kind = Kind.CONSTANT


def _shifted(insn: Any) -> bool:
    return any(shift in insn.op_str for shift in SHIFTS)


def _flags(i: Instruction, name: str, insn: Any, in_it: bool) -> None:
    read = C if name in ("adc", "sbc", "rrx") or "rrx" in insn.op_str else 0
    written = 0
    suffix = insn.mnemonic.partition(".")[0] == name + "s"
    if name in COMPARISONS or (suffix and not (in_it and insn.size == 2)):
        written = N | Z
        if name in ARITHMETIC:
            written |= C | V
        elif name in SHIFTS or _shifted(insn) or _rotated_immediate(insn):
            written |= C
            if name in SHIFTS - {"rrx"} and "#" not in insn.op_str:
                read |= C  # a shift by zero keeps it
    if name in SET_GE:
        written = GE
    elif name in SET_Q:
        read = written = Q
    elif name == "sel":
        read = GE
    elif name == "mrs":
        read = N | Z | C | V | Q | GE
    elif name == "msr":
        fields = insn.bytes[3] >> 2
        to_apsr = insn.bytes[2] < 4
        written = to_apsr * ((N | Z | C | V | Q) * (fields >> 1 & 1) | GE * (fields & 1))
    i.flags_read, i.flags_written = read, written


def _rotated_immediate(insn: Any) -> bool:
    """A 32-bit logical instruction whose constant is a rotated byte sets the carry from it."""
    code = insn.bytes
    return bool(insn.size == 4 and code[1] & 0xFA == 0xF0 and (code[1] & 4 or code[3] & 0x40))
