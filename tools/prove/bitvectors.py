"""Decides claims about terms with z3's bit-vectors: for code that selects rather than adds."""

from collections.abc import Iterable

import z3

from tools.prove.terms import Op, Term, Value, interval, reachable, summands

EFFORT = 200_000_000  # z3's own count of steps, so that no result depends on the machine's speed


class Bitvectors:
    """Each term is a vector that is just wide enough for its interval."""

    def __init__(self, roots: Iterable[Value]) -> None:
        self.context = z3.Context()
        self._ranges: list[z3.BoolRef] = []
        self._vectors: dict[Term, z3.BitVecRef] = {}
        for term in reachable(roots):
            if term.op is not Op.CALL:
                self._vectors[term] = self._translate(term)

    def vector(self, x: Value, width: int) -> z3.BitVecRef:
        """x mod 2^width."""
        if isinstance(x, int):
            return z3.BitVecVal(x, width, self.context)
        vector = self._vectors[x]
        if width <= vector.size():
            return z3.Extract(width - 1, 0, vector)
        return (z3.SignExt if x.least < 0 else z3.ZeroExt)(width - vector.size(), vector)

    def always(self, claim: z3.BoolRef) -> bool:
        solver = z3.SolverFor("QF_BV", ctx=self.context)
        solver.set(rlimit=EFFORT)
        solver.add(*self._ranges, z3.Not(claim))
        return bool(solver.check() == z3.unsat)

    def _translate(self, x: Term) -> z3.BitVecRef:
        width = _width(x)
        match x.op:
            case Op.SUM:
                constant, parts = summands(x)
                total = self.vector(constant, width)
                for term, weight in parts:
                    part = self._product(term, abs(weight), width)
                    total = total + part if weight > 0 else total - part
                return total
            case Op.PRODUCT:
                return self._product(x.args[0], x.args[1], width)
            case Op.LOW | Op.SIGNED:
                return self.vector(x.args[0], width)
            case Op.HIGH:
                return z3.Extract(
                    width + x.detail - 1, x.detail, self.vector(x.args[0], width + x.detail)
                )
            case Op.AND:
                return self.vector(x.args[0], width) & self.vector(x.args[1], width)
            case Op.OR:
                return self.vector(x.args[0], width) | self.vector(x.args[1], width)
            case Op.XOR:
                return self.vector(x.args[0], width) ^ self.vector(x.args[1], width)
            case Op.CHOOSE:
                mask, where_set, where_clear = (self.vector(word, width) for word in x.args)
                return mask & where_set | ~mask & where_clear
        vector = z3.BitVec(f"v{len(self._vectors)}", width, self.context)
        assert x.least >= 0
        self._ranges += [z3.UGE(vector, x.least), z3.ULE(vector, x.most)]
        return vector

    def _product(self, a: Value, b: Value, width: int) -> z3.BitVecRef:
        for bit, other in ((a, b), (b, a)):
            if interval(bit) == (0, 1):
                return z3.If(
                    self.vector(bit, 1) == 1, self.vector(other, width), self.vector(0, width)
                )
        return self.vector(a, width) * self.vector(b, width)


def _width(x: Term) -> int:
    """Unsigned if it cannot be negative."""
    return x.most.bit_length() if x.least >= 0 else max(~x.least, x.most).bit_length() + 1
