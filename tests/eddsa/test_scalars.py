"""Arithmetic mod L and the lattice step, alone and on extreme values."""

import pytest

from tests.eddsa.reference import number
from tests.eddsa.runners import TARGETS, runner
from tools.emulate.meter import Aligned

pytestmark = pytest.mark.parametrize(
    "target",
    [
        target
        for target in TARGETS
        if target.name in ("sanitized", "sanitized-small", "m4", "m0plus")
    ],
    ids=lambda target: target.name,
)


def words(value, count):
    return Aligned(value.to_bytes(4 * count, "little"))


def awkward(rng, count):
    """Mostly words that make or break a run of carries."""
    choices = 0, 1, 2**31, 2**32 - 1, 2**32 - 1, rng.getrandbits(32)
    return sum(rng.choice(choices) << 32 * index for index in range(count))


def call(scheme, target, door, *arguments):
    function = f"test_{scheme.curve.name}_{door}"
    return runner(target, internals=True).call(function, *arguments)


def test_reduce(scheme, target, rng):
    order, size = scheme.curve.order, scheme.curve.words
    power = 1 << (3 * order // 2).bit_length() - 1
    for count in size, size + 1, size + size // 2, 2 * size, 2 * size + 1:
        limit = 1 << 32 * count
        # These make a quotient's estimate overflow, or miss by one, at each step in turn.
        parts = order, order - 1, power, power - 1, order * (2**32 - 1)
        centres = [0, limit - 1, limit // order * order]
        centres += [part << 32 * index for part in parts for index in range(count - size + 1)]
        values = [centre + nudge for centre in centres for nudge in (-1, 0, 1)]
        values += [awkward(rng, count) for _ in range(40)]
        for value in (value for value in values if 0 <= value < limit):
            after = call(scheme, target, "reduce", words(value, count), count).buffers[0]
            assert number(after[: 4 * size]) == value % order, hex(value)


def test_multiply_add(scheme, target, rng):
    order, size = scheme.curve.order, scheme.curve.words
    extremes = 0, 1, order - 1, order, (1 << 32 * size) - 1
    cases = [(a, b, c) for a in extremes for b in extremes for c in extremes]
    cases += [[awkward(rng, size) for _ in range(3)] for _ in range(60)]
    for a, b, c in cases:
        for b_words in size, size // 2:
            factor = b % (1 << 32 * b_words)
            arguments = words(c, size), words(a, size), words(factor, b_words), b_words
            after = call(scheme, target, "multiply_add", *arguments).buffers[0]
            assert number(after) == (a * factor + c) % order


def with_quotients(order, quotients):
    """A scalar on which Euclid's algorithm starts with these quotients."""
    numerator, denominator = 0, 1
    for quotient in reversed(quotients):
        numerator, denominator = denominator, quotient * denominator + numerator
    return order * numerator // denominator


def test_fraction(scheme, target, rng):
    order, size = scheme.curve.order, scheme.curve.words
    half = 16 * size
    scalars = [0, 1, 2, order - 1, order - 2, (order + 1) // 2, (order - 1) // 2]
    scalars += [with_quotients(order, [quotient] * 400) for quotient in (1, 2, 3, 2**15, 2**16 - 1)]
    for bit in range(order.bit_length()):
        scalars.append(1 << bit)
        if bit % target.stride == 0 or abs(bit - half) < 4:
            scalars += [(1 << bit) - 1, order - (1 << bit), order >> bit, pow(2, -bit, order)]
            scalars.append(with_quotients(order, [1, 2, 3, 1 << bit // 2, 5, 1, 1 << bit // 3]))
    scalars += [awkward(rng, size) for _ in range(100)]
    scalars += [rng.randrange(order) for _ in range(100)]

    for k in (scalar % order for scalar in scalars):
        done = call(scheme, target, "fraction", Aligned(4 * size + 4), words(k, size))
        rest, numerator = divmod(number(done.buffers[0]), 1 << half)
        negative, denominator = divmod(rest, 1 << half)
        assert negative in (0, 1) and numerator < 1 << half - 1 and 0 < denominator < 1 << half - 1
        assert (-numerator if negative else numerator) % order == k * denominator % order, hex(k)
        assert done.instructions < 2500 * half, "no scalar takes long"
