"""Fits a program into eight low registers, with the high ones and the frame for the rest."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from tools.generate.armv6m.program import Op, Program, Value

LOW_REGISTERS = 8
COMMUTATIVE = ("muls", "adcs", "ands", "orrs", "eors")
SEVERAL = {"ldm": 1, "stm": 1, "push": 0, "pop": 0}  # where the register list starts
NEVER = 10**6


class OutOfRegisters(Exception):
    """An instruction needs more low registers than there are, or a high one that is taken."""


@dataclass(eq=False)
class Cell:
    """A low register from step `start` until step `end`, which may reuse it for its result."""

    start: int
    end: int = NEVER
    number: int | None = None


@dataclass(eq=False)
class Home:
    """Where a value waits outside the low registers: a high register, or a word of the frame."""

    start: int
    end: int = 0
    accesses: int = 0
    must_be_register: bool = False
    register: str = ""
    offset: int = 0


@dataclass
class Step:
    """An instruction with a {} for each place. `copy` is a move, a load or a store."""

    template: str
    places: list[Cell | Home] = field(default_factory=list)
    comment: str = ""
    pushed: int = 0  # how far sp is below the frame


class Allocation:
    def __init__(self, program: Program) -> None:
        self.steps: list[Step] = []
        self.cells: list[Cell] = []
        self.homes: dict[Value, Home] = {}
        self._pushed = 0
        self._low: dict[Value, Cell] = {}
        self._uses: dict[Value, list[int]] = defaultdict(list)  # the next one is last
        for index, op in reversed(list(enumerate(program.ops))):
            for value in dict.fromkeys(op.inputs):
                self._uses[value].append(index)
        for number, argument in enumerate(program.arguments):
            cell = self._new_cell(argument)
            cell.start, cell.number = -1, number
        for self._index, op in enumerate(program.ops):
            self._place(op)
            for value in (*op.inputs, *op.outputs):
                self._release_if_dead(value, len(self.steps) - (value in op.inputs))

    def _place(self, op: Op) -> None:
        self._busy = op.inputs
        for value in dict.fromkeys(op.inputs):
            self._uses[value].pop()
        if op.mnemonic == "remark":
            self._step("remark", comment=op.text)
        elif op.mnemonic in ("bl", "return"):
            self._transfer(op)
        elif op.mnemonic == "push":
            self._step("push", *map(self._fetch, op.inputs))
            self._pushed += 4 * len(op.inputs)
        elif op.mnemonic == "pop":
            self._make_room(len(op.outputs))
            self._step("pop", *map(self._new_cell, op.outputs), comment=_span(op.outputs))
            self._pushed -= 4 * len(op.outputs)
        elif op.mnemonic == "ldm":
            self._load_several(op)
        elif op.mnemonic == "stm":
            words = [self._fetch(word) for word in op.inputs[1:]]
            self._low[op.outputs[0]] = pointer = self._consume(op.inputs[0])
            self._step("stm", pointer, *words)
        elif op.mnemonic in (*COMMUTATIVE, "sbcs", "add") or (
            op.mnemonic in ("adds", "subs") and (op.immediate or 0) > 7
        ):
            self._two_address(op)
        else:
            self._three_address(op)

    def _three_address(self, op: Op) -> None:
        sources = [self._fetch(value) for value in op.inputs]
        if all(self._uses[value] for value in op.inputs):
            self._make_room()
        for value in op.inputs:
            self._release_if_dead(value, len(self.steps))
        operands = ["{}"] * (1 + len(sources))
        if op.mnemonic in ("ldr", "ldrh"):
            operands[1] = f"[{{}}, #{op.immediate}]"
        elif op.immediate is not None:
            operands.append(f"#{op.immediate}")
        result = self._new_cell(op.outputs[0])
        template = f"{op.mnemonic} {', '.join(operands)}"
        self._step(template, result, *sources, comment=op.outputs[0].name)

    def _two_address(self, op: Op) -> None:
        first, second = op.inputs[0], op.inputs[-1]
        if op.mnemonic in COMMUTATIVE:
            first, second = sorted((first, second), key=self._reluctance)
        elif op.mnemonic == "add" and first not in self._low and second in self._low:
            first, second = second, first
        other: Cell | Home | None = None
        if op.mnemonic == "add" and second not in self._low:
            other = self._visit(second)
            other.must_be_register = True
        elif second is not first:
            other = self._fetch(second)
        self._low[op.outputs[0]] = result = self._consume(first)
        if op.immediate is None:
            places = (result, other or result)
            self._step(f"{op.mnemonic} {{}}, {{}}", *places, comment=op.outputs[0].name)
        else:
            self._step(f"{op.mnemonic} {{}}, #{op.immediate}", result, comment=op.outputs[0].name)

    def _reluctance(self, value: Value) -> tuple[int, int]:
        """Lowest for the operand that is best overwritten."""
        if not self._uses[value]:
            return 0, 0
        return 1 if value not in self._low else 2 if value.roams else 3, -self._uses[value][-1]

    def _load_several(self, op: Op) -> None:
        after, *words = op.outputs
        self._low[after] = pointer = self._consume(op.inputs[0])
        self._busy = op.outputs
        reuse = not self._uses[after]  # then the last word lands in the pointer's register
        self._make_room(len(words) - reuse)
        cells = [self._new_cell(word) for word in words[: len(words) - reuse]]
        if reuse:
            self._low[words[-1]] = self._low.pop(after)
            cells.append(pointer)
        self._step("ldm", pointer, *cells, comment=_span(words))

    def _transfer(self, op: Op) -> None:
        """A call or a return: its inputs go in r0 and up, and all else leaves the registers."""
        for value in list(self._low):
            if self._uses[value]:
                self._save(value)
            if value not in op.inputs:
                self._low.pop(value).end = len(self.steps)
        held = dict(self._low)
        self._low.clear()
        arguments = []
        for number, value in sorted(enumerate(op.inputs), key=lambda pair: pair[1] not in held):
            if value in held and self._can_be(held[value], number):
                held[value].number = number
                arguments.append(held[value])
                continue
            arguments.append(Cell(len(self.steps), number=number))
            self.cells.append(arguments[-1])
            if value in held:
                held[value].end = len(self.steps)
                self._step("copy", arguments[-1], held[value], comment=value.name)
            else:
                self._restore(value, arguments[-1])
        for cell in arguments:
            cell.end = len(self.steps)
        for number, result in enumerate(op.outputs):
            self._new_cell(result).number = number
        if op.mnemonic == "bl":
            self._step(f"bl {op.text}", comment=_span(op.outputs))

    def _can_be(self, cell: Cell, number: int) -> bool:
        if cell.number is not None:
            return cell.number == number
        return all(other.end <= cell.start for other in self.cells if other.number == number)

    def _fetch(self, value: Value) -> Cell:
        if value not in self._low:
            self._make_room()
            self._restore(value, self._new_cell(value))
        return self._low[value]

    def _consume(self, value: Value) -> Cell:
        """A register that holds `value` and may be overwritten. The caller gives it a new value."""
        cell = self._fetch(value) if value not in self._low else None
        if cell or not self._uses[value]:
            return self._low.pop(value)
        full = len(self._low) == LOW_REGISTERS
        if value.roams or (full and self._victim(also=value) is value):
            self._save(value)
            return self._low.pop(value)
        self._make_room()
        copy = Cell(len(self.steps))
        self.cells.append(copy)
        self._step("copy", copy, self._low[value])
        return copy

    def _victim(self, also: Value | None = None) -> Value:
        """The value to move out: the one needed last, favouring those that need no saving."""

        def idleness(value: Value) -> float:
            clean = bool(value.recipe) or value in self.homes
            return (self._uses[value][-1] - self._index) * (3 if clean or value is also else 1)

        idle = [value for value in self._low if value not in self._busy or value is also]
        if not idle:
            raise OutOfRegisters
        return max(idle, key=idleness)

    def _make_room(self, count: int = 1) -> None:
        while len(self._low) + count > LOW_REGISTERS:
            victim = self._victim()
            self._save(victim)
            self._low.pop(victim).end = len(self.steps)

    def _save(self, value: Value) -> None:
        if not value.recipe and value not in self.homes:
            self.homes[value] = Home(len(self.steps))
            self._step("copy", self._visit(value), self._low[value], comment=value.name)

    def _restore(self, value: Value, cell: Cell) -> None:
        if value.recipe:
            template = value.recipe.format("{}", offset=value.offset + self._pushed)
            self._step(template, cell, comment=value.name * (not value.name.isdigit()))
        else:
            self._step("copy", cell, self._visit(value), comment=value.name)

    def _visit(self, value: Value) -> Home:
        home = self.homes[value]
        home.end, home.accesses = len(self.steps), home.accesses + 1
        return home

    def _new_cell(self, value: Value) -> Cell:
        self._low[value] = cell = Cell(len(self.steps))
        self.cells.append(cell)
        return cell

    def _release_if_dead(self, value: Value, step: int) -> None:
        if value in self._low and not self._uses[value]:
            self._low.pop(value).end = step

    def _step(self, template: str, *places: Cell | Home, comment: str = "") -> None:
        self.steps.append(Step(template, list(places), comment, self._pushed))


def _span(words: Sequence[Value]) -> str:
    return " to ".join(dict.fromkeys(word.name for word in (*words[:1], *words[-1:])))


def house(allocation: Allocation, registers: tuple[str, ...], frame: int) -> int:
    """Gives the busiest homes a high register and the rest a stack word. Returns the new frame."""
    calls = [i for i, step in enumerate(allocation.steps) if step.template.startswith("bl ")]
    tenants: dict[str | int, list[Home]] = defaultdict(list)

    def is_free(place: str | int, home: Home) -> bool:
        return all(home.end < other.start or other.end < home.start for other in tenants[place])

    def priority(home: Home) -> tuple[bool, float]:
        return home.must_be_register, home.accesses / (home.end - home.start + 8)

    size = frame
    for home in sorted(allocation.homes.values(), key=priority, reverse=True):
        survives_call = any(home.start < call < home.end for call in calls)
        home.register = next((r for r in registers if not survives_call and is_free(r, home)), "")
        if home.must_be_register and not home.register:
            raise OutOfRegisters
        if not home.register:
            home.offset = next(offset for offset in range(frame, 1024, 4) if is_free(offset, home))
            size = max(size, home.offset + 4)
        tenants[home.register or home.offset].append(home)
    return size
