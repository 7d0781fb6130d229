"""Exact products of 3 and 4 words, and squares of 4 and 7.

Karatsuba's step, for a = a0 + a1 R and b = b0 + b1 R:

    L = a0 b0,  H = a1 b1,  M = (a0 - a1) (b1 - b0),  H' = H + L div R
    a b = (L mod R + H' R) (1 + R) + M R

M is a product of magnitudes, and a mask that is all ones when it is negative.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import TypeVar

from tools.generate.armv6m.program import Cursor, Program, Value, numbered
from tools.generate.armv6m.schedules import SCHEDULES
from tools.generate.armv6m.schoolbook import Schedule, schoolbook

T = TypeVar("T")


def name_of(words: int, squaring: bool) -> str:
    convention = "_in_registers" if words == 4 else ""
    return f"rung_m0_{'square' if squaring else 'mul'}{32 * words}{convention}"


def in_memory(words: int, squaring: bool) -> tuple[Program, list[Cursor]]:
    formula, inputs = ("a^2", "r1 = a") if squaring else ("a * b", "r1 = a, r2 = b")
    contract = (
        f"out = {formula}, exactly.\n"
        f"In: r0 = out ({2 * words} words, apart from the input), {inputs} ({words} words)."
    )
    program = Program(name_of(words, squaring), contract, *("out", "a", "b")[: 3 - squaring])
    return program, [Cursor(program, pointer) for pointer in program.arguments]


def leaf(kernel: str, schedule: Schedule | None = None) -> Program:
    """The kernel that uses this one of `SCHEDULES`. These call no other."""
    schedule = schedule or SCHEDULES[kernel]
    if kernel == "mul64":
        return _mul128(schedule)
    operands: Sequence[Sequence[Value] | Cursor]
    if kernel == "square128":
        contract = "out = a^2, exactly.\nIn: r0 = out (8 words), r1-r4 = the words of a."
        program = Program(name_of(4, True), contract, "out", *numbered("a", 0, 4))
        words, out, operands = 4, Cursor(program, program.arguments[0]), [program.arguments[1:]]
    else:
        words = 7 if kernel == "square224" else 3
        program, (out, *operands) = in_memory(words, kernel == "square224")
    if rest := schoolbook(program, schedule, operands, words, out.write):
        out.write(rest)
    return program


def magnitude(
    program: Program, xs: Sequence[Value], ys: Sequence[Value], name: str
) -> tuple[list[Value], Value]:
    """|xs - ys|, and a mask that is all ones if xs < ys."""
    difference = program.chain("subs", xs, ys)
    mask = program.borrow_mask(ys[-1], f"sign of {name}")
    names = numbered(f"|{name}|", 0, len(xs))
    return program.chain("subs", flipped(program, difference, mask), [mask] * len(xs), names), mask


def flipped(program: Program, words: Iterable[Value], mask: Value) -> Iterator[Value]:
    return (program.op("eors", word, mask) for word in words)


def interleaved(a: Sequence[T], b: Sequence[T]) -> list[T]:
    """The order of `mul128`'s arguments: each smaller product's operands lie together."""
    return [*a[:2], *b[:2], *a[2:], *b[2:]]


def _mul128(schedule: Schedule) -> Program:
    contract = (
        "r0-r7 = a * b, exactly.\n"
        "In: r0, r1, r4 and r5 = the words of a; r2, r3, r6 and r7 = the words of b."
    )
    names = interleaved(numbered("a", 0, 4), numbered("b", 0, 4))
    program = Program(name_of(4, False), contract, *names)
    words = program.arguments

    def product(offset: int, names: list[str]) -> list[Value]:
        factors = program.from_frame(offset, names)
        return schoolbook(program, schedule, [factors[:2], factors[2:]], 2)

    operands = program.push(words)
    program.remark("M = (a0 - a1) (b1 - b0), on halves of 64 bits")
    x, x_sign = magnitude(program, words[0:2], words[4:6], "a0 - a1")
    y, y_sign = magnitude(program, words[6:8], words[2:4], "b1 - b0")
    [sign] = program.keep(program.op("eors", x_sign, y_sign, name="sign of M"))
    middle = program.push(schoolbook(program, schedule, [x, y], 2))
    program.remark("L = a0 b0")
    low = program.push(product(operands, names[:4]))
    program.remark("H = a1 b1")
    high = product(operands + 16, names[4:])

    program.remark("H' = H + L div 2^64, which cannot overflow")
    low_words = program.from_frame(low, numbered("L", 0, 4))
    high = program.chain("adds", high, low_words[2:], numbered("H'", 0, 4))
    program.remark("Add H' and L mod 2^64 at 2^64, then M")
    total = program.chain("adds", low_words[:2] + high, high)
    program.set_carry(sign)
    addends = flipped(program, program.in_frame(middle, numbered("|M|", 0, 4)), sign)
    total = program.chain("adcs", total, chain(addends, [sign] * 2), numbered("product", 2, 8))
    program.finish(*program.pop(numbered("product", 0, 2)), *total)
    return program
