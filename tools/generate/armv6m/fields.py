"""What the two shapes of prime have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from tools.generate.armv6m.program import HALF, WORD, Cursor, Program, Value


class Field(ABC):
    """The kernels of one field. Each takes and returns any integers of `words` words."""

    words: int
    prime: str

    def __init__(self, name: str) -> None:
        self.name = name

    def symbol(self, kernel: str) -> str:
        return f"rung_{self.name}_m0_{kernel}"

    def begin(self, kernel: str, formula: str, *inputs: str) -> tuple[Program, list[Cursor]]:
        registers = ", ".join(f"r{n} = {name}" for n, name in enumerate(("out", *inputs)))
        bound = "below p" if kernel == "canonical" else f"below 2^{32 * self.words}"
        contract = f"out = {formula} mod p, {bound}.\nIn: {registers}."
        if "k" in inputs:
            contract += " k is below 2^16."
        program = Program(self.symbol(kernel), contract, "out", *inputs)
        if "k" in inputs:
            program.arguments[-1].bound = HALF
        return program, [Cursor(program, pointer) for pointer in program.arguments]

    def begin_product(self, squaring: bool) -> tuple[Program, list[Cursor]]:
        """The pointers wait on the stack, as they are needed again after calls."""
        terms = ("square", "a^2", "a") if squaring else ("mul", "a * b", "a", "b")
        program, _ = self.begin(*terms)
        return program, [Cursor(program, pointer) for pointer in program.keep(*program.arguments)]

    def select(self) -> Program:
        contract = (
            "out = b if mask is all ones, or a if 0.\nIn: r0 = out, r1 = a, r2 = b, r3 = mask."
        )
        program = Program(self.symbol("select"), contract, "out", "a", "b", "mask")
        out, a, b = (Cursor(program, pointer) for pointer in program.arguments[:3])
        for _ in range(self.words // 2):
            words = []
            for x, y in zip(a.read(2), b.read(2), strict=True):
                change = program.op("ands", program.op("eors", y, x), program.arguments[3])
                words.append(program.op("eors", x, change))
            out.write(words)
        return program

    @abstractmethod
    def add(self, subtracting: bool) -> Program: ...

    @abstractmethod
    def multiply(self, squaring: bool) -> Program: ...

    @abstractmethod
    def scale_add(self) -> Program: ...

    @abstractmethod
    def canonical(self) -> Program: ...


def scaled_sum(
    program: Program,
    a: Iterable[Value],
    b: Iterable[Value],
    k: Value,
    carry: Value | None,
    blocks: Sequence[int],
    write: Callable[[list[Value]], None],
) -> Value:
    """Writes a + k b + carry, block by block, and returns the word that is carried out."""
    a, b = iter(a), iter(b)
    for size in blocks:
        lows, raised, late = [], [], []
        for word in islice(b, size):
            upper = program.product(program.high_half(word, f"{word.name} >> 16"), k)
            low = program.product(program.low_half(word, f"{word.name} & 65535"), k)
            if carry and low.bound + carry.bound > WORD:
                late.append(carry)  # only the carry that comes in can be this large
            elif carry:
                low = program.op("adds", low, carry, bound=low.bound + carry.bound)
            carry = program.high_half(upper, "carry")
            lows.append(low)
            raised.append(program.raised(upper))
        assert carry
        for addends in (raised, *([late] if late else []), islice(a, size)):
            lows = program.chain("adds", lows, addends)
            carry = program.op("adcs", carry, program.zero, name="carry", bound=carry.bound + 1)
        write(lows)
    assert carry
    return carry
