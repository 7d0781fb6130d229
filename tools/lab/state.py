"""The part of a meter's state that a call can depend on."""

from dataclasses import dataclass
from mmap import MADV_DONTNEED
from typing import Self

from unicorn import arm_const as arm

from tools.emulate.machine import RAM, RAM_SIZE
from tools.emulate.meter import BUFFERS, FLAGS, IT_STATE, STACK_TOP, Meter

REGISTERS = [*(arm.UC_ARM_REG_R0 + n for n in range(13)), arm.UC_ARM_REG_SP, arm.UC_ARM_REG_LR]
STACK_USED = 0x4000  # more than any call needs


def buffers_end(meter: Meter) -> int:
    """Where the prepared arguments end."""
    machine = meter.machine
    return max((int(end) for _, end in machine.buffers[: machine.buffer_count]), default=BUFFERS)


@dataclass(frozen=True)
class Snapshot:
    """A call that is stopped outside any IT block. It can go on in any meter of the same image."""

    pc: int
    registers: tuple[int, ...]
    flags: int
    memory: dict[int, bytes]  # by offset in RAM

    @classmethod
    def take(cls, meter: Meter, pc: int) -> Self:
        spans = ((BUFFERS, buffers_end(meter)), (STACK_TOP - STACK_USED, RAM + RAM_SIZE))
        return cls(
            pc,
            tuple(map(meter.cpu.reg_read, REGISTERS)),
            meter.cpu.reg_read(arm.UC_ARM_REG_CPSR) & FLAGS,
            {start - RAM: meter.ram[start - RAM : end - RAM] for start, end in spans},
        )

    def restore(self, meter: Meter) -> None:
        meter.ram.madvise(MADV_DONTNEED)  # forgets an earlier fault's stray stores
        for start, data in self.memory.items():
            meter.ram[start : start + len(data)] = data
        status = meter.cpu.reg_read(arm.UC_ARM_REG_CPSR)
        meter.cpu.reg_write(arm.UC_ARM_REG_CPSR, status & ~(FLAGS | IT_STATE) | self.flags)
        for register, value in zip(REGISTERS, self.registers, strict=True):
            meter.cpu.reg_write(register, value)
