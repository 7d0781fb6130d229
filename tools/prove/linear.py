"""Asks z3 for a bound that needs cases, such as "if the sum wrapped, what is left is small"."""

import heapq

import z3

from tools.prove.equations import Equations
from tools.prove.polynomial import Monomial, Polynomial

NEAREST = (40, 120)  # how many of the latest definitions z3 is given, in each attempt
EFFORT = 2_000_000  # z3's own count of steps, so that no result depends on the machine's speed


def is_within(equations: Equations, polynomial: Polynomial, least: int, most: int) -> bool:
    return any(_attempt(equations, polynomial, least, most, count) for count in NEAREST)


def _attempt(equations: Equations, goal: Polynomial, least: int, most: int, count: int) -> bool:
    context = z3.Context()
    solver = z3.SolverFor("QF_LIA", ctx=context)
    solver.set(rlimit=EFFORT)
    unknowns: dict[Monomial, z3.ArithRef] = {(): z3.IntVal(1, context)}
    queue: list[tuple[int, int]] = []

    def translate(polynomial: Polynomial) -> z3.ArithRef:
        """Each product is one more bounded unknown."""
        for monomial in polynomial.coefficients:
            if monomial not in unknowns:
                unknown = unknowns[monomial] = z3.Int(str(monomial), context)
                lower, upper = equations.interval(monomial)
                solver.add(lower <= unknown, unknown <= upper)
                atom = equations.atoms[monomial[0]]
                if len(monomial) == 1 and atom.definition:
                    heapq.heappush(queue, (-atom.rank, monomial[0]))
                elif len(monomial) == 1 and atom.remainder is not None:
                    translate(Polynomial.atom(atom.remainder))
        parts = (unknowns[monomial] * n for monomial, n in polynomial.coefficients.items())
        return z3.Sum(z3.IntVal(0, context), *parts)

    value = translate(goal)
    solver.add(z3.Or(value < least, value > most))
    for _ in range(count):
        if queue:
            number = heapq.heappop(queue)[1]
            definition = equations.atoms[number].definition
            assert definition
            solver.add(unknowns[number,] * 2**definition.shift == translate(definition.numerator))
    return bool(solver.check() == z3.unsat)
