"""Polynomials with integer coefficients, in numbered unknowns called atoms."""

from collections.abc import Iterable

Monomial = tuple[int, ...]  # its atoms in order


def times(a: Monomial, b: Monomial) -> Monomial:
    return tuple(sorted(a + b)) if a and b else a or b


class Polynomial:
    """Also an `Element`, so that tools/formulas.py runs on it."""

    __slots__ = ("coefficients",)

    def __init__(self, parts: Iterable[tuple[Monomial, int]] = ()) -> None:
        total: dict[Monomial, int] = {}
        for monomial, coefficient in parts:
            total[monomial] = total.get(monomial, 0) + coefficient
        self.coefficients = {monomial: n for monomial, n in total.items() if n}

    @staticmethod
    def constant(value: int) -> "Polynomial":
        return Polynomial([((), value)])

    @staticmethod
    def atom(atom: int) -> "Polynomial":
        return Polynomial([((atom,), 1)])

    def __add__(self, other: "Polynomial") -> "Polynomial":
        return Polynomial([*self.coefficients.items(), *other.coefficients.items()])

    def __sub__(self, other: "Polynomial") -> "Polynomial":
        return self + other.times(-1)

    def __mul__(self, other: "Polynomial") -> "Polynomial":
        return Polynomial(
            (times(a, b), m * n)
            for a, m in self.coefficients.items()
            for b, n in other.coefficients.items()
        )

    def __mod__(self, modulus: int) -> "Polynomial":
        return Polynomial((monomial, n % modulus) for monomial, n in self.coefficients.items())

    def __bool__(self) -> bool:
        return bool(self.coefficients)

    def square(self) -> "Polynomial":
        return self * self

    def times(self, factor: int) -> "Polynomial":
        return Polynomial((monomial, n * factor) for monomial, n in self.coefficients.items())

    def plus(self, constant: int) -> "Polynomial":
        return Polynomial([*self.coefficients.items(), ((), constant)])

    def atoms(self) -> set[int]:
        return {atom for monomial in self.coefficients for atom in monomial}

    def replace(self, atom: int, value: "Polynomial") -> "Polynomial":
        parts: list[tuple[Monomial, int]] = []
        for monomial, coefficient in self.coefficients.items():
            part = Polynomial([(tuple(a for a in monomial if a != atom), coefficient)])
            for _ in range(monomial.count(atom)):
                part *= value
            parts += part.coefficients.items()
        return Polynomial(parts)
