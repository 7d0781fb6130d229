"""A straight-line kernel on named values, before it has registers.

The carry flag is implicit. Nothing that the allocator adds changes it, and neither do loads,
stores, `muls`, `uxth`, `add` or the logical operations. Shifts do.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

WORD = 2**32 - 1
HALF = 2**16 - 1


@dataclass(eq=False)
class Value:
    name: str = ""
    bound: int = WORD  # kept only where a carry can be left out because of it
    recipe: str = ""  # an instruction that makes the value again, with {} for its register
    offset: int = 0  # in the frame, for {offset} in the recipe
    roams: bool = False  # is multiplied in place, and copied back from a high register


@dataclass(frozen=True)
class Op:
    mnemonic: str
    outputs: tuple[Value, ...] = ()
    inputs: tuple[Value, ...] = ()
    immediate: int | None = None
    text: str = ""  # a remark, or the function to call


class Program:
    def __init__(self, name: str, contract: str, *arguments: str) -> None:
        self.name, self.contract = name, contract
        self.arguments = tuple(Value(argument) for argument in arguments)
        self.ops: list[Op] = []
        self.frame = 0
        self.pushed = 0  # bytes below the frame, which have negative offsets
        self.zero = Value("", 0, "movs {}, #0")

    def remark(self, text: str) -> None:
        self.ops.append(Op("remark", text=text))

    def op(self, mnemonic: str, *operands: Value | int, name: str = "", bound: int = WORD) -> Value:
        result = Value(name, min(bound, WORD))
        inputs = tuple(operand for operand in operands if isinstance(operand, Value))
        immediate = operands[-1] if isinstance(operands[-1], int) else None
        self.ops.append(Op(mnemonic, (result,), inputs, immediate))
        return result

    def call(self, function: str, *arguments: Value, results: Iterable[str] = ()) -> list[Value]:
        """Arguments and results are in r0 and up. No register survives."""
        outputs = [Value(name) for name in results]
        self.ops.append(Op("bl", tuple(outputs), arguments, text=function))
        return outputs

    def finish(self, *results: Value) -> None:
        """Returns these in r0 and up."""
        self.ops.append(Op("return", inputs=results))

    def constant(self, number: int) -> Value:
        """A number below 2^16. One above 255 changes the carry flag."""
        if number < 256:
            return Value(str(number), number, f"movs {{}}, #{number}")
        high = self.op("lsls", self.constant(number >> 8), 8)
        return self.op("adds", high, number & 255, name=str(number), bound=number)

    # Memory

    def reserve(self, words: int) -> int:
        """The offset of a new buffer in the frame."""
        self.frame += 4 * words
        return self.frame - 4 * words

    def address(self, offset: int, name: str = "") -> Value:
        return Value(name, recipe="add {}, sp, #{offset}", offset=offset)

    def in_frame(self, offset: int, names: Iterable[str]) -> list[Value]:
        """Words that are loaded when they are used, so the frame must keep them until then."""
        recipe = "ldr {}, [sp, #{offset}]"
        return [Value(name, WORD, recipe, offset + 4 * i) for i, name in enumerate(names)]

    def from_frame(self, offset: int, names: Iterable[str]) -> list[Value]:
        """Words that are loaded now, which costs less if there is room for three or more."""
        return self.load(self.address(offset), names)[0]

    def push(self, words: Sequence[Value]) -> int:
        """Returns their offset. The function's end takes back all that is pushed."""
        self.ops.append(Op("push", inputs=tuple(words)))
        self.pushed += 4 * len(words)
        return -self.pushed

    def keep(self, *values: Value) -> list[Value]:
        """The same values, from the stack: cheaper than leaving each to be saved on its own."""
        return self.in_frame(self.push(values), (value.name for value in values))

    def pop(self, names: Iterable[str]) -> list[Value]:
        words = [Value(name) for name in names]
        self.ops.append(Op("pop", tuple(words)))
        self.pushed -= 4 * len(words)
        return words

    def load(self, pointer: Value, names: Iterable[str]) -> tuple[list[Value], Value]:
        """Consecutive words, and the pointer past them."""
        words, after = [Value(name) for name in names], Value(pointer.name)
        self.ops.append(Op("ldm", (after, *words), (pointer,)))
        return words, after

    def store(self, pointer: Value, words: Sequence[Value]) -> Value:
        after = Value(pointer.name)
        self.ops.append(Op("stm", (after,), (pointer, *words)))
        return after

    # Numbers of several words

    def chain(
        self, first: str, xs: Iterable[Value], ys: Iterable[Value], names: Iterable[str] = ()
    ) -> list[Value]:
        """xs + ys or xs - ys, from `adds`, `adcs`, `subs` or `sbcs`. xs sets the length."""
        rest = "adcs" if first.startswith("a") else "sbcs"
        others, labels = iter(ys), iter(names)
        return [
            self.op(rest if i else first, x, next(others, self.zero), name=next(labels, ""))
            for i, x in enumerate(xs)
        ]

    def carry(self, name: str = "carry") -> Value:
        """The carry flag, as 0 or 1."""
        return self.op("adcs", self.zero, self.zero, name=name, bound=1)

    def set_carry(self, word: Value) -> None:
        """The carry flag becomes the lowest bit of `word`."""
        self.op("lsrs", word, 1)

    def borrow_mask(self, spare: Value, name: str = "") -> Value:
        """All ones if the last subtraction borrowed. The value of `spare` does not matter."""
        return self.op("sbcs", spare, spare, name=name)

    def product(self, x: Value, y: Value) -> Value:
        assert x.bound * y.bound <= WORD
        return self.op("muls", x, y, name=f"{x.name} * {y.name}", bound=x.bound * y.bound)

    def low_half(self, word: Value, name: str = "") -> Value:
        return self.op("uxth", word, name=name, bound=HALF)

    def high_half(self, word: Value, name: str = "") -> Value:
        return self.op("lsrs", word, 16, name=name, bound=word.bound >> 16)

    def raised(self, word: Value, name: str = "") -> Value:
        """The low half of `word`, moved to the high half."""
        return self.op("lsls", word, 16, name=name, bound=min(word.bound, HALF) << 16)


class Cursor:
    """A pointer that moves on as words are read or written through it."""

    def __init__(self, program: Program, pointer: Value, index: int = 0) -> None:
        self.program, self.pointer, self.index = program, pointer, index

    def read(self, count: int, name: str = "") -> list[Value]:
        names = numbered(name or self.pointer.name, self.index, self.index + count)
        words, self.pointer = self.program.load(self.pointer, names)
        self.index += count
        return words

    def stream(self, count: int, group: int) -> Iterator[Value]:
        """Reads `group` words at a time, as they are asked for."""
        for done in range(0, count, group):
            yield from self.read(min(group, count - done))

    def write(self, words: Sequence[Value]) -> None:
        self.pointer = self.program.store(self.pointer, words)
        self.index += len(words)

    def at(self, index: int) -> "Cursor":
        """Another cursor into the same array. Making it changes the carry flag."""
        pointer, distance = self.pointer, 4 * (index - self.index)
        if distance:
            mnemonic = "adds" if distance > 0 else "subs"
            pointer = self.program.op(mnemonic, pointer, abs(distance), name=pointer.name)
        return Cursor(self.program, pointer, index)


def numbered(stem: str, start: int, stop: int) -> list[str]:
    return [f"{stem}[{i}]" for i in range(start, stop)]
