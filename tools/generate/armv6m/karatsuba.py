"""Exact products of 7 and 8 words and squares of 8, by the step that `products` describes."""

from collections.abc import Callable, Sequence
from itertools import chain

from tools.generate.armv6m.products import flipped, in_memory, interleaved, magnitude, name_of
from tools.generate.armv6m.program import Cursor, Program, Value, numbered


def mul224() -> Program:
    program, _ = in_memory(7, False)
    out, *inputs = (Cursor(program, pointer) for pointer in program.keep(*program.arguments))
    karatsuba(program, inputs, 7, lambda _, words: out.write(words))
    return program


def karatsuba(
    program: Program,
    inputs: Sequence[Cursor],
    words: int,
    hand_over: Callable[[int, list[Value]], None],
) -> int:
    """The square of one input or the product of two, with a low half of 4 words.

    `hand_over` gets each quarter of the result, and its number. Returns the offset of L.
    """
    squaring = len(inputs) == 1

    def product(name: str, operands: Sequence[Sequence[Value]]) -> int:
        """The offset of the result."""
        if not squaring:
            return program.push(multiply(name, operands))
        offset = program.reserve(8)
        program.call(name_of(4, True), program.address(offset, name), *operands[0])
        return offset

    def multiply(name: str, operands: Sequence[Sequence[Value]]) -> list[Value]:
        arguments = interleaved(*operands)
        return program.call(name_of(4, False), *arguments, results=numbered(name, 0, 8))

    program.remark("M = -(a0 - a1)^2" if squaring else "M = (a0 - a1) (b1 - b0)")
    signs: list[Value] = []
    differences = []
    for cursor, name in zip(inputs, ("a0 - a1", "b1 - b0"), strict=False):
        reader = cursor.at(0)
        halves = [reader.read(4), reader.read(words - 4) + [program.zero] * (8 - words)]
        difference, sign = magnitude(program, halves[len(signs)], halves[1 - len(signs)], name)
        signs.append(sign)
        differences.append(difference)
    kept_sign = None if squaring else program.keep(program.op("eors", *signs, name="sign of M"))[0]
    middle = product("|M|", differences)
    program.remark("L = a0 b0")
    low = product("L", [cursor.at(0).read(4) for cursor in inputs])
    program.remark("H = a1 b1")
    if squaring:
        offset = product("H", [inputs[0].at(4).read(4)])
        high = _halves_from_frame(program, offset, 8)
    elif words == 7:
        offset = program.reserve(6)
        pointers = [cursor.at(4).pointer for cursor in inputs]
        program.call(name_of(3, False), program.address(offset, "H"), *pointers)
        high = _halves_from_frame(program, offset, 6)
    else:
        high = multiply("H", [cursor.at(4).read(4) for cursor in inputs])
        high[4:] = program.keep(*high[4:])
    _combine(program, low, high, middle, kept_sign, hand_over)
    return low


def _halves_from_frame(program: Program, offset: int, words: int) -> list[Value]:
    """H's first four words are needed now, and the rest later."""
    names = numbered("H", 0, words)
    return program.from_frame(offset, names[:4]) + program.in_frame(offset + 16, names[4:])


def _combine(
    program: Program,
    low: int,
    high: list[Value],
    middle: int,
    sign: Value | None,
    hand_over: Callable[[int, list[Value]], None],
) -> None:
    """Three carry chains, each cut after its first four words so that those can be finished."""

    def add_middle(words: list[Value], start: int) -> list[Value]:
        addends = program.in_frame(middle + 4 * start, numbered("|M|", start, start + 4))
        names = numbered("product", 4 + start, 4 + start + len(words))
        if not sign:
            return program.chain("sbcs" if start else "subs", words, addends, names)
        signed = chain(flipped(program, addends, sign), [sign] * 4)
        return program.chain("adcs", words, signed, names)

    program.remark("The low half of H' = H + L div 2^128")
    upper = program.from_frame(low + 16, numbered("L", 4, 8))
    shared = program.chain("adds", high[:4], upper, numbered("H'", 0, 4))
    high_carry = program.carry()
    program.remark("Words 4 to 7: add L mod 2^128, then M")
    total = program.from_frame(low, numbered("L", 0, 4))
    hand_over(0, total)
    total = program.chain("adds", total, shared)
    sum_carry = program.carry()
    if sign:
        program.set_carry(sign)
    hand_over(1, add_middle(total, 0))
    middle_carry = program.carry()

    program.remark("The rest of H', which cannot overflow 8 words, and the rest of the product")
    high = program.chain("adds", high[4:], [high_carry], numbered("H'", 4, 8))
    overflow = [program.carry("H'[6]")] if len(high) < 4 else []
    program.set_carry(sum_carry)
    total = program.chain("adcs", shared + high, high + overflow)
    program.set_carry(middle_carry)
    total = add_middle(total, 4)
    hand_over(2, total[:4])
    hand_over(3, total[4:])
