"""Orders a formula's operations and gives its values registers, by seeded list scheduling."""

import operator
import random
from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from tools.errors import RungError
from tools.fpga.isa import REGISTERS, Engine, Lowered, Operation

ATTEMPTS_PER_OPERATION = 8


def schedule(engine: Engine, formula: Lowered, keep: Collection[int]) -> list[Operation]:
    """The quickest order found. It leaves the registers in `keep` alone."""
    block = _Block(engine, formula, keep)
    generator = random.Random(0)
    count = len(formula.operations)
    tries = [
        block.attempt(generator) for _ in range(ATTEMPTS_PER_OPERATION * count if count > 2 else 1)
    ]
    found = [attempt for attempt in tries if attempt]
    if not found:
        raise RungError(f"a formula of {count} operations does not fit {REGISTERS} registers")
    return min(found, key=lambda attempt: attempt[0])[1]


def _inputs(operation: Operation) -> set[int]:
    return {source for source in operation.sources if source is not None}


def _result(operation: Operation) -> int:
    assert operation.result is not None
    return operation.result


class _Block:
    def __init__(self, engine: Engine, formula: Lowered, keep: Collection[int]) -> None:
        self.engine, self.homes, self.keep = engine, formula.homes, set(keep)
        self.operations = {_result(operation): operation for operation in formula.operations}
        self.inputs = {value: _inputs(operation) for value, operation in self.operations.items()}
        self.uses = Counter(source for inputs in self.inputs.values() for source in inputs)
        self.pinned = {value for value, homes in self.homes.items() if len(homes) == 1}
        self.outputs = {value for value in self.pinned if self.homes[value][0] < REGISTERS}
        self.output_registers = {self.homes[value][0] for value in self.outputs}
        self.waits = {
            value: {
                source: engine.gap(self.operations[source], operation, operator.eq)
                for source in self.inputs[value] & self.operations.keys()
            }
            for value, operation in self.operations.items()
        }
        # The longest path from each operation to the formula's end.
        self.height = {value: engine.cycles(op) for value, op in self.operations.items()}
        for value in reversed(self.operations):
            for source, wait in self.waits[value].items():
                self.height[source] = max(self.height[source], wait + self.height[value])

    def attempt(self, generator: random.Random) -> tuple[int, list[Operation]] | None:
        """One greedy order with its length, or None if it runs out of registers."""
        uses = self.uses.copy()
        place = {value: value for value in range(REGISTERS) if uses[value] or value in self.keep}
        live = set(place)
        started: dict[int, int] = {}
        urgency = {value: height * generator.random() for value, height in self.height.items()}
        patience = 0.1 * generator.random() ** 2 + 1e-6
        now, order = 0, []
        while len(started) < len(self.operations):
            choices = []
            for value, waits in self.waits.items():
                if value in started or not waits.keys() <= started.keys():
                    continue
                dying = {
                    source
                    for source in self.inputs[value] - self.keep - self.outputs
                    if uses[source] == 1
                }
                in_place = self.engine.works_in_place(self.operations[value].kind)
                taken = {place[other] for other in (live - dying if in_place else live)}
                free = [home for home in self.homes[value] if home not in taken]
                if free:
                    home = min(free, key=lambda register: register in self.output_registers)
                    start = max([now, *(started[source] + wait for source, wait in waits.items())])
                    choices.append((start - patience * urgency[value], value, start, home, dying))
            if not choices:
                return None
            _, value, started_at, home, dying = min(choices, key=lambda choice: choice[:2])
            started[value], place[value] = started_at, home
            operation = self.operations[value]
            sources = tuple(None if s is None else place[s] for s in operation.sources)
            order.append(replace(operation, result=place[value], sources=sources))
            uses.subtract(self.inputs[value])
            live = live - dying | {value}
            now = started_at + self.engine.cycles(operation)
        return now, order
