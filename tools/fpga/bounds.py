"""Proves by interval analysis that the serial engine's microcode overflows nothing.

It follows every path through the assembled program, step by step, with a range for each limb of
each register, until the ranges stop growing. So it covers every input and every scalar.
"""

from dataclasses import dataclass, field

from tools.errors import RungError
from tools.fpga.assembler import Program
from tools.fpga.isa import REGISTERS, SWAP, Command, Control, Operation
from tools.fpga.serial import SerialEngine
from tools.fpga.steps import A, B, Step


class BoundError(RungError):
    """Something may overflow, or a carry is dropped."""


@dataclass(frozen=True)
class Range:
    low: int
    high: int

    def __add__(self, other: "Range") -> "Range":
        return Range(self.low + other.low, self.high + other.high)

    def __mul__(self, other: "Range") -> "Range":
        ends = [a * b for a in (self.low, self.high) for b in (other.low, other.high)]
        return Range(min(ends), max(ends))

    def __rshift__(self, bits: int) -> "Range":
        return Range(self.low >> bits, self.high >> bits)

    def __or__(self, other: "Range") -> "Range":
        return Range(min(self.low, other.low), max(self.high, other.high))

    @property
    def bits(self) -> int:
        """As a signed number."""
        return max(self.high, ~self.low, 0).bit_length() + 1


def exactly(value: int) -> Range:
    return Range(value, value)


ZERO = exactly(0)
Element = tuple[Range, ...]
State = tuple[Element, ...]  # the registers, then the wrapped carry as an element of one limb
WRAP = REGISTERS


def check(engine: SerialEngine, program: Program) -> dict[str, tuple[int, int]]:
    """For each part of the datapath, the bits that it needs and the bits that it has."""
    analysis = _Analysis(engine)
    # Every command starts after a wipe.
    wiped: State = (*[(ZERO,) * engine.radix.limbs] * REGISTERS, (ZERO,))
    entries = {program.labels.get(command.label) for command in Command}
    states = {entry: wiped for entry in entries if entry is not None}
    pending = set(states)
    while pending:
        address = min(pending)
        pending.remove(address)
        instruction, state = program.instructions[address], states[address]
        if instruction.operation:
            analysis.place = f"instruction {address} ({engine.describe(instruction.operation)})"
            state = analysis.run(instruction.operation, state)
        if instruction.control == Control.SELECT:
            other = [state[n ^ SWAP if n < program.swapped else n] for n in range(len(state))]
            state = _join(state, tuple(other))
        for following in program.successors(address):
            joined = _join(state, states.get(following, state))
            if joined != states.get(following):
                states[following] = joined
                pending.add(following)
    return analysis.usage


def _join(first: State, second: State) -> State:
    return tuple(
        a if a == b else tuple(x | y for x, y in zip(a, b, strict=True))
        for a, b in zip(first, second, strict=True)
    )


@dataclass
class _Analysis:
    engine: SerialEngine
    place: str = ""
    usage: dict[str, tuple[int, int]] = field(default_factory=dict)

    def fit(self, part: str, value: Range, bits: int) -> Range:
        if value.bits > bits:
            raise BoundError(f"{self.place}: the {part} needs {value.bits} bits and has {bits}")
        self.usage[part] = max((value.bits, bits), self.usage.get(part, (0, 0)))
        return value

    def run(self, operation: Operation, state: State) -> State:
        engine, radix = self.engine, self.engine.radix
        if operation.result is None:
            return state
        exact_limb = Range(0, 2**radix.width - 1)
        result = [exact_limb] * radix.limbs
        (wrap,) = state[WRAP]
        if operation.kind != "load":
            result = list(state[operation.result])
            a, b = (self.operand(operation, state, n) for n in range(2))
            total = ZERO
            low_unsaved = carry_unsaved = False
            for step in engine.routines[operation.kind]:
                if not step.keep and (low_unsaved or (carry_unsaved and not step.shift)):
                    raise BoundError(f"{self.place}: a step drops part of the accumulator")
                total = total if step.keep else total >> radix.width if step.shift else ZERO
                term = wrap if step.inject else self.product(step, a, b, result, operation.constant)
                total += term
                # The high half lags by its pending carry.
                self.fit("accumulator", total + Range(-(2**radix.width), 0), engine.sum_bits)
                if step.capture:
                    wrap = (total >> radix.width) * exactly(radix.fold)
                    self.fit("wrapped carry", wrap, engine.sum_bits - radix.width)
                if step.emit:
                    limb = total if step.whole else exact_limb
                    result[step.a_limb] = self.fit("limb", limb, engine.stored_bits)
                low_unsaved, carry_unsaved = not step.emit, not (step.capture or step.whole)
            if low_unsaved or carry_unsaved:
                raise BoundError(f"{self.place}: the last step leaves a carry in the accumulator")
            written = {step.a_limb for step in engine.routines[operation.kind] if step.emit}
            if len(written) != radix.limbs:
                raise BoundError(f"{self.place}: no step writes one of the limbs")
        before, after = state[: operation.result], state[operation.result + 1 : WRAP]
        return (*before, tuple(result), *after, (wrap,))

    def operand(self, operation: Operation, state: State, which: int) -> Element:
        nothing = (ZERO,) * self.engine.radix.limbs
        even, odd = (nothing if s is None else state[s] for s in operation.sources[2 * which :][:2])
        sign = exactly(-1 if operation.subtracts[which] else 1)
        return tuple(
            self.fit("pre-adder", x + y * sign, self.engine.stored_bits + 1)
            for x, y in zip(even, odd, strict=True)
        )

    def product(
        self, step: Step, a: Element, b: Element, result: list[Range], constant: int
    ) -> Range:
        left = {A.OPERAND: a[step.a_limb], A.RESULT: result[step.a_limb], A.ONE: exactly(1)}
        right = {B.OPERAND: b[step.b_limb], B.CONSTANT: exactly(constant), B.ONE: exactly(1)}
        doubled = left.get(step.a, ZERO) * exactly(2 if step.double else 1)
        scaled = right.get(step.b, ZERO) * exactly(self.engine.radix.scale if step.scale else 1)
        self.fit("multiplier", doubled, self.engine.a_bits)
        self.fit("multiplicand", scaled, self.engine.b_bits)
        return doubled * scaled
