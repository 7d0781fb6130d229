"""A simulated core, reached through its registers or through the C driver."""

import ctypes
from collections.abc import Callable
from ctypes import CFUNCTYPE, c_bool, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from enum import IntEnum, IntFlag
from pathlib import Path

from tools.errors import RungError
from tools.fpga import sources, verilator
from tools.fpga.configurations import Configuration
from tools.fpga.isa import Command


class Register(IntEnum):
    ID = 0x000
    VERSION = 0x004
    FEATURES = 0x008
    COMMAND = 0x00C
    STATUS = 0x010
    IRQ_ENABLE = 0x014
    SCALAR = 0x100
    RANDOM = 0x140
    POINT_X = 0x180
    POINT_Y = 0x1C0


class Status(IntFlag):
    BUSY = 1
    DONE = 2
    ZERO = 4
    NOT_ON_CURVE = 8
    BAD_COMMAND = 16
    REFUSED = 32


Read = CFUNCTYPE(c_uint32, c_void_p, c_uint32)
Write = CFUNCTYPE(None, c_void_p, c_uint32, c_uint32)
Random = CFUNCTYPE(c_int, c_void_p, c_void_p, c_size_t)
LONGEST_COMMAND = 2_000_000


class Device(ctypes.Structure):
    """The driver's `rung_fpga`."""

    _fields_ = (
        ("base", c_void_p),
        ("read", Read),
        ("write", Write),
        ("context", c_void_p),
        ("max_polls", c_uint32),
        ("random", Random),
        ("random_context", c_void_p),
    )


def constant_generator(value: bytes, status: int = 0) -> Callable[..., int]:
    def generate(_context: int, out: int, length: int) -> int:
        ctypes.memmove(out, value.ljust(length, b"\0"), length)
        return status

    return Random(generate)


class Model:
    """Powers up with random contents and is reset once."""

    def __init__(self, configuration: Configuration, library: Path | None = None, seed: int = 1):
        name = configuration.name
        library = library or verilator.build(name, f"rung_core_{name}", sources.core(configuration))
        self.configuration = configuration
        self.curve = configuration.engine.curve
        self.size = 4 * self.curve.words
        self.library = ctypes.CDLL(str(library))
        for function, result, arguments in (
            ("new", c_void_p, [c_int]),
            ("reset", None, [c_void_p, c_uint64]),
            ("run", None, [c_void_p, c_uint64]),
            ("read", c_uint32, [c_void_p, c_uint32]),
            ("write", None, [c_void_p, c_uint32, c_uint32]),
            ("error", c_bool, [c_void_p]),
            ("command_cycles", c_uint64, [c_void_p]),
            ("state", c_void_p, [c_void_p]),
            ("state_size", c_size_t, [c_void_p]),
        ):
            call = getattr(self.library, f"model_{function}")
            call.restype, call.argtypes = result, arguments
        self._handle = self.library.model_new(seed)
        self.write(Register.IRQ_ENABLE, 1)
        self.wait()

    def reset(self) -> None:
        self.hold_in_reset(1)
        self.write(Register.IRQ_ENABLE, 1)

    def hold_in_reset(self, cycles: int) -> None:
        """Returns before the core has seen the release."""
        self.library.model_reset(self._handle, cycles)

    def run(self, cycles: int) -> None:
        self.library.model_run(self._handle, cycles)

    def read(self, address: int) -> int:
        return int(self.library.model_read(self._handle, address))

    def write(self, address: int, value: int) -> None:
        self.library.model_write(self._handle, address, value)

    @property
    def bus_error(self) -> bool:
        return bool(self.library.model_error(self._handle))

    @property
    def command_cycles(self) -> int:
        """From the write of the last command that finished to its interrupt."""
        return int(self.library.model_command_cycles(self._handle))

    def state(self) -> bytes:
        """Every flip-flop, memory and wire."""
        size = self.library.model_state_size(self._handle)
        return ctypes.string_at(self.library.model_state(self._handle), size)

    def wait(self) -> Status:
        for _ in range(LONGEST_COMMAND // 100):
            status = Status(self.read(Register.STATUS))
            if Status.BUSY not in status:
                return status
            self.run(100)
        raise RungError(f"{self.configuration.name} never became idle")

    def put(self, slot: Register, value: int) -> None:
        for offset in range(0, self.size, 4):
            self.write(slot + offset, value >> 8 * offset & 0xFFFFFFFF)

    def get(self, slot: Register) -> int:
        return sum(self.read(slot + offset) << 8 * offset for offset in range(0, self.size, 4))

    def start(self, command: Command, **operands: int) -> None:
        self.wait()
        for slot, value in operands.items():
            self.put(Register[slot.upper()], value)
        self.write(Register.COMMAND, command)

    def device(self) -> Device:
        read = ctypes.cast(self.library.model_read, Read)
        write = ctypes.cast(self.library.model_write, Write)
        return Device(read=read, write=write, context=self._handle)

    def call(
        self, function: str, scalar: int, point: tuple[int, ...], device: Device | None = None
    ) -> tuple[int, tuple[int, ...]]:
        """What `rung_fpga_<function>` returns, and its output, which overwrites the point."""
        size = 56 if function == "x448" else 32
        encoded = b"".join(coordinate.to_bytes(size, "little") for coordinate in point)
        buffer = ctypes.create_string_buffer(encoded, len(encoded))
        result = getattr(self.library, f"rung_fpga_{function}")(
            buffer, scalar.to_bytes(size, "little"), buffer, ctypes.byref(device or self.device())
        )
        parts = (buffer.raw[n : n + size] for n in range(0, len(encoded), size))
        return result, tuple(int.from_bytes(part, "little") for part in parts)
