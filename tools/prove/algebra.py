"""Turns terms into exact polynomials with intervals.

A word whose carry nobody reads is first known only mod 2^32. It becomes exact once its polynomial
is shown to stay between two neighbouring multiples of 2^32: that is the proof that no carry was
lost. If that fails the lost carry stays as an unknown, and the final comparison finds it.
"""

import sys
from collections.abc import Iterable
from dataclasses import dataclass

from tools.prove import linear
from tools.prove.equations import Atom, Equations, Goal, Ratio
from tools.prove.failure import Unproved
from tools.prove.polynomial import Polynomial
from tools.prove.terms import WORD, Op, Term, Value, interval, mask_bit, reachable, summands

SMALL = 2**16  # such as a count of carries
MAX_WRAPS = 8  # each costs a long search, and right code has few

sys.setrecursionlimit(max(sys.getrecursionlimit(), 100_000))  # as deep as a kernel is long


@dataclass(frozen=True)
class Bounded:
    polynomial: Polynomial
    least: int
    most: int

    @staticmethod
    def constant(value: int) -> "Bounded":
        return Bounded(Polynomial.constant(value), value, value)

    def plus(self, other: "Bounded", weight: int = 1) -> "Bounded":
        least, most = sorted((other.least * weight, other.most * weight))
        polynomial = self.polynomial + other.polynomial.times(weight)
        return Bounded(polynomial, self.least + least, self.most + most)

    def within(self, least: int, most: int) -> "Bounded":
        least, most = max(least, self.least), min(most, self.most)
        assert least <= most
        return Bounded.constant(least) if least == most else Bounded(self.polynomial, least, most)


ZERO = Bounded.constant(0)


class Algebra:
    def __init__(self, roots: Iterable[Value]) -> None:
        """Only `roots` and the terms under them may be asked about."""
        self.equations = Equations()
        self.leaves: dict[int, Term] = {}  # the variable or call result that an atom stands for
        self.wraps: list[Term] = []  # words that may have lost a carry
        self._exact: dict[Term, Bounded] = {}
        self._loose: dict[tuple[Term, int], Bounded] = {}
        self._fitted: dict[Term, Bounded] = {}
        self._named: dict[Value, Bounded] = {}
        self._cuts: dict[object, dict[int, tuple[Bounded, Bounded]]] = {}
        self._partners: dict[int, tuple[int, Polynomial]] = {}  # a quotient's remainder, solved
        self._carries: dict[Value, set[int]] = {}  # where each term's high part is used
        for term in reachable(roots):
            if term.op is Op.HIGH:
                whole = term.args[0]
                if isinstance(whole, Term) and whole.op is Op.SIGNED:
                    whole = whole.args[0]
                self._carries.setdefault(whole, set()).add(term.detail)

    def exact(self, x: Value) -> Bounded:
        if isinstance(x, int):
            return Bounded.constant(x)
        if x not in self._exact:
            self._exact[x] = self._translate(x).within(x.least, x.most)
        return self._exact[x]

    def is_within(self, x: Value, least: int, most: int) -> bool:
        value = self._narrow(self.exact(x), lambda a, b: least <= a and b <= most, 0)
        return (least <= value.least and value.most <= most) or linear.is_within(
            self.equations, value.polynomial, least, most
        )

    def expand_in_carries(self, number: Polynomial) -> Polynomial:
        """The same number in inputs and quotients, where every coefficient is an integer."""
        for quotient in list(self._partners):
            self._solve_for_remainder(quotient)
        ratio = self.equations.expand(number)
        assert ratio.shift == 0
        return ratio.numerator

    def _translate(self, x: Term) -> Bounded:
        match x.op:
            case Op.SUM:
                constant, parts = summands(x)
                total = Bounded.constant(constant)
                for term, weight in parts:
                    total = total.plus(self.exact(term), weight)
                return total
            case Op.PRODUCT:
                a, b = map(self._factor, x.args)
                corners = [m * n for m in (a.least, a.most) for n in (b.least, b.most)]
                return Bounded(a.polynomial * b.polynomial, min(corners), max(corners))
            case Op.LOW:
                return self._low(x)
            case Op.HIGH:
                return self._high(x.args[0], x.detail, x.index)
            case Op.SIGNED:
                return self._high(x, 0, x.index)
            case Op.XOR | Op.OR:
                if (value := self._bitwise(x)) is not None:
                    return value
        number = self.equations.new(Atom(x.least, x.most, x.index))
        self.leaves[number] = x
        return Bounded(Polynomial.atom(number), x.least, x.most)

    def _bitwise(self, x: Term) -> Bounded | None:
        if x.most == 1:
            a, b = (self._factor(bit).polynomial for bit in x.args)
            return Bounded(a + b - (a * b).times(2 if x.op is Op.XOR else 1), 0, 1)
        for word, mask in (x.args, x.args[::-1]):
            if (bit := mask_bit(mask)) is not None:
                a, b = self._factor(word).polynomial, self._factor(bit).polynomial
                value = a + b * a.times(-2 if x.op is Op.XOR else -1).plus(WORD)
                return self._name(Ratio(value), 0, WORD, x.index)
        return None

    def _factor(self, x: Value) -> Bounded:
        """x in a form that stays short when it is multiplied."""
        if isinstance(x, int):
            return Bounded.constant(x)
        if x not in self._named:
            value = self.exact(x)
            if value.least >= -1 and value.most <= 1:
                for number in value.polynomial.atoms():
                    atom = self.equations.atoms[number]
                    if (atom.least, atom.most) == (0, 1):
                        self._solve_for_remainder(number)
                        if not atom.definition:
                            self.equations.signs.add(number)
            elif len(value.polynomial.coefficients) > 1:
                value = self._name(Ratio(value.polynomial), value.least, value.most, x.index)
            self._named[x] = value
        return self._named[x]

    def _name(self, definition: Ratio | None, least: int, most: int, rank: int) -> Bounded:
        if least == most:
            return Bounded.constant(least)
        offset = least if most == least + 1 else 0  # so that it becomes a bit
        if definition and offset:
            definition = Ratio(
                definition.numerator.plus(-offset << definition.shift), definition.shift
            )
        number = self.equations.new(Atom(least - offset, most - offset, rank, definition))
        return Bounded(Polynomial.atom(number).plus(offset), least, most)

    def _solve_for_remainder(self, quotient: int) -> None:
        """Turns a cut's equation round, so that the quotient is what stays in every expansion."""
        if quotient in self._partners:
            remainder, value = self._partners.pop(quotient)
            self.equations.atoms[quotient].definition = None
            self.equations.atoms[quotient].remainder = remainder
            self.equations.atoms[remainder].definition = Ratio(value)

    def congruent(self, x: Value, bits: int) -> Bounded:
        """A number that equals x mod 2^bits."""
        if isinstance(x, int):
            return Bounded.constant(x)
        if (x, bits) not in self._loose:
            if x.op is Op.SUM:
                constant, parts = summands(x)
                value = Bounded.constant(constant)
                for term, weight in parts:
                    needed = bits - (weight & -weight).bit_length() + 1
                    value = value.plus(self.congruent(term, needed), weight)
            elif x.op is Op.LOW and x.detail >= bits and not self._has_carry(x):
                value = self.congruent(x.args[0], x.detail)
            elif x.op is Op.LOW and x.detail >= bits and mask_bit(x) is not None:
                value = self.exact(x.args[0])
            else:
                value = (bits <= 32 and self._small_complement(x)) or self.exact(x)
            self._loose[x, bits] = value
        return self._loose[x, bits]

    def _small_complement(self, x: Term) -> Bounded | None:
        """A small number n under a mask is n or -1 - n, mod 2^32."""
        for word, mask in (x.args, x.args[::-1]) if x.op is Op.XOR else ():
            if (bit := mask_bit(mask)) is not None and (most := interval(word)[1]) < SMALL:
                a, b = self._factor(word).polynomial, self._factor(bit).polynomial
                return self._name(Ratio(a + b * a.times(-2).plus(-1)), -1 - most, most, x.index)
        return None

    def _has_carry(self, low: Term) -> bool:
        return low.detail in self._carries.get(low.args[0], ())

    def _low(self, x: Term) -> Bounded:
        whole, bits = x.args[0], x.detail
        if whole in self._carries:
            return self._cut(self.exact(whole), bits, x.index)[0]
        remainder, quotient = self._cut(self._uncut(x), bits, x.index)
        for atom in quotient.polynomial.atoms():
            self._solve_for_remainder(atom)
        return remainder

    def _uncut(self, x: Term) -> Bounded:
        """The number that x is the low bits of, in one form for every use."""
        if x not in self._fitted:
            value = self.congruent(x.args[0], x.detail)
            is_mask = (value.least, value.most) == (-1, 0)
            self._fitted[x] = value if is_mask else self._fit(value, x.detail, x)
        return self._fitted[x]

    def _fit(self, value: Bounded, bits: int, x: Term) -> Bounded:
        """The same number, if possible with an interval that shows that it does not wrap."""

        def fits(least: int, most: int) -> bool:
            return least >> bits == most >> bits

        value = self._narrow(value, fits, x.index)
        if fits(value.least, value.most) or value.most - value.least < 1 << bits - 1:
            return value  # a small number that does wrap is a negative one, in two's complement
        if linear.is_within(self.equations, value.polynomial, 0, 2**bits - 1):
            return self._name(Ratio(value.polynomial), 0, 2**bits - 1, x.index)
        self.wraps.append(x)
        if len(self.wraps) > MAX_WRAPS:
            raise Unproved("carries may be lost")
        return value

    def _narrow(self, value: Bounded, goal: Goal, rank: int) -> Bounded:
        if goal(value.least, value.most):
            return value
        least, most = self.equations.narrow(value.polynomial, value.least, value.most, goal)
        assert least <= most
        if not goal(least, most):
            return Bounded(value.polynomial, least, most)
        return self._name(Ratio(value.polynomial), least, most, rank)

    def _high(self, whole: Value, bits: int, rank: int) -> Bounded:
        if isinstance(whole, int) or whole.op is not Op.SIGNED:
            return self._cut(self.exact(whole), bits, rank)[1]
        unsigned = whole.args[0]
        assert isinstance(unsigned, Term)
        value = self.congruent(unsigned, 32)
        if max(-value.least, value.most) < SMALL and (unsigned.op, unsigned.detail) == (Op.LOW, 32):
            value = self._uncut(unsigned)
        if value.least >= whole.least and value.most <= whole.most:
            return self._cut(value, bits, rank)[1]
        word = self.exact(unsigned)
        if bits > 31:
            return ZERO.plus(self._cut(word, 31, rank)[1], -1)
        return self._cut(word, bits, rank)[1].plus(
            self._cut(word, 31, rank)[1], -(2 ** (32 - bits))
        )

    def _cut(self, value: Bounded, bits: int, rank: int) -> tuple[Bounded, Bounded]:
        """The remainder and the quotient by 2^bits. Cuts of one number share their atoms."""
        least, most = value.least >> bits, value.most >> bits
        if bits == 0:
            return ZERO, value
        if least == most:
            return value.plus(Bounded.constant(least), -(1 << bits)), Bounded.constant(least)
        cuts = self._cuts.setdefault(frozenset(value.polynomial.coefficients.items()), {})
        if bits in cuts:
            return cuts[bits]
        sign_bit = max(~value.least, value.most).bit_length()
        below = max((n for n in cuts if n < bits), default=sign_bit if sign_bit < bits else None)
        above = min((n for n in cuts if n > bits), default=None)
        if (value.least, value.most) == (-1, 0):
            remainder, quotient = ZERO.plus(value, 1 - (1 << bits)), value
        elif below is not None:
            bottom, top = self._cut(value, below, rank)
            middle, quotient = self._cut(top, bits - below, rank)
            remainder = bottom.plus(middle, 1 << below)
        elif above is not None:
            bottom, top = cuts[above]
            remainder, middle = self._cut(bottom, bits, rank)
            quotient = middle.plus(top, 1 << above - bits)
        else:
            remainder = self._name(None, 0, 2**bits - 1, rank)
            quotient = self._name(
                Ratio(value.polynomial - remainder.polynomial, bits), least, most, rank
            )
            [remainder_atom], [quotient_atom] = (
                remainder.polynomial.atoms(),
                quotient.polynomial.atoms(),
            )
            solved = value.polynomial - quotient.polynomial.times(1 << bits)
            self._partners[quotient_atom] = remainder_atom, solved
        cuts[bits] = remainder, quotient.within(least, most)
        return cuts[bits]
