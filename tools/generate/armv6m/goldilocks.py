"""The field of p = F^2 - F - 1, with F = 2^224. An element is two halves of 7 words.

No bit is spare, so each kernel leaves a small excess for the high half, and `_settle` adds it.
"""

from collections.abc import Iterable

from tools.generate.armv6m import products
from tools.generate.armv6m.fields import Field, scaled_sum
from tools.generate.armv6m.program import Cursor, Program, Value, numbered

HALF_WORDS = 7


class Goldilocks(Field):
    words = 14
    prime = "2^448 - 2^224 - 1"

    def add(self, subtracting: bool) -> Program:
        kernel, formula = ("sub", "a - b") if subtracting else ("add", "a + b")
        program, (out, a, b) = self.begin(kernel, formula, "a", "b")
        first, rest = ("subs", "sbcs") if subtracting else ("adds", "adcs")

        def half(start: str) -> None:
            for size in (3, 2, 2):
                out.write(program.chain(start, a.read(size), b.read(size)))
                start = rest

        program.remark("The high half. What leaves its top comes back at 1 and at 2^224")
        out, a, b = (cursor.at(HALF_WORDS) for cursor in (out, a, b))
        half(first)
        wrapped = program.carry()
        program.remark("The low half")
        out, a, b = (cursor.at(0) for cursor in (out, a, b))
        program.set_carry(wrapped)
        half(rest)
        excess = program.op("adcs", wrapped, program.zero, name="excess")
        if subtracting:  # a set flag means no borrow
            excess = program.op("subs", program.constant(2), excess, name="borrows")
        _settle(program, out, excess, first)
        return program

    def multiply(self, squaring: bool) -> Program:
        """With L = a0 b0, H = a1 b1 and M = (a0 - a1) (b1 - b0), each in halves:

        U = L1 + H0 + H1,  low = U + L0 + H1 + M1,  high = low + U + M0
        """
        program, (out, *inputs) = self.begin_product(squaring)
        middle, low, high = (program.reserve(14) for _ in range(3))
        product = products.name_of(HALF_WORDS, squaring)

        program.remark("M = -(a0 - a1)^2" if squaring else "M = (a0 - a1) (b1 - b0)")
        signs, differences = [], []
        for n, (cursor, name) in enumerate(zip(inputs, ("a0 - a1", "b1 - b0"), strict=False)):
            signs.append(_half_difference(program, cursor, bool(n), low + 28 * n, name))
            differences.append(program.address(low + 28 * n, f"|{name}|"))
        sign = None if squaring else program.op("eors", *signs, name="sign of M")
        program.call(product, program.address(middle, "|M|"), *differences)
        program.remark("L = a0 b0 and H = a1 b1")
        program.call(product, program.address(low, "L"), *(cursor.pointer for cursor in inputs))
        upper_halves = [cursor.at(HALF_WORDS).pointer for cursor in inputs]
        program.call(product, program.address(high, "H"), *upper_halves)
        _combine(program, out, low, high, middle, sign)
        return program

    def scale_add(self) -> Program:
        program, (out, a, b, k) = self.begin("scale_add", "a + k * b", "a", "b", "k")

        def half(carry: Value | None) -> Value:
            words = a.stream(HALF_WORDS, 2), b.stream(HALF_WORDS, 2)
            return scaled_sum(program, *words, k.pointer, carry, [2, 2, 2, 1], out.write)

        program.remark("The high half. What leaves its top comes back at 1 and at 2^224")
        out, a, b = (cursor.at(HALF_WORDS) for cursor in (out, a, b))
        wrapped = half(None)
        program.remark("The low half")
        out, a, b = (cursor.at(0) for cursor in (out, a, b))
        excess = program.op("adds", half(wrapped), wrapped, name="excess")
        _settle(program, out, excess, "adds")
        return program

    def canonical(self) -> Program:
        program, (out, a) = self.begin("canonical", "a", "a")

        def offset_by(first: str, source: Cursor, target: Cursor, bit: Value) -> None:
            """Adds or subtracts (2^224 + 1) bit."""
            rest = "adcs" if first == "adds" else "sbcs"
            for start in (first, rest):
                target.write(program.chain(start, source.read(4), [bit]))
                target.write(program.chain(rest, source.read(3), []))

        program.remark("a + 2^224 + 1 overflows just if a >= p, and then leaves a - p")
        one = program.constant(1)
        offset_by("adds", a, out.at(0), one)
        program.remark("Otherwise take it off again")
        offset_by("subs", out.at(0), out, program.op("eors", program.carry(), one))
        return program


def _half_difference(
    program: Program, element: Cursor, reverse: bool, offset: int, name: str
) -> Value:
    """Puts the magnitude of low - high, or the reverse, in the frame. Returns its sign mask."""
    halves = element.at(0), element.at(HALF_WORDS)
    xs, ys = (cursor.stream(HALF_WORDS, 2) for cursor in (halves[::-1] if reverse else halves))
    difference = program.chain("subs", xs, ys)
    sign = program.borrow_mask(program.zero, f"sign of {name}")
    target = Cursor(program, program.address(offset))
    for first, words in (("subs", difference[:4]), ("sbcs", difference[4:])):
        target.write(program.chain(first, products.flipped(program, words, sign), [sign] * 4))
    return sign


def _combine(
    program: Program, out: Cursor, low: int, high: int, middle: int, sign: Value | None
) -> None:
    """Each sum stays in seven registers, and its carries are counted in a high one."""

    def half(offset: int, name: str, index: int) -> list[Value]:
        return program.in_frame(offset + 28 * index, numbered(name, 7 * index, 7 * index + 7))

    def add(
        words: list[Value], count: Value | None, addends: Iterable[Value], first: str = "adds"
    ) -> tuple[list[Value], Value]:
        words = program.chain(first, words, addends)
        carry = program.carry()
        return words, program.op("add", carry, count, name="carries") if count else carry

    def add_middle(words: list[Value], count: Value, index: int) -> tuple[list[Value], Value]:
        """Adds a half of M, as ~(~words + |M|) if it is negative: the carry is then a borrow."""
        addends = half(middle, "|M|", index)
        if not sign:
            return add(words, count, addends, "subs")
        words = program.chain("adds", list(products.flipped(program, words, sign)), addends)
        carry = program.op("eors", program.carry(), sign)
        return list(products.flipped(program, words, sign)), program.op("add", carry, count)

    program.remark("U = L1 + H0 + H1")
    words, count = add(program.from_frame(low + 28, numbered("L", 7, 14)), None, half(high, "H", 0))
    words, shared_count = add(words, count, half(high, "H", 1))
    program.store(program.address(high, "U"), words)
    program.remark("low = U + L0 + H1 + M1")
    words, count = add(words, shared_count, half(low, "L", 0))
    words, count = add(words, count, half(high, "H", 1))
    words, low_count = add_middle(words, count, 1)
    program.store(program.address(low, "low"), words)
    program.remark("high = low + U + M0")
    words, count = add(words, low_count, half(high, "U", 0))
    words, count = add_middle(words, count, 0)
    out = out.at(HALF_WORDS)
    out.write(words)

    program.remark("What left the high half comes back at 1 and at 2^224")
    count = program.op("adds", count, shared_count)
    if sign:  # each half of a negative M counted one too few
        low_count = program.op("subs", low_count, sign)
        count = program.op("subs", program.op("subs", count, sign), sign)
    else:  # and each subtraction one too many
        low_count, count = program.op("subs", low_count, 1), program.op("subs", count, 2)
    out = out.at(0)
    both = program.op("adds", count, low_count)
    carry = _ripple(program, Cursor(program, program.address(low, "low")), out, count, "signed")
    _settle(program, out, program.op("adds", both, carry, name="excess"), "signed")


def _ripple(program: Program, source: Cursor, target: Cursor, small: Value, how: str) -> Value:
    """Adds a small number to a half, and returns what leaves its top, of the same kind.

    `how` is "adds", "subs" or "signed".
    """
    fill = program.op("asrs", small, 31, name="its sign") if how == "signed" else program.zero
    first, rest = ("subs", "sbcs") if how == "subs" else ("adds", "adcs")
    target.write(program.chain(first, source.read(4), [small, fill, fill, fill]))
    target.write(program.chain(rest, source.read(3), [fill] * 3))
    if how == "subs":
        return program.op("rsbs", program.borrow_mask(fill), 0, name="borrow")
    return program.op("adcs", fill, program.zero, name="carry")


def _settle(program: Program, out: Cursor, excess: Value, how: str) -> None:
    """Adds 2^224 `excess` to the element that `out` points into the middle of."""
    program.remark("Add the excess to the high half")
    reader = out.at(HALF_WORDS)
    wrapped = _ripple(program, reader, out, excess, how)
    program.remark(
        "If that wrapped, fold once more. The high half is then next to a multiple of 2^224, and "
        "moves away from it, so only its first word changes"
    )
    out = out.at(0)
    carry = _ripple(program, out.at(0), out, wrapped, how)
    word = program.op("ldr", out.pointer, 0, name="out[7]")
    change = "subs" if how == "subs" else "adds"
    out.write([program.op(change, program.op(change, word, wrapped), carry)])
