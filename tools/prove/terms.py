"""Symbolic integers. Each operator means what it means on a Python `int`: nothing wraps.

Equal constructions give the same object, so `is` shows that two values are equal. A term whose
interval holds one number is that `int`.
"""

import enum
import itertools
import math
import operator
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, reduce
from typing import Any, TypeAlias

WORD = 2**32 - 1

Value: TypeAlias = "Term | int"

# What a term is computed from, as a set of bits.
POINTER, SAVED, SCALAR, DATA = 1, 2, 4, 8


class Op(enum.IntEnum):
    VARIABLE = enum.auto()  # detail: its name
    SUM = enum.auto()  # detail: a constant, and a coefficient for each argument
    PRODUCT = enum.auto()
    LOW = enum.auto()  # x mod 2^detail
    HIGH = enum.auto()  # floor(x / 2^detail)
    SIGNED = enum.auto()  # a word, read as two's complement
    AND = enum.auto()  # of two words
    OR = enum.auto()  # of two words
    XOR = enum.auto()  # of two words
    CHOOSE = enum.auto()  # by the bits of a mask, between two words
    CALL = enum.auto()  # of a proved routine, on these operand words
    RESULT = enum.auto()  # detail: which word of a call's result


class Term:
    """An integer from `least` to `most`, with no bit set outside `ones`."""

    __slots__ = ("args", "detail", "index", "least", "most", "ones", "op", "sources")

    op: Op
    args: tuple[Value, ...]
    detail: Any
    least: int
    most: int
    ones: int
    sources: int
    index: int  # greater than that of each argument

    def __add__(self, other: Value) -> Value:
        return _add(self, other, 1)

    def __sub__(self, other: Value) -> Value:
        return _add(self, other, -1)

    def __rsub__(self, other: Value) -> Value:
        return _add(other, self, -1)

    def __neg__(self) -> Value:
        return _add(0, self, -1)

    def __mul__(self, other: Value) -> Value:
        return _add(0, self, other) if isinstance(other, int) else _multiply(self, other)

    def __lshift__(self, bits: int) -> Value:
        return _add(0, self, 1 << bits)

    def __rshift__(self, bits: int) -> Value:
        return _cut(self, bits, Op.HIGH)

    def __and__(self, other: Value) -> Value:
        return _and(self, other)

    def __or__(self, other: Value) -> Value:
        return _or(self, other)

    def __xor__(self, other: Value) -> Value:
        return _xor(self, other)

    def __bool__(self) -> bool:
        raise TypeError("a term has no truth value")

    __radd__, __rmul__, __rand__, __ror__, __rxor__ = __add__, __mul__, __and__, __or__, __xor__


_table: dict[Hashable, Term] = {}
_serial = itertools.count()


def forget() -> None:
    """Frees every term. No older term may be used afterwards."""
    _table.clear()
    for function in (_add, _multiply, _cut, _and, _or, _xor):
        function.cache_clear()


def make(
    op: Op, args: tuple[Value, ...], detail: Hashable, least: int, most: int, known: int = -1
) -> Term:
    """The term as given, which has no bit set outside `known`."""
    key = (op, args, detail)
    term = _table.get(key)
    if term is None:
        term = _table[key] = Term()
        term.op, term.args, term.detail, term.index = op, args, detail, next(_serial)
        term.least, term.most = least, most
        term.ones = known & (1 << most.bit_length()) - 1 if least >= 0 else -1
        term.sources = DATA if op is Op.CALL else 0
        for argument in args:
            term.sources |= sources(argument)
    return term


def variable(name: Hashable, most: int = WORD, least: int = 0, source: int = DATA) -> Term:
    term = make(Op.VARIABLE, (), (name, least, most, source), least, most)
    term.sources = source
    return term


def unknown(most: int = WORD) -> Term:
    """A variable unlike any other."""
    return variable(("unknown", next(_serial)), most)


def interval(x: Value) -> tuple[int, int]:
    return (x, x) if isinstance(x, int) else (x.least, x.most)


def ones(x: Value) -> int:
    return x if isinstance(x, int) else x.ones


def sources(x: Value) -> int:
    return 0 if isinstance(x, int) else x.sources


def low(x: Value, bits: int = 32) -> Value:
    return x & (1 << bits) - 1 if isinstance(x, int) else _cut(x, bits, Op.LOW)


def signed(word: Value) -> Value:
    if isinstance(word, int) or word.most < 2**31 or word.least >= 2**31:
        return word - (word >> 31 << 32)
    if word.op is Op.LOW and word.detail == 32:
        least, most = interval(word.args[0])
        if least >= -(2**31) and most < 2**31:
            return word.args[0]
    return make(Op.SIGNED, (word,), None, -(2**31), 2**31 - 1)


def is_zero(word: Value) -> Value:
    return -(word - 1 >> 32)


def choose(mask: Value, where_set: Value, where_clear: Value) -> Value:
    args = mask, where_set, where_clear
    if mask in (0, WORD) or where_set == where_clear:
        return where_clear if mask == 0 else where_set
    if all(isinstance(word, int) for word in args):
        return where_set & mask | where_clear & (WORD - mask)
    known = ones(where_set) | ones(where_clear)
    return make(Op.CHOOSE, args, None, 0, known, known)


def join(words: Iterable[Value], bits: int = 32) -> Value:
    """The number that has these little-endian digits."""
    return _linear((word, 1 << bits * index) for index, word in enumerate(words))


def summands(x: Value) -> tuple[int, list[tuple[Term, int]]]:
    """A constant, and terms with their coefficients, that add up to x."""
    if isinstance(x, int):
        return x, []
    if x.op is Op.SUM:
        return x.detail[0], list(zip(x.args, x.detail[1], strict=True))  # type: ignore[arg-type]
    return 0, [(x, 1)]


def reachable(roots: Iterable[Value]) -> list[Term]:
    """These terms and all that they are made from, each after its arguments."""
    found: set[Term] = set()
    pending = list(roots)
    while pending:
        term = pending.pop()
        if isinstance(term, Term) and term not in found:
            found.add(term)
            pending += term.args
    return sorted(found, key=_index)


def substitute(roots: Iterable[Value], replacements: Mapping[Term, Value]) -> list[Value]:
    """`roots` with variables replaced, each by a value inside its interval."""
    roots = list(roots)
    new: dict[Value, Value] = {}
    for old, value in replacements.items():
        least, most = interval(value)
        assert old.least <= least and most <= old.most
        new[old] = value
    for term in reachable(roots):
        if term not in new and any(argument in new for argument in term.args):
            new[term] = _rebuild(term, [new.get(argument, argument) for argument in term.args])
    return [new.get(root, root) for root in roots]


def _rebuild(term: Term, args: list[Value]) -> Value:
    match term.op:
        case Op.SUM:
            return _linear([(term.detail[0], 1), *zip(args, term.detail[1], strict=True)])
        case Op.PRODUCT:
            return args[0] * args[1]
        case Op.LOW:
            return low(args[0], term.detail)
        case Op.HIGH:
            return args[0] >> int(term.detail)
        case Op.SIGNED:
            return signed(args[0])
        case Op.AND:
            return args[0] & args[1]
        case Op.OR:
            return args[0] | args[1]
        case Op.XOR:
            return args[0] ^ args[1]
        case Op.CHOOSE:
            return choose(*args)
    return make(term.op, tuple(args), term.detail, term.least, term.most)


def _index(x: Value) -> int:
    return -1 if isinstance(x, int) else x.index


def _linear(parts: Iterable[tuple[Value, int]]) -> Value:
    constant = 0
    weights: dict[Term, int] = {}
    for value, factor in parts:
        offset, inner = summands(value)
        constant += offset * factor
        for term, weight in inner:
            weights[term] = weights.get(term, 0) + weight * factor
    args = tuple(sorted((term for term in weights if weights[term]), key=_index))
    if not args:
        return constant
    if len(args) == 1 and not constant and weights[args[0]] == 1:
        return args[0]
    least = most = known = constant
    for term in args:
        weight = weights[term]
        least += weight * (term.least if weight > 0 else term.most)
        most += weight * (term.most if weight > 0 else term.least)
        shifted = term.ones * weight if weight > 0 and weight.bit_count() == 1 else -1
        known = -1 if known < 0 or shifted < 0 or known & shifted else known | shifted
    return make(Op.SUM, args, (constant, tuple(weights[term] for term in args)), least, most, known)


def _divided(x: Value, divisor: int) -> Value:
    """`divisor` divides every coefficient of x."""
    constant, parts = summands(x)
    return _linear((term, weight // divisor) for term, weight in parts) + constant // divisor


@cache
def _add(a: Value, b: Value, factor: int) -> Value:
    return _linear([(a, 1), (b, factor)])


@cache
def _multiply(a: Term, b: Term) -> Value:
    for x, other in ((a, b), (b, a)):
        constant, parts = summands(x)
        if (common := math.gcd(constant, *(weight for _, weight in parts))) > 1:
            return _divided(x, common) * other * common
    corners = [x * y for x in interval(a) for y in interval(b)]
    least = max(min(corners), 0) if a is b else min(corners)
    known = b.ones if a.ones == 1 else a.ones if b.ones == 1 else -1
    return make(Op.PRODUCT, tuple(sorted((a, b), key=_index)), None, least, max(corners), known)


@cache
def _cut(x: Term, bits: int, part: Op) -> Value:
    """The LOW or the HIGH part of x."""
    size = 1 << bits
    if x.least >> bits == x.most >> bits:
        return x.least >> bits if part is Op.HIGH else x - (x.least >> bits << bits)
    if bits == 0:
        return x if part is Op.HIGH else 0
    constant, parts = summands(x)
    if above := [(term, weight >> bits) for term, weight in parts if weight % size == 0]:
        rest = x - (_linear(above) << bits)
        return _linear(above) + (rest >> bits) if part is Op.HIGH else low(rest, bits)
    for step in sorted({weight & -weight for _, weight in parts} - {1}, reverse=True):
        # x may be two numbers side by side, with the cut inside the upper one.
        upper = [(term, weight // step) for term, weight in parts if weight % step == 0]
        top = _linear([(constant // step, 1), *upper])
        bottom, rest_bits = x - top * step, bits - step.bit_length() + 1
        if 0 <= ones(bottom) < step:
            return top >> rest_bits if part is Op.HIGH else bottom + low(top, rest_bits) * step
    if part is Op.HIGH:
        return make(part, (x,), bits, x.least >> bits, x.most >> bits, x.ones >> bits)
    return make(part, (x,), bits, 0, size - 1, x.ones)


def _bits(x: Value) -> list[Value] | None:
    """The bits of a word, if it is made of separate one-bit terms."""
    constant, parts = summands(x)
    bits: list[Value] = [constant >> index & 1 for index in range(32)]
    for term, weight in parts:
        place = weight.bit_length() - 1
        if interval(term) != (0, 1) or weight != 1 << place or place > 31 or bits[place] != 0:
            return None
        bits[place] = term
    return bits if 0 <= constant <= WORD else None


def _bitwise(
    op: Op, a: Value, b: Value, known: int, each: Callable[[Value, Value], Value]
) -> Value:
    """Keeps a scalar's bits apart, so that a ladder's selector has one form in every step."""
    if sources(a) | sources(b) == SCALAR and ones(a) | ones(b) > 1:
        bits_a, bits_b = _bits(a), _bits(b)
        if bits_a and bits_b:
            return join(map(each, bits_a, bits_b), 1)
    assert 0 <= known <= WORD
    return make(op, tuple(sorted((a, b), key=_index)), None, 0, known, known)


def mask_bit(x: Value) -> "Value | None":
    """If x is a word of 32 equal bits, that bit."""
    if isinstance(x, Term) and x.op is Op.LOW and x.detail == 32:
        return -x.args[0] if interval(x.args[0]) == (-1, 0) else None
    constant, parts = summands(x)
    if interval(x) == (0, WORD) and all(n % WORD == 0 for n in (constant, *dict(parts).values())):
        return _divided(x, WORD)
    return None


@cache
def _and(a: Term, b: Value) -> Value:
    if a is b or (isinstance(b, int) and not a.ones & ~b):
        return a
    if not a.ones & ones(b):
        return 0
    bit_a, bit_b = mask_bit(a), mask_bit(b)
    if bit_a is not None:
        return bit_a * b if bit_b is None else low(-(bit_a * bit_b))
    if bit_b is not None or a.ones | ones(b) == 1:
        return a * (b if bit_b is None else bit_b)
    if isinstance(b, int) and b.bit_count() == (b // (b & -b)).bit_length():
        start = (b & -b).bit_length() - 1
        return low(a >> start, b.bit_count()) << start
    return _bitwise(Op.AND, a, b, a.ones & ones(b), lambda x, y: x & y)


@cache
def _or(a: Term, b: Value) -> Value:
    if a is b or (isinstance(b, int) and not a.ones & ~b):
        return b
    if not a.ones & ones(b):
        return a + b
    return _bitwise(Op.OR, a, b, a.ones | ones(b), lambda x, y: x | y)


@cache
def _xor(a: Term, b: Value) -> Value:
    if not a.ones & ones(b):
        return a + b
    bit_a, bit_b = mask_bit(a), 1 if b == WORD else mask_bit(b)
    if bit_a is not None and bit_b is not None:
        return low(-(bit_a ^ bit_b))
    if isinstance(b, int) and not a.ones & ~b:
        return b - a
    left, right = ({*x.args} if isinstance(x, Term) and x.op is Op.XOR else {x} for x in (a, b))
    if left & right:
        return reduce(operator.xor, sorted(left ^ right, key=_index) or [0])
    return _bitwise(Op.XOR, a, b, a.ones | ones(b), lambda x, y: x ^ y)
