"""Turns a block of symbolic instructions into lines of assembly."""

from dataclasses import replace

from tools.generate.armv7em import allocate, schedule, spill
from tools.generate.armv7em.block import REGISTERS, Block, Instruction, Word
from tools.generate.armv7em.code import Code
from tools.generate.armv7em.searched import Searched

RETURN_ADDRESS = "return address"  # the name of the word that a debugger must be able to find
SEEDS = 4  # schedules to try while an output is left in the wrong register
PATIENCES = (spill.NEVER, 24, 12)


def lower(block: Block, code: Code, searched: Searched) -> int:
    """Appends the block to `code`, and returns the bytes at sp that it spills into."""
    fits = [spill.fit(block, patience) for patience in PATIENCES]
    problem = "".join(fitted.fingerprint() for fitted in fits)
    choice, *found = searched.result("schedule", problem, lambda: _search(fits))
    count = len(fits[choice].instructions)
    final = _in_order(fits[choice], found[:count])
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


def _search(fits: list[Block]) -> list[int]:
    """The index of the best fit, then its order, then the registers of its lifetimes."""
    tried = []
    distinct = {fitted.fingerprint(): n for n, fitted in enumerate(fits)}.values()
    for index in distinct if _spill_slots(fits[0].instructions) else [0]:
        for seed in range(SEEDS):
            order = schedule.best_order(fits[index], seed)
            final = _in_order(fits[index], order)
            chosen = allocate.best_registers(final, seed)
            copies = len(allocate.closing_moves(final, _registers(final, chosen)))
            cost = schedule.cycles(final.instructions) + copies, len(order)
            tried.append((cost, [index, *order, *chosen]))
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
