"""Searches for the order of a block's arithmetic that needs the fewest loads and spills."""

import math
import random

from tools.generate.armv7em import schedule, spill
from tools.generate.armv7em.block import Block

MOVES = 12_000
REACH = 14
HOT, COLD = 0.35, 0.1


def leanest_order(block: Block) -> list[int]:
    instructions, generator = block.instructions, random.Random(0)
    before = schedule.predecessors(instructions)

    def length(order: list[int]) -> int:
        return len(spill.fit(block, [instructions[index] for index in order]).instructions)

    order = list(range(len(instructions)))
    current = length(order)
    best = current, order
    for move in range(MOVES):
        trial = _dragged(order, before, generator)
        cost = length(trial)
        heat = HOT * (COLD / HOT) ** (move / MOVES)
        if cost <= current or generator.random() < math.exp((current - cost) / heat):
            order, current = trial, cost
            best = min(best, (current, order))
    return best[1]


def _dragged(order: list[int], before: list[set[int]], generator: random.Random) -> list[int]:
    """Moves one instruction across a few others, along with those that must stay beside it."""
    start = generator.randrange(len(order) - 1)
    window = order[start : start + generator.randint(2, REACH)]
    if sink := generator.random() < 0.5:
        dragged = {window[0]}
        for index in window:
            if before[index] & dragged:
                dragged.add(index)
    else:
        dragged = {window[-1]}
        for index in reversed(window):
            if index in dragged:
                dragged |= before[index]
    window.sort(key=lambda index: (index in dragged) == sink)
    return order[:start] + window + order[start + len(window) :]
