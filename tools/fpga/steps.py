"""The serial engine's second level of microcode: routines of one limb product a step."""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

from tools.fpga.isa import Fields

WRAP_STEPS = 3  # from capturing a carry to injecting it
CONSTANT_BITS = 18


class A(IntEnum):
    ZERO = 0
    OPERAND = 1
    ONE = 2
    RESULT = 3


class B(IntEnum):
    ZERO = 0
    OPERAND = 1
    ONE = 2
    CONSTANT = 3


@dataclass(frozen=True)
class Step:
    a: A = A.ZERO
    a_limb: int = 0  # also the limb that the step writes
    b: B = B.ZERO
    b_limb: int = 0
    double: bool = False
    scale: bool = False
    keep: bool = True  # add to the accumulator,
    shift: bool = False  # or to its carry; with neither, start from zero
    inject: bool = False  # add the wrapped carry in place of a product
    capture: bool = False  # wrap the accumulator's carry
    emit: bool = False  # write the accumulator's low limb
    whole: bool = False  # with the bits above it

    def encode(self, limb_bits: int, ending: bool) -> Fields:
        flags = (self.keep, self.shift, self.inject, self.capture, self.emit, self.whole, ending)
        return [
            *[(2, self.a), (limb_bits, self.a_limb), (1, self.double)],
            *[(2, self.b), (limb_bits, self.b_limb), (1, self.scale)],
            *[(1, flag) for flag in flags],
        ]

    def describe(self) -> str:
        a = ("0", f"a{self.a_limb}", "1", f"r{self.a_limb}")[self.a]
        b = ("0", f"b{self.b_limb}", "1", "constant")[self.b]
        product = f"{'2 ' * self.double}{a} * {b}{' scaled' * self.scale}" if self.a else "0"
        start = "sum + " if self.keep else "carry + " if self.shift else ""
        write = f", r{self.a_limb} = {'sum' if self.whole else 'low'}" * self.emit
        return (
            f"{start}{'wrap' if self.inject else product}{write}{', wrap = carry' * self.capture}"
        )


IDLE = Step(keep=False)


@dataclass(frozen=True)
class Radix:
    """A field in limbs, where 2^(width limbs) is `fold` times the sum of the `fold_limbs`."""

    width: int
    limbs: int
    fold: int
    fold_limbs: tuple[int, ...]

    def weight(self, position: int, column: int) -> int:
        """How often a product at a limb position counts in a column, once reduced."""
        if position < self.limbs:
            return int(position == column)
        return self.fold * sum(
            self.weight(position - self.limbs + limb, column) for limb in self.fold_limbs
        )

    @cached_property
    def scale(self) -> int:
        """The only weight other than 0 and 1."""
        positions = range(2 * self.limbs - 1)
        (scale,) = {self.weight(n, k) for n in positions for k in range(self.limbs)} - {0, 1}
        return scale


def routines(radix: Radix, latency: int) -> dict[str, list[Step]]:
    """Every routine. A limb can be read `latency` steps after the step that emits it."""
    limbs = range(radix.limbs)
    linear = [[Step(A.ONE, 0, B.OPERAND, k), Step(A.OPERAND, k, B.CONSTANT)] for k in limbs]
    # The carry of a product with a constant is small beside a wide limb, so one limb absorbs it.
    linear_tail = 1 if radix.width > CONSTANT_BITS + 8 else 2
    return {
        "multiply": _reduce(radix, [_products(radix, k, False) for k in limbs], 2, latency),
        "square": _reduce(radix, [_products(radix, k, True) for k in limbs], 2, latency),
        "linear": _reduce(radix, linear, linear_tail, latency),
        "carry": _carry(radix, folding=False),
        "fold": _carry(radix, folding=True),
    }


def _products(radix: Radix, column: int, square: bool) -> list[Step]:
    """A column's products. The last is a[column] b[0], which names the limb to write."""
    steps = [
        Step(A.OPERAND, i, B.OPERAND, j, double=square and i != j, scale=weight > 1)
        for j in reversed(range(radix.limbs))
        for i in range(j if square else 0, radix.limbs)
        if (weight := radix.weight(i + j, column))
    ]
    return sorted(steps, key=lambda step: (step.a_limb, step.b_limb) == (column, 0))


def _reduce(radix: Radix, columns: list[list[Step]], tail: int, latency: int) -> list[Step]:
    """Sums the top `tail` columns first, so that their carry can wrap into the low ones.

    What the low columns carry out is then added to the top limbs, and the highest keeps the excess.
    """
    top = radix.limbs - 1
    early = list(range(radix.limbs - tail, radix.limbs))
    steps: list[Step] = []
    emitted: dict[int, int] = {}
    for k in [*early, *range(early[0])]:
        column = list(columns[k])
        if k in radix.fold_limbs:
            column += [Step()] * (emitted[top] + WRAP_STEPS - len(steps) - len(column))
            column.append(Step(a_limb=k, inject=True))
        steps += _column(column, carried=k not in (0, early[0]), capture=k == top)
        emitted[k] = len(steps) - 1
    for k in early:
        column = [Step()] * (emitted[k] + latency - len(steps))
        steps += _column([*column, Step(A.RESULT, k, B.ONE, whole=k == top)], carried=True)
    return steps


def _carry(radix: Radix, folding: bool) -> list[Step]:
    """Makes every limb exact and wraps the rest. Folding adds the last wrap and the constant."""
    steps: list[Step] = []
    for k in range(radix.limbs):
        column = [Step(A.OPERAND, k, B.ONE)]
        if folding and k in radix.fold_limbs:
            column = [Step(inject=True), Step(A.ONE, b=B.CONSTANT), *column]
        steps += _column(column, carried=k > 0, capture=k == radix.limbs - 1)
    return steps


def _column(steps: list[Step], carried: bool, capture: bool = False) -> list[Step]:
    steps = [replace(steps[0], keep=False, shift=carried), *steps[1:]]
    return [*steps[:-1], replace(steps[-1], emit=True, capture=capture)]
