"""The field of p = 2^255 - t.

Each kernel works out its top word first. What that holds above bit 255 comes in at the bottom,
times t, and the bit left free takes whatever is carried up. So one pass is enough.
"""

from collections.abc import Iterable

from tools.errors import RungError
from tools.generate.armv6m.fields import Field, scaled_sum
from tools.generate.armv6m.karatsuba import karatsuba
from tools.generate.armv6m.program import Cursor, Program, Value, numbered


class PseudoMersenne(Field):
    words = 8

    def __init__(self, name: str, t: int) -> None:
        if not (0 < t < 2**15 and t % 2):
            raise RungError(f"the ARMv6-M back end needs an odd t from 1 to 32,767, not {t}")
        super().__init__(name)
        self.t, self.prime = t, f"2^255 - {t}"

    def add(self, subtracting: bool) -> Program:
        kernel, formula = ("sub", "a - b") if subtracting else ("add", "a + b")
        program, (out, a, b) = self.begin(kernel, formula, "a", "b")
        first, rest = ("subs", "sbcs") if subtracting else ("adds", "adcs")
        top = self._top_word(program, a)
        if subtracting:
            program.remark("The top word is complemented, so that the excess is subtracted")
            top = program.op("mvns", top)
        top = program.op("adds", top, self._top_word(program, b))
        top, excess = self._split_top(program, top, program.carry())
        if subtracting:
            top = program.op("mvns", top)

        program.remark("Words 0 to 3")
        words = program.chain(first, a.read(4), b.stream(4, 2))
        carry = program.carry()
        words = program.chain(first, words, [excess], numbered("out", 0, 4))
        out.write(words)
        program.remark("Words 4 to 7: finish that chain, and then the first")
        words = program.chain(rest, [*a.read(3), top], [])
        program.set_carry(carry)
        out.write(program.chain(rest, words, b.read(3), numbered("out", 4, 8)))
        return program

    def multiply(self, squaring: bool) -> Program:
        program, (out, *inputs) = self.begin_product(squaring)
        wide: list[Value] = []

        def collect(quarter: int, words: list[Value]) -> None:
            if quarter:  # the first is still in the frame when it is needed
                wide.extend(program.keep(*words) if quarter == 1 else words)

        low = karatsuba(program, inputs, 8, collect)
        wide[:0] = program.in_frame(low, numbered("L", 0, 4))
        program.remark(f"2^256 = {2 * self.t} mod p")
        k = program.constant(2 * self.t)
        self._fold(program, out, (wide[7], wide[15]), wide[:7], wide[8:], k)
        return program

    def scale_add(self) -> Program:
        program, (out, a, b, k) = self.begin("scale_add", "a + k * b", "a", "b", "k")
        tops = self._top_word(program, a), self._top_word(program, b)
        self._fold(program, out, tops, a.stream(7, 2), b.stream(7, 2), k.pointer)
        return program

    def canonical(self) -> Program:
        program, (out, a) = self.begin("canonical", "a", "a")
        t = program.constant(self.t)
        program.remark(f"Fold bit 255 and add {self.t}: that bit is set again if p is reached")
        folds = program.op("adds", program.op("lsrs", self._top_word(program, a), 31), 1, bound=2)
        words = program.chain("adds", a.read(4), [program.product(folds, t)])
        writer = out.at(0)
        writer.write(words)
        carry = program.carry()
        *words, top = a.read(4)
        top = self._low_31_bits(program, top)
        *words, top = program.chain("adds", [*words, top], [carry])

        program.remark(f"If it is set, clearing it leaves a - p. If not, take the {self.t} off")
        short = program.op("mvns", program.op("asrs", top, 31))
        top = self._low_31_bits(program, top)
        out.write(program.chain("subs", out.at(0).read(4), [program.op("ands", short, t)]))
        out.write(program.chain("sbcs", [*words, top], []))
        return program

    def _fold(
        self,
        program: Program,
        out: Cursor,
        tops: tuple[Value, Value],
        a: Iterable[Value],
        b: Iterable[Value],
        k: Value,
    ) -> None:
        """out = a + k b, given the top words of a and b, and the rest in order."""
        program.remark("Fold the top word first")
        words: list[Value] = []
        above = scaled_sum(program, tops[:1], tops[1:], k, None, [1], words.extend)
        top, excess = self._split_top(program, words[0], above)
        program.remark("Then the others")
        carry = scaled_sum(program, a, b, k, excess, [2, 2, 2, 1], out.write)
        out.write([program.op("adds", top, carry, name="out[7]")])

    def _split_top(self, program: Program, top: Value, above: Value) -> tuple[Value, Value]:
        """The low 31 bits of top + 2^32 above, and t times the rest."""
        doubled = program.op("adds", top, top)
        excess = program.op("adcs", above, above, name="excess", bound=2 * above.bound + 1)
        top = program.op("lsrs", doubled, 1, name="top word")
        return top, program.product(excess, program.constant(self.t))

    @staticmethod
    def _top_word(program: Program, element: Cursor) -> Value:
        return program.op("ldr", element.pointer, 28, name=f"{element.pointer.name}[7]")

    @staticmethod
    def _low_31_bits(program: Program, word: Value) -> Value:
        return program.op("lsrs", program.op("lsls", word, 1), 1)
