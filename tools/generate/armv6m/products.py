"""Exact products and squares of 3, 4, 7 and 8 words, shared by both fields.

Karatsuba's step, for a = a0 + a1 R and b = b0 + b1 R:

    L = a0 b0,  H = a1 b1,  M = (a0 - a1) (b1 - b0),  H' = H + L div R
    a b = (L mod R + H' R) (1 + R) + M R

M is a product of magnitudes, and a mask that is all ones when it is negative.
"""

from collections.abc import Iterable, Iterator

from tools.generate.armv6m.program import Cursor, Program, Value, numbered
from tools.generate.armv6m.schedules import SCHEDULES
from tools.generate.armv6m.schoolbook import Schedule, schoolbook


def name_of(words: int, squaring: bool) -> str:
    return f"rung_m0_{'square' if squaring else 'mul'}{32 * words}"


def _begin(words: int, squaring: bool) -> tuple[Program, list[Cursor]]:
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
    words = 4 if kernel.endswith("128") else 3
    program, (out, *inputs) = _begin(words, kernel.startswith("square"))
    if rest := schoolbook(program, schedule, inputs, words, out.write):
        out.write(rest)
    return program


def magnitude(
    program: Program, xs: Iterable[Value], ys: Iterable[Value], name: str
) -> tuple[list[Value], Value]:
    """|xs - ys|, and a mask that is all ones if xs < ys."""
    difference = program.chain("subs", xs, ys)
    mask = program.borrow_mask(program.zero, f"sign of {name}")
    flipped = (program.op("eors", word, mask) for word in difference)
    names = numbered(f"|{name}|", 0, len(difference))
    return program.chain("subs", flipped, [mask] * len(difference), names), mask


def flipped(program: Program, words: Iterable[Value], mask: Value) -> Iterator[Value]:
    return (program.op("eors", word, mask) for word in words)


def _mul128(schedule: Schedule) -> Program:
    program, (out, a, b) = _begin(4, False)
    program.remark("M = (a0 - a1) (b1 - b0), on halves of 64 bits")
    words = a.at(0).read(4)
    x, x_sign = magnitude(program, words[:2], words[2:], "a0 - a1")
    words = b.at(0).read(4)
    y, y_sign = magnitude(program, words[2:], words[:2], "b1 - b0")
    sign = program.op("eors", x_sign, y_sign, name="sign of M")
    middle = program.reserve(4)
    program.store(program.address(middle), schoolbook(program, schedule, [x, y], 2))

    program.remark("L = a0 b0")
    y = b.read(2)
    low = schoolbook(program, schedule, [a.read(2), y], 2)
    out.at(0).write(low)
    program.remark("H = a1 b1")
    y = b.read(2)
    high = schoolbook(program, schedule, [a.read(2), y], 2)

    program.remark("H' = H + L div 2^64, which cannot overflow")
    low = out.at(0).read(4)
    high = program.chain("adds", high, low[2:], numbered("H'", 0, 4))
    program.remark("Add H' and L mod 2^64 at 2^64, then M")
    total = program.chain("adds", low[:2] + high, high)
    program.set_carry(sign)
    addends = flipped(program, program.in_frame(middle, numbered("|M|", 0, 4)), sign)
    total = program.chain("adcs", total[:4], addends, numbered("out", 2, 6)) + program.chain(
        "adcs", total[4:], [sign] * 2, numbered("out", 6, 8)
    )
    out.at(2).write(total)
    return program


def karatsuba(words: int, squaring: bool) -> Program:
    """7 or 8 words, from a low half of 4 and a high half of the rest."""
    program, (out, *inputs) = _begin(words, squaring)
    middle = program.reserve(8)

    program.remark("M = -(a0 - a1)^2" if squaring else "M = (a0 - a1) (b1 - b0)")
    signs: list[Value] = []
    differences = []
    for cursor, name in zip(inputs, ("a0 - a1", "b1 - b0"), strict=False):
        reader = cursor.at(0)
        lower = reader.read(4)
        upper = reader.read(words - 4) + [program.zero] * (8 - words)
        halves = (upper, lower) if signs else (lower, upper)
        difference, sign = magnitude(program, *halves, name)
        offset = program.reserve(4)
        program.store(program.address(offset), difference)
        signs.append(sign)
        differences.append(program.address(offset, f"|{name}|"))
    sign = signs[0] if squaring else program.op("eors", *signs, name="sign of M")
    program.call(name_of(4, squaring), program.address(middle, "|M|"), *differences)
    program.remark("L and H")
    program.call(name_of(4, squaring), out.pointer, *(cursor.pointer for cursor in inputs))
    upper_halves = [out.at(8).pointer, *(cursor.at(4).pointer for cursor in inputs)]
    program.call(name_of(words - 4, squaring), *upper_halves)
    _combine(program, out, 2 * words - 12, middle, None if squaring else sign)
    return program


def _combine(program: Program, out: Cursor, top: int, middle: int, sign: Value | None) -> None:
    """Turns L and H, side by side in `out`, into the product. H has `top` + 4 words."""

    def add_middle(words: list[Value], start: int) -> list[Value]:
        addends = program.in_frame(middle + 4 * start, numbered("|M|", start, start + 4))
        names = numbered("out", 4 + start, 4 + start + len(words))
        if not sign:
            return program.chain("sbcs" if start else "subs", words, addends, names)
        total = program.chain("adcs", words[:4], flipped(program, addends, sign), names)
        return total + program.chain("adcs", words[4:], [sign] * top, names[4:])

    program.remark("The low half of H' = H + L div 2^128")
    reader = out.at(4)
    shared = program.chain("adds", reader.read(4), reader.stream(4, 2), numbered("H'", 0, 4))
    high_carry = program.carry()
    program.remark("Words 4 to 7: add L mod 2^128, then M")
    total = program.chain("adds", out.stream(4, 2), shared)
    sum_carry = program.carry()
    if sign:
        program.set_carry(sign)
    total = add_middle(total, 0)
    middle_carry = program.carry()
    out.write(total)

    program.remark("The rest of H', which cannot overflow 8 words, and the rest of the product")
    high = program.chain("adds", reader.read(top), [high_carry], numbered("H'", 4, 8))
    overflow = [program.carry("H'[6]")] if top < 4 else []
    program.set_carry(sum_carry)
    total = program.chain("adcs", shared, high + overflow) + program.chain("adcs", high, [])
    program.set_carry(middle_carry)
    total = add_middle(total, 4)
    out.write(total[:4])
    out.write(total[4:])
