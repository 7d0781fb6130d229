"""Orders a fitted block for the M4's pipeline, by annealing against the cycle model.

Only memory instructions cost more or less than a cycle, and only by what they follow: loads
belong in runs, with one store after each run.
"""

import functools
import math
import random
from collections import defaultdict

from tools.emulate import timing
from tools.generate.armv7em.block import REGISTERS, TOUCHES_CARRY, Block, Instruction, Word

ROUNDS = 400  # moves per instruction
REACH = 24
HOT, COLD = 0.45, 0.08


def _predecessors(instructions: list[Instruction]) -> list[set[int]]:
    """For each instruction, the earlier ones that it must stay behind."""
    before: list[set[int]] = []
    makers: dict[Word, int] = {}
    readers: dict[Word, list[int]] = defaultdict(list)
    accesses: dict[tuple[str, int], list[int]] = defaultdict(list)
    carry: list[int] = []
    for index, instruction in enumerate(instructions):
        reads = instruction.reads
        needs = {makers[word] for word in reads if word in makers}
        for word in reads[: instruction.tied]:
            needs.update(readers[word])
        if instruction.address:
            earlier = accesses[instruction.address.place]
            pair = instruction.mnemonic
            needs.update(i for i in earlier if "str" in (pair, instructions[i].mnemonic))
            earlier.append(index)
        if instruction.mnemonic in TOUCHES_CARRY:
            needs.update(carry)
            carry = [index]
        for word in reads:
            readers[word].append(index)
        makers |= dict.fromkeys(instruction.results, index)
        before.append(needs)
    return before


@functools.cache
def _modelled(previous: str, mnemonic: str, waits: bool) -> int:
    """The model's cycles for `mnemonic` after `previous`, which writes its base if `waits`."""
    base = frozenset({0})
    first = timing.Op(previous, 0, 4, 2, frozenset(), base if waits else frozenset(), False)
    second = timing.Op(mnemonic, 4, 4, 2, base, frozenset(), False)
    return timing.m4([first, second]) - timing.m4([first])


def _cycles_after(previous: Instruction | None, instruction: Instruction) -> int:
    if not previous:
        return _modelled("bl", instruction.mnemonic, False)
    base = instruction.address and instruction.address.base
    return _modelled(previous.mnemonic, instruction.mnemonic, base in previous.results)


def cycles(instructions: list[Instruction]) -> int:
    return sum(map(_cycles_after, [None, *instructions], instructions))


def best_order(block: Block, seed: int) -> list[int]:
    """A permutation of the block's instructions that keeps within the registers."""
    search, generator = _Search(block), random.Random(seed)
    count = len(block.instructions)
    memory = [n for n, instruction in enumerate(block.instructions) if instruction.address]
    movable = [*range(count), *memory, *memory]
    best, lowest, total = list(search.order), 0, 0
    moves = ROUNDS * count if memory else 0
    for move in range(moves):
        heat = HOT * (COLD / HOT) ** (move / moves)
        total += search.move(generator.choice(movable), generator, heat)
        if total < lowest:
            best, lowest = list(search.order), total
    return best


class _Search:
    """An order, with the number of live words before each position."""

    def __init__(self, block: Block) -> None:
        instructions = block.instructions
        count = len(instructions)
        self.order = list(range(count))
        self.bound = _predecessors(instructions)
        for index in range(count):
            for earlier in [n for n in self.bound[index] if n < index]:
                self.bound[earlier].add(index)
        # Row and column `count` stand for the block's two ends.
        self.cost = [
            [*(_cycles_after(previous, instruction) for instruction in instructions), 0]
            for previous in [*instructions, None]
        ]
        leaving = {word for word, _ in block.outputs}
        self.reads = [frozenset(instruction.reads) - leaving for instruction in instructions]
        last = {word: index for index in range(count) for word in self.reads[index]}
        self.ends = [{w for w in self.reads[index] if last[w] == index} for index in range(count)]
        needed = leaving | last.keys()
        self.made = [len(instruction.results) for instruction in instructions]
        self.kept = [len(needed & set(instruction.results)) for instruction in instructions]
        self.live = [len(needed & block.inputs.keys())]
        for index in range(count):
            self.live.append(self.live[-1] - len(self.ends[index]) + self.kept[index])

    def move(self, moved: int, generator: random.Random, heat: float) -> int:
        """Slides one instruction to a place drawn by its cost, and returns the change in cycles."""
        order, cost, edge = self.order, self.cost, len(self.order)
        position, step = order.index(moved), generator.choice((-1, 1))
        extras = []
        while True:
            left = order[position - 1] if position else edge
            right = order[position + 1] if position + 1 < edge else edge
            extras.append(cost[left][moved] + cost[moved][right] - cost[left][right])
            if len(extras) > REACH or not self._swap(min(position, position + step)):
                break
            position += step
        weights = [math.exp(-extra / heat) for extra in extras]
        [chosen] = generator.choices(range(len(extras)), weights)
        for _ in range(len(extras) - 1 - chosen):
            self._swap(min(position, position - step))
            position -= step
        return extras[chosen] - extras[0]

    def _swap(self, position: int) -> bool:
        if not 0 <= position < len(self.order) - 1:
            return False
        first, second = self.order[position], self.order[position + 1]
        if second in self.bound[first]:
            return False
        passed = self.ends[second] & self.reads[first]  # `first` becomes their last reader
        freed = self.live[position] - len(self.ends[second]) + len(passed)
        between = freed + self.kept[second]
        after = between - len(self.ends[first]) - len(passed) + self.made[first]
        if max(freed + self.made[second], after) > len(REGISTERS):
            return False
        if passed:
            self.ends[second] -= passed
            self.ends[first] |= passed
        self.order[position], self.order[position + 1] = second, first
        self.live[position + 1] = between
        return True
