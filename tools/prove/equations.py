"""Bounded integer unknowns, some defined by others, and what follows by substitution.

Cutting x at bit k gives a remainder r and a quotient q = (x - r) / 2^k. Substituting such
definitions, latest first, makes every carry that was used cancel. Each stage on the way is an
exact expression for the same number, so each gives a valid bound on it.
"""

import heapq
import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from tools.prove.failure import Unproved
from tools.prove.polynomial import Monomial, Polynomial, times

MAX_MONOMIALS = 20_000  # wrong code leaves terms that never cancel; right code stays far below
MAX_CASE_BITS = 2

Goal = Callable[[int, int], bool]  # whether an interval is narrow enough


@dataclass(frozen=True)
class Ratio:
    """An integer: `numerator` / 2^`shift`."""

    numerator: Polynomial
    shift: int = 0


@dataclass
class Atom:
    least: int
    most: int
    rank: int  # its place in the program
    definition: Ratio | None = None
    remainder: int | None = None  # of a quotient whose equation defines that remainder instead


class Equations:
    def __init__(self) -> None:
        self.atoms: list[Atom] = []
        # Bits with no definition that multiply words. Each is its own square, and gives two cases.
        self.signs: set[int] = set()
        self._intervals: dict[Monomial, tuple[int, int]] = {(): (1, 1)}

    def new(self, atom: Atom) -> int:
        self.atoms.append(atom)
        return len(self.atoms) - 1

    def interval(self, monomial: Monomial) -> tuple[int, int]:
        if monomial not in self._intervals:
            atom, rest = self.atoms[monomial[0]], self.interval(monomial[1:])
            corners = [x * y for x in (atom.least, atom.most) for y in rest]
            self._intervals[monomial] = min(corners), max(corners)
        return self._intervals[monomial]

    def expand(self, polynomial: Polynomial) -> Ratio:
        """The same number, in atoms that have no definition."""
        expansion = _Expansion(self, polynomial, {})
        for _ in expansion.stages():
            pass
        return Ratio(Polynomial(expansion.coefficients.items()), expansion.shift)

    def narrow(
        self, number: Polynomial, least: int, most: int, goal: Goal, case: Mapping[int, int] = {}
    ) -> tuple[int, int]:
        """An interval within the given one. It is empty if the signs in `case` cannot occur."""
        expansion = _Expansion(self, number, case)
        for lower, upper in expansion.stages():
            least, most = max(least, lower), min(most, upper)
            if least > most or goal(least, most):
                return least, most
        if not expansion.signs or len(case) == MAX_CASE_BITS:
            return least, most
        cases = ({**case, expansion.signs[0]: bit} for bit in (0, 1))
        found = [self.narrow(number, least, most, goal, each) for each in cases]
        possible = [(lower, upper) for lower, upper in found if lower <= upper] or found[:1]
        return min(lower for lower, _ in possible), max(upper for _, upper in possible)


class _Expansion:
    """A polynomial over 2^shift that is being rewritten, with a running bound."""

    def __init__(self, equations: Equations, start: Polynomial, case: Mapping[int, int]) -> None:
        self.equations, self.case = equations, case
        self.coefficients: dict[Monomial, int] = {}
        self.shift = self.lower = self.upper = 0
        self.signs: list[int] = []  # in the order met
        self._users: dict[int, dict[Monomial, None]] = {}  # of each atom that is in the queue
        self._queue: list[tuple[float, int]] = []
        for monomial, coefficient in start.coefficients.items():
            self._add(monomial, coefficient)

    def stages(self) -> Iterator[tuple[int, int]]:
        """Substitutes one atom at a time, and yields the interval at each stage."""
        while True:
            yield -(-self.lower >> self.shift), self.upper >> self.shift
            if not self._queue:
                return
            self._substitute(-heapq.heappop(self._queue)[1])
            if len(self.coefficients) > MAX_MONOMIALS:
                raise Unproved("the carries do not cancel")

    def _substitute(self, atom: int) -> None:
        value = self.equations.atoms[atom].definition
        if atom in self.case:
            value = Ratio(Polynomial.constant(self.case[atom]))
        assert value
        for monomial in self._users.pop(atom):
            if monomial not in self.coefficients:
                continue
            if self.coefficients[monomial] & (1 << value.shift) - 1:
                self._rescale(value.shift + 256)
            coefficient = self.coefficients[monomial]
            self._add(monomial, -coefficient)
            index = monomial.index(atom)  # any further power puts the atom back in the queue
            rest, coefficient = monomial[:index] + monomial[index + 1 :], coefficient >> value.shift
            for factor, weight in value.numerator.coefficients.items():
                self._add(times(rest, factor), coefficient * weight)

    def _rescale(self, bits: int) -> None:
        self.coefficients = {monomial: n << bits for monomial, n in self.coefficients.items()}
        self.shift, self.lower, self.upper = (
            self.shift + bits,
            self.lower << bits,
            self.upper << bits,
        )

    def _add(self, monomial: Monomial, change: int) -> None:
        if len(monomial) > 1 and (signs := self.equations.signs.intersection(monomial)):
            monomial = tuple(sorted((*signs, *(atom for atom in monomial if atom not in signs))))
        old = self.coefficients.pop(monomial, 0)
        new = old + change
        least, most = self.equations.interval(monomial)
        self.lower += new * (least if new > 0 else most) - old * (least if old > 0 else most)
        self.upper += new * (most if new > 0 else least) - old * (most if old > 0 else least)
        if new:
            self.coefficients[monomial] = new
        if old:
            return
        for number in monomial:
            atom = self.equations.atoms[number]
            if number in self._users:
                self._users[number][monomial] = None
            elif atom.definition or number in self.case:
                self._users[number] = {monomial: None}
                heapq.heappush(
                    self._queue, (-math.inf if number in self.case else -atom.rank, -number)
                )
            elif number in self.equations.signs and number not in self.signs:
                self.signs.append(number)
