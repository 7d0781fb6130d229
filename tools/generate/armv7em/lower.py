"""Turns a block of symbolic instructions into lines of assembly."""

from dataclasses import replace

from tools.generate.armv7em import allocate, schedule, spill
from tools.generate.armv7em.block import REGISTERS, Block, Instruction, Word, fingerprint
from tools.generate.armv7em.code import Code
from tools.generate.armv7em.reorder import leanest_order
from tools.generate.armv7em.searched import Searched

RETURN_ADDRESS = "return address"  # the name of the word that a debugger must be able to find
SEEDS = 12  # schedules to try while an output is left in the wrong register


def lower(block: Block, code: Code, searched: Searched, reorder: bool = False) -> int:
    """Appends the block to `code`, and returns the bytes at sp that it spills into.

    `reorder` also searches for the order of arithmetic that needs the fewest loads and spills.
    """
    order = block.instructions
    if reorder:
        found = searched.result("order", fingerprint(order, block), lambda: leanest_order(block))
        order = [order[index] for index in found]
    fitted = spill.fit(block, order)
    count = len(fitted.instructions)
    problem = fingerprint(fitted.instructions, fitted)
    found = searched.result("schedule", problem, lambda: _search(fitted))
    final = _in_order(fitted, found[:count])
    register_of = _registers(final, found[count:])

    slots = _spill_slots(final.instructions)
    for instruction in final.instructions:
        code.add(_text(instruction, register_of, slots), instruction.comment)
        if instruction.mnemonic == "str" and instruction.comment == RETURN_ADDRESS:
            assert instruction.address
            code.directive(f".cfi_offset lr, {slots[instruction.address.offset]}")
    for to, source in allocate.closing_moves(final, register_of):
        code.add(f"mov {REGISTERS[to]}, {REGISTERS[source]}")
    return max(slots.values(), default=-4) + 4


def _in_order(block: Block, order: list[int]) -> Block:
    return replace(block, instructions=[block.instructions[index] for index in order])


def _registers(block: Block, chosen: list[int]) -> dict[Word, int]:
    spans = zip(allocate.lifetimes(block), chosen, strict=True)
    return {word: register for span, register in spans for word in span.words}


def _search(fitted: Block) -> list[int]:
    """An order, followed by the registers of its lifetimes."""
    tried = []
    for seed in range(SEEDS):
        order = schedule.best_order(fitted, seed)
        final = _in_order(fitted, order)
        chosen = allocate.best_registers(final, seed)
        copies = len(allocate.closing_moves(final, _registers(final, chosen)))
        tried.append((schedule.cycles(final.instructions) + copies, order + chosen))
        if not copies:
            break
    return min(tried)[1]


def _spill_slots(instructions: list[Instruction]) -> dict[int, int]:
    """The offset from sp of each spilled word. A slot is reused after its last load."""
    accesses = [
        i.address.offset for i in instructions if i.address and i.address.region == spill.SPILL
    ]
    slots: dict[int, int] = {}
    for position, spilled in enumerate(accesses):
        if spilled not in slots:
            busy = {slots.get(later) for later in accesses[position:]}
            slots[spilled] = min(set(range(0, 4 * len(accesses), 4)) - busy)
    return slots


def _text(instruction: Instruction, register_of: dict[Word, int], slots: dict[int, int]) -> str:
    def name(operand: Word | str) -> str:
        return REGISTERS[register_of[operand]] if isinstance(operand, Word) else operand

    operands = [name(o) for o in (*instruction.results, *instruction.sources[instruction.tied :])]
    if address := instruction.address:
        offset = slots[address.offset] if address.region == spill.SPILL else address.offset
        operands.append(f"[{name(address.base or 'sp')}, #{offset}]")
    return f"{instruction.mnemonic} {', '.join(operands)}"
