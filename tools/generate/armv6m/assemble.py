"""Turns a program into a function of the private convention."""

from collections.abc import Iterator

from tools.generate.armv6m.allocate import SEVERAL, Allocation, Cell, Home, Step, house
from tools.generate.armv6m.colour import colour
from tools.generate.armv6m.program import Program
from tools.generate.listing import Function

HIGH_REGISTERS = ("r12", "r8", "r10", "r11")
SAVING_LR_CYCLES = 4
SP_STEP = 508  # the most that one instruction moves the stack pointer


class _PrivateFunction(Function):
    """It pushes only data, so no pushed register but lr is its caller's."""

    def raw(self, line: str) -> None:
        if ".cfi_offset r" not in line:
            super().raw(line)


def assemble(program: Program) -> Function:
    allocation = Allocation(program)
    saves_lr, frame, _ = _plan(program, allocation)
    colour(allocation)
    function = _PrivateFunction(program.name, program.contract, exported=False)
    if saves_lr:
        function.emit("push {lr}")
    move_stack(function, "sub", frame)
    for step in allocation.steps:
        if step.template == "remark":
            function.remark(step.comment)
            continue
        for index, instruction in enumerate(_instructions(step)):
            function.emit(instruction, "" if index else step.comment)
    move_stack(function, "add", frame + program.pushed)
    function.emit("pop {pc}" if saves_lr else "bx lr")
    return function


def move_stack(function: Function, mnemonic: str, size: int) -> None:
    for done in range(0, size, SP_STEP):
        function.emit(f"{mnemonic} sp, #{min(SP_STEP, size - done)}")


def estimate(program: Program) -> int:
    """Cortex-M0+ cycles of the body without its callees, if no LDM or STM has to split."""
    allocation = Allocation(program)
    cycles = _plan(program, allocation)[2]
    for step in allocation.steps:
        if step.template in SEVERAL:
            cycles += 1 + len(step.places) - SEVERAL[step.template]
        elif step.template != "remark":
            cycles += 1 + step.template.startswith(("ldr", "str"))
    return cycles


def _plan(program: Program, allocation: Allocation) -> tuple[bool, int, int]:
    """Whether to save lr, the size of the frame, and the cycles that both cost."""

    def attempt(saves_lr: bool) -> tuple[bool, int, int]:
        frame = house(allocation, HIGH_REGISTERS + ("lr",) * saves_lr, program.frame)
        stack = sum(home.accesses for home in allocation.homes.values() if not home.register)
        return saves_lr, frame, stack + 2 * bool(frame) + SAVING_LR_CYCLES * saves_lr

    if any(op.mnemonic == "bl" for op in program.ops):
        return attempt(True)
    with_lr, without = attempt(True), attempt(False)
    return without if without[2] <= with_lr[2] else attempt(True)


def _instructions(step: Step) -> Iterator[str]:
    names = [_name(place, step.pushed) for place in step.places]
    if step.template in ("push", "pop"):
        for run in _rising_runs(names)[:: -1 if step.template == "push" else 1]:
            yield f"{step.template} {{{', '.join(run)}}}"
    elif step.template in ("ldm", "stm"):
        for run in _rising_runs(names[1:]):
            yield f"{step.template} {names[0]}{'!' * (names[0] not in run)}, {{{', '.join(run)}}}"
    elif step.template == "copy":
        to, source = names
        if to.startswith("["):
            yield f"str {source}, {to}"
        elif to != source:
            yield f"{'ldr' if source.startswith('[') else 'mov'} {to}, {source}"
    elif step.template.startswith("muls"):
        yield "muls {0}, {1}, {0}".format(*names)
    else:
        yield step.template.format(*names)


def _name(place: Cell | Home, pushed: int) -> str:
    if isinstance(place, Cell):
        return f"r{place.number}"
    return place.register or f"[sp, #{place.offset + pushed}]"


def _rising_runs(registers: list[str]) -> list[list[str]]:
    runs: list[list[str]] = []
    for register in registers:
        if not runs or register <= runs[-1][-1]:
            runs.append([])
        runs[-1].append(register)
    return runs
