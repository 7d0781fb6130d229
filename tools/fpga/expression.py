"""The value type on which the assembler traces the formulas of tools/formulas.py."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Expression:
    """Equal expressions are one value, so a formula computes each only once."""

    kind: Literal["register", "add", "subtract", "multiply", "square", "times"]
    terms: tuple["Expression", ...] = ()
    number: int = 0  # the register, or the small factor

    def __add__(self, other: "Expression") -> "Expression":
        return Expression("add", (self, other))

    def __sub__(self, other: "Expression") -> "Expression":
        return Expression("subtract", (self, other))

    def __mul__(self, other: "Expression") -> "Expression":
        return Expression("multiply", (self, other))

    def square(self) -> "Expression":
        return Expression("square", (self,))

    def times(self, small: int) -> "Expression":
        return Expression("times", (self,), small)

    def copy(self) -> "Expression":
        return self.times(1)


def register(number: int) -> Expression:
    return Expression("register", number=number)
