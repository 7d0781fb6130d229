"""Field elements as words, and claims about their values mod p."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tools.curves import Curve
from tools.prove.algebra import Algebra
from tools.prove.equations import Atom
from tools.prove.failure import Unproved
from tools.prove.polynomial import Polynomial
from tools.prove.terms import DATA, WORD, Op, Term, Value, join, low, make, variable

Words = Sequence[Value]


@dataclass(frozen=True)
class Shape:
    """A number of `count` words, whose last is at most `top`."""

    count: int
    top: int = WORD

    @property
    def bounds(self) -> list[int]:
        return [WORD] * (self.count - 1) + [self.top]

    def variables(self, name: str, source: int = DATA) -> list[Term]:
        return [variable((name, i), most, source=source) for i, most in enumerate(self.bounds)]

    def __str__(self) -> str:
        return f"{self.count} words" + (f", the last ≤ {self.top}" if self.top < WORD else "")


@dataclass(frozen=True)
class Layout:
    """Where a routine's operand or result is: in these registers, or where this one points."""

    where: tuple[str, ...] | str
    shape: Shape


@dataclass(frozen=True, eq=False)
class Routine:
    """A claim that a subroutine multiplies its two operands, or squares its one.

    The result is exact, or right mod the prime of `curve`. This is a hint: see execution.py.
    """

    name: str
    operands: tuple[Layout, ...]
    result: Layout
    curve: Curve | None

    def factors(self, words: Words) -> tuple[Words, Words]:
        """The two factors, given all the operands' words."""
        return words[: self.operands[0].shape.count], words[-self.operands[-1].shape.count :]


def result_of(call: Term) -> list[Value]:
    """The words that the routine's contract promises."""
    routine: Routine = call.detail[0]
    if routine.curve:
        bounds = enumerate(routine.result.shape.bounds)
        return [make(Op.RESULT, (call,), index, 0, most) for index, most in bounds]
    a, b = routine.factors(call.args)
    rest, words = join(a) * join(b), []
    for _ in range(routine.result.shape.count):
        words.append(low(rest))
        rest >>= 32
    return words


class Claims:
    """Proves things about some terms. Values mod p are polynomials in whole elements."""

    def __init__(self, curve: Curve | None, roots: Iterable[Value]) -> None:
        self.curve, self.algebra = curve, Algebra(roots)
        self._symbols: set[int] = set()
        self._lowest_words: dict[
            int, Polynomial
        ] = {}  # each in its element's value and other words

    def given(self, words: Words) -> Polynomial:
        """A new symbol for the value of these variables."""
        [lowest] = self.algebra.exact(words[0]).polynomial.atoms()
        if lowest not in self._lowest_words:
            symbol = self.algebra.equations.new(Atom(0, 2 ** (32 * len(words)), 0))
            self._symbols.add(symbol)
            self._declare(words, Polynomial.atom(symbol))
        return self.residue(words)

    def residue(self, words: Words) -> Polynomial:
        """The value mod p of these words, if it is a polynomial in the given elements."""
        assert self.curve
        p = self.curve.p
        ratio = self.algebra.equations.expand(self._number(words))
        value = ratio.numerator.times(pow(2, -ratio.shift, p)) % p
        for atom in sorted(value.atoms()):
            leaf = self.algebra.leaves.get(atom)
            if leaf is not None and leaf.op is Op.RESULT and leaf.detail == 0:
                self._declare_result(atom, leaf)
            if atom in self._lowest_words:
                value = value.replace(atom, self._lowest_words[atom]) % p
        if value.atoms() - self._symbols:
            raise self._wrong("a result is not a polynomial in the operands mod p")
        return value

    def require_residue(self, name: str, words: Words, expected: Polynomial) -> None:
        assert self.curve
        if (self.residue(words) - expected) % self.curve.p:
            raise self._wrong(f"{name} is wrong mod p")

    def require_product(self, words: Words, a: Words, b: Words) -> None:
        """The product fits in `words`, so it is enough that they are right mod their size."""
        assert len(words) == len(a) + len(b)
        difference = self._number(words) - self._number(a) * self._number(b)
        if self.algebra.expand_in_carries(difference) % 2 ** (32 * len(words)):
            raise self._wrong("the product is wrong")

    def require_shape(self, name: str, words: Words, shape: Shape) -> None:
        if not self.algebra.is_within(words[-1], 0, shape.top):
            raise Unproved(f"the last word of {name} may be above {shape.top}")

    def require_preconditions(self, calls: Iterable[Term]) -> None:
        for call in calls:
            routine: Routine = call.detail[0]
            for words, operand in zip(routine.factors(call.args), routine.operands, strict=False):
                self.require_shape(f"an operand of {routine.name}", words, operand.shape)

    def _number(self, words: Words) -> Polynomial:
        total = Polynomial()
        for index, word in enumerate(words):
            total += self.algebra.exact(word).polynomial.times(1 << 32 * index)
        return total

    def _declare(self, words: Words, value: Polynomial) -> None:
        [lowest] = self.algebra.exact(words[0]).polynomial.atoms()
        self._lowest_words[lowest] = value - self._number([0, *words[1:]])

    def _declare_result(self, atom: int, word: Term) -> None:
        call = word.args[0]
        assert isinstance(call, Term) and self.curve
        routine: Routine = call.detail[0]
        if routine.curve == self.curve and atom not in self._lowest_words:
            a, b = map(self.residue, routine.factors(call.args))
            self._declare(result_of(call), a * b % self.curve.p)

    def _wrong(self, what: str) -> Unproved:
        return Unproved(what + ("; a carry may be lost" if self.algebra.wraps else ""))
