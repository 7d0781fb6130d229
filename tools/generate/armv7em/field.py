"""What the planner and the function writers need from a field."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from tools.curves import Curve
from tools.generate.armv7em.block import Block, Word

Words = list[Word]


class Field(ABC):
    """Linear operations yield their result one word at a time, lowest first, so that several can
    share one pass over their operands. `spare` values are bounds on the spare limb.
    """

    curve: Curve
    limbs: int
    in_registers: bool
    spare_bound: int  # of any element that C code sees
    product_spare: int
    factor_spares: tuple[int, int]  # of a multiplication's operands; a square's is the second
    element: str  # the two bounds, in words
    product: str

    @property
    def size(self) -> int:
        return 4 * self.limbs

    def symbol(self, name: str) -> str:
        return f"rung_{self.curve.name}_{name}"

    @abstractmethod
    def multiply(self, block: Block, a: Words, b: Words) -> Iterator[Word]: ...

    @abstractmethod
    def square(self, block: Block, a: Words) -> Iterator[Word]: ...

    @abstractmethod
    def add(
        self, block: Block, name: str, a: Words, b: Words, scale: Word, lazy: bool
    ) -> Iterator[Word]:
        """a + scale b, in a's registers. Only a `lazy` result may exceed `spare_bound`."""

    @abstractmethod
    def subtract(
        self, block: Block, name: str, a: Words, b: Words, multiple: int | None
    ) -> Iterator[Word]:
        """a - b. Given a `multiple` of p that is above b, the result may exceed `spare_bound`."""

    @abstractmethod
    def canonical(self, block: Block, a: Words) -> Iterator[Word]: ...

    def select(self, block: Block, name: str, a: Words, b: Words) -> Iterator[Word]:
        """b if the GE flags are set, else a."""
        for i in range(self.limbs):
            yield block.op("sel", f"{name}[{i}]", b[i], a[i])
