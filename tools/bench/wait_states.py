"""Estimates what an STM32F4's flash accelerator adds to a recorded call.

Flash delivers one 16-byte line at a time, in 1 + wait states cycles. While the core runs one line,
the next is prefetched. A line that the core had to wait for enters its cache, which drops the
least recently used. Both caches start empty.
"""

import math
from collections import Counter, OrderedDict

from tools.bench.profile import block_counts, instructions
from tools.emulate.image import Image
from tools.emulate.machine import RAM
from tools.emulate.meter import Call
from tools.emulate.timing import COST

LINE_BYTES, INSTRUCTION_LINES, DATA_LINES = 16, 64, 8


class _Cache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.lines: OrderedDict[int, None] = OrderedDict()

    def hits(self, line: int) -> bool:
        if line in self.lines:
            self.lines.move_to_end(line)
            return True
        return False

    def add(self, line: int) -> None:
        self.lines[line] = None
        if len(self.lines) > self.capacity:
            self.lines.popitem(last=False)


class Accelerator:
    def __init__(self, wait_states: int) -> None:
        self.wait_states = wait_states
        self.stalls = 0.0
        self._code, self._data = _Cache(INSTRUCTION_LINES), _Cache(DATA_LINES)
        self._current = self._prefetched = -1
        self._prefetch_left = 0.0  # wait states, before the prefetched line can run

    def run(self, line: int, cycles: float) -> None:
        """The core spends this long on instructions from a line."""
        if line != self._current:
            if not self._code.hits(line):
                wait = self._prefetch_left if line == self._prefetched else self.wait_states
                if wait > 0:
                    self.stalls += wait
                    self._code.add(line)
            self._current, self._prefetched = line, line + 1
            self._prefetch_left = 1 + self.wait_states
        self._prefetch_left -= cycles

    def load(self, line: int) -> None:
        if not self._data.hits(line):
            self.stalls += self.wait_states
            self._data.add(line)


def _line_shares(image: Image, address: int, size: int) -> list[tuple[int, float]]:
    """The part of a block's time that falls to each line. An instruction needs its last byte."""
    costs = Counter({address // LINE_BYTES: 0})
    for op in instructions(image, address, size):
        address += op.size
        costs[(address - 1) // LINE_BYTES] += COST["m4"]([op])
    return [(line, cost / costs.total()) for line, cost in costs.items()]


def stall_cycles(image: Image, call: Call, wait_states: int) -> int:
    flash = Accelerator(wait_states)
    shares = {block: _line_shares(image, *block) for block in block_counts(call)}
    for address, size, cycles, _ in call.blocks.tolist():
        for line, share in shares[address, size]:
            flash.run(line, share * cycles)
    # A load stops the core and the prefetch alike, so its place among the fetches does not matter.
    addresses = call.accesses["address"]
    for line in (addresses[addresses < RAM] // LINE_BYTES).tolist():
        flash.load(line)
    return math.ceil(flash.stalls)
