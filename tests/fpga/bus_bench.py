"""cocotb tests of a bus wrapper. test_bus.py chooses the wrapper and the configuration."""

import itertools
import logging
import os
import random

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles
from cocotbext.apb import ApbBus, ApbMaster
from cocotbext.axi import AxiLiteBus, AxiLiteMaster, AxiResp

from tools.fpga.configurations import CONFIGURATIONS
from tools.fpga.isa import Command
from tools.fpga.model import Register, Status

CONFIGURATION = CONFIGURATIONS[os.environ["RUNG_CONFIG"]]
CURVE = CONFIGURATION.engine.curve
OFFSETS = range(0, 4 * CURVE.words, 4)
test = cocotb.test(timeout_time=200, timeout_unit="us")


class Axi:
    def __init__(self, dut):
        self.clock, self.reset_pin = dut.aclk, dut.aresetn
        bus = AxiLiteBus.from_prefix(dut, "s_axi")
        self.master = AxiLiteMaster(bus, dut.aclk, dut.aresetn, reset_active_level=False)
        logging.getLogger(f"cocotb.{dut._name}").setLevel(logging.WARNING)

    def add_pauses(self):
        write, read = self.master.write_if, self.master.read_if
        for channel in (
            *(write.aw_channel, write.w_channel, write.b_channel),
            *(read.ar_channel, read.r_channel),
        ):
            channel.set_pause_generator(random.random() < 0.7 for _ in itertools.count())

    async def read(self, address, fails=False):
        answer = await self.master.read(address, 4)
        assert answer.resp == (AxiResp.SLVERR if fails else AxiResp.OKAY)
        return int.from_bytes(answer.data, "little")

    async def write(self, address, value, fails=False, size=4):
        answer = await self.master.write(address, value.to_bytes(size, "little"))
        assert answer.resp == (AxiResp.SLVERR if fails else AxiResp.OKAY)


class Apb:
    def __init__(self, dut):
        self.clock, self.reset_pin = dut.pclk, dut.presetn
        self.master = ApbMaster(ApbBus.from_entity(dut), dut.pclk)
        self.master.log.setLevel(logging.WARNING)

    def add_pauses(self):
        """On APB only the completer can stall, and this one always does."""

    async def read(self, address, fails=False):
        return int.from_bytes(await self.master.read(address, error_expected=fails), "little")

    async def write(self, address, value, fails=False, size=4):
        await self.master.write(address, value, strb=2**size - 1, error_expected=fails)


async def power_up(dut):
    bus = {"axi": Axi, "apb": Apb}[os.environ["RUNG_BUS"]](dut)
    bus.reset_pin.value = 0
    Clock(bus.clock, 10, "ns", impl="gpi").start(start_high=False)
    await reset(bus)
    assert await idle(bus) == 0
    return bus


async def reset(bus):
    bus.reset_pin.value = 0
    await ClockCycles(bus.clock, 2)
    bus.reset_pin.value = 1


async def idle(bus):
    while (status := await bus.read(Register.STATUS)) & Status.BUSY:
        await ClockCycles(bus.clock, 50)
    return status


async def put(bus, slot, value):
    for offset in OFFSETS:
        await bus.write(slot + offset, value >> 8 * offset & 0xFFFFFFFF)


async def get(bus, slot):
    return sum([await bus.read(slot + offset) << 8 * offset for offset in OFFSETS])


async def start_product(bus):
    x, y = random.getrandbits(CURVE.bits), random.getrandbits(CURVE.bits)
    await put(bus, Register.POINT_X, x)
    await put(bus, Register.POINT_Y, y)
    await bus.write(Register.COMMAND, Command.FIELD_TEST)
    return x * y % CURVE.p


@test
async def identification(dut):
    bus = await power_up(dut)
    assert (await bus.read(Register.ID)).to_bytes(4, "big") == b"RUNG"
    assert await bus.read(Register.VERSION) == 1 << 16
    commands = sum(1 << command for command in CONFIGURATION.commands)
    engine = {"serial": 1, "interleaved": 2}[CONFIGURATION.engine_name]
    assert await bus.read(Register.FEATURES) == engine << 16 | CURVE.words << 8 | commands


@test
async def back_pressure_with_reads_and_writes_at_once(dut):
    bus = await power_up(dut)
    bus.add_pauses()
    x, y = random.getrandbits(CURVE.bits), random.getrandbits(CURVE.bits)
    await put(bus, Register.POINT_X, x)
    writer = cocotb.start_soon(put(bus, Register.POINT_Y, y))
    if isinstance(bus, Apb):
        await writer
    assert await get(bus, Register.POINT_X) == x
    await writer
    assert await get(bus, Register.POINT_Y) == y


@test
async def secrets_are_write_only(dut):
    bus = await power_up(dut)
    for slot in (Register.SCALAR, Register.RANDOM):
        await put(bus, slot, 2**448 - 1)
        assert await get(bus, slot) == 0


@test
async def a_write_while_busy_is_refused_and_the_interrupt_follows_done(dut):
    bus = await power_up(dut)
    product = await start_product(bus)
    for address in (Register.SCALAR, Register.RANDOM, Register.POINT_X, Register.POINT_Y):
        await bus.write(address, 0xFFFFFFFF, fails=True)
    await bus.write(Register.COMMAND, Command.XDH, fails=True)
    assert await bus.read(Register.POINT_X, fails=True) == 0
    assert await bus.read(Register.STATUS) == Status.BUSY | Status.REFUSED
    assert await idle(bus) == Status.DONE | Status.REFUSED
    assert await get(bus, Register.POINT_X) == product

    assert dut.irq.value == 0
    await bus.write(Register.IRQ_ENABLE, 1)
    await ClockCycles(bus.clock, 3)
    assert dut.irq.value == 1
    await bus.write(Register.STATUS, Status.DONE)
    assert await bus.read(Register.STATUS) == Status.REFUSED
    assert dut.irq.value == 0


@test
async def an_unknown_command_starts_nothing(dut):
    bus = await power_up(dut)
    absent = set(range(9)) - set(CONFIGURATION.commands)
    for command in (*absent, 0x100 | Command.XDH, 1 << 31 | Command.CLEAR):
        await bus.write(Register.COMMAND, command, fails=True)
        assert await bus.read(Register.STATUS) == Status.BAD_COMMAND
        await bus.write(Register.STATUS, Status.BAD_COMMAND)
    assert await bus.read(Register.STATUS) == 0


@test
async def an_unmapped_address_is_an_error(dut):
    bus = await power_up(dut)
    await bus.write(Register.POINT_X, 5)
    for address in (0x018, 0x020, 0x0FC, Register.POINT_X + 4 * CURVE.words, 0x380, 0x980, 0xFFC):
        await bus.write(address, 0xFFFFFFFF, fails=True)
        assert await bus.read(address, fails=True) == 0
    assert await get(bus, Register.POINT_X) == 5


@test
async def partial_writes_and_writes_to_constants_are_refused(dut):
    bus = await power_up(dut)
    await bus.write(Register.POINT_X, 0xFFFF, fails=True, size=2)
    await bus.write(Register.COMMAND, Command.XDH, fails=True, size=1)
    await bus.write(Register.VERSION, 0, fails=True)
    assert await bus.read(Register.POINT_X) == 0
    assert await bus.read(Register.STATUS) == Status.REFUSED


@test
async def a_reset_in_mid_operation_clears_everything(dut):
    bus = await power_up(dut)
    await bus.write(Register.IRQ_ENABLE, 1)
    for slot in (Register.SCALAR, Register.POINT_X, Register.POINT_Y):
        await put(bus, slot, random.getrandbits(CURVE.bits))
    await bus.write(Register.COMMAND, Command.XDH)
    await ClockCycles(bus.clock, 2 * CURVE.bits + 150)
    await reset(bus)
    assert await bus.read(Register.STATUS) == Status.BUSY
    assert await idle(bus) == 0
    assert (await bus.read(Register.IRQ_ENABLE), dut.irq.value) == (0, 0)
    assert (await get(bus, Register.POINT_X), await get(bus, Register.POINT_Y)) == (0, 0)
    product = await start_product(bus)
    assert await idle(bus) == Status.DONE
    assert await get(bus, Register.POINT_X) == product
