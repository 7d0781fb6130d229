"""Runs a formula of tools/formulas.py to get a list of kernel calls, and places its elements."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tools.generate.armv6m.program import HALF

NOTATION = {
    "add": "{0} + {1}",
    "sub": "{0} - {1}",
    "mul": "{0} * {1}",
    "square": "{0}^2",
    "scale_add": "{0} + {factor} * {1}",
    "select": "{0} or {1}",
}


@dataclass(frozen=True)
class Slot:
    """An element in the frame, or in the argument whose pointer is kept in the word `base`."""

    name: str
    offset: int
    base: str = ""


@dataclass(frozen=True, eq=False)
class Element:
    """The result of a kernel. An input has none, and "times" waits to be added to something."""

    kernel: str = ""
    operands: tuple["Element", ...] = ()
    factor: int = 0

    def __add__(self, other: "Element", /) -> "Element":
        if self.kernel == "times":
            return Element("scale_add", (other, *self.operands), self.factor)
        return Element("add", (self, other))

    def __sub__(self, other: "Element", /) -> "Element":
        return Element("sub", (self, other))

    def __mul__(self, other: "Element", /) -> "Element":
        return Element("mul", (self, other))

    def square(self) -> "Element":
        return Element("square", (self,))

    def times(self, small: int, /) -> "Element":
        if small == 2:
            return self + self
        if small > HALF:
            assert small % 2 == 0
            return (self + self).times(small // 2)
        return Element("times", (self,), small)

    def select(self, other: "Element") -> "Element":
        """`other` where the frame's mask is set."""
        return Element("select", (self, other))


@dataclass(frozen=True)
class Call:
    kernel: str
    slots: tuple[Slot, ...]  # the result, then the operands
    factor: int

    def __str__(self) -> str:
        out, *operands = (slot.name for slot in self.slots)
        return f"{out} = {NOTATION[self.kernel].format(*operands, factor=self.factor)}"


Formula = Callable[..., Sequence[Element]]


class Planner:
    """Plans the formulas of one function, which share `frame`: it grows as they need."""

    def __init__(self, element_bytes: int, members: Sequence[str] = ()) -> None:
        self.element_bytes = element_bytes
        self.frame = self.structure(members)

    def structure(self, members: Sequence[str], base: str = "") -> list[Slot]:
        return [Slot(name, i * self.element_bytes, base) for i, name in enumerate(members)]

    def plan(self, formula: Formula, inputs: Sequence[Slot], outputs: Sequence[Slot]) -> list[Call]:
        """Results go straight to `outputs`. Any other slot of the frame may be overwritten."""
        given = [Element() for _ in inputs]
        results = formula(*given)
        slots = dict(zip((*given, *results), (*inputs, *outputs), strict=True))
        order = _order(results, dict(zip(inputs, given, strict=True)), slots)

        born = dict.fromkeys(given, -1) | {element: i for i, element in enumerate(order)}
        dies = {operand: i for i, element in enumerate(order) for operand in element.operands}
        dies |= dict.fromkeys(results, len(order))
        tenants: dict[Slot, list[Element]] = defaultdict(list)
        for element, slot in slots.items():
            tenants[slot].append(element)

        def is_free(slot: Slot, new: Element) -> bool:
            return all(dies[x] <= born[new] or dies[new] <= born[x] for x in tenants[slot])

        for element in (x for x in order if x not in slots):
            free = [slot for slot in self.frame if is_free(slot, element)]
            if not free:
                count = len(self.frame)
                self.frame.append(Slot(f"t{count}", count * self.element_bytes))
            slots[element] = free[0] if free else self.frame[-1]
            tenants[slots[element]].append(element)
        return [Call(x.kernel, tuple(slots[y] for y in (x, *x.operands)), x.factor) for x in order]


def _order(
    results: Sequence[Element], inputs: dict[Slot, Element], slots: dict[Element, Slot]
) -> list[Element]:
    """Each element after its operands, and after all that read the input which it overwrites."""

    def visit(element: Element, readers: Sequence[Element], order: dict[Element, None]) -> None:
        if element.kernel and element not in order:
            lost = inputs.get(slots[element]) if element in slots else None
            waits = [x for x in readers if lost in x.operands and x is not element]
            for earlier in (*element.operands, *waits):
                visit(earlier, readers, order)
            order[element] = None

    order: dict[Element, None] = {}
    for _ in range(2):  # the first pass only finds the readers
        readers, order = list(order), {}
        for result in results:
            visit(result, readers, order)
    return list(order)
