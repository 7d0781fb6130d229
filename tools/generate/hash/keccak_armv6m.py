"""Keccak-f[1600] for ARMv6-M, on r0-r7 and r12: one round, in a loop.

Taking the parities also copies the state to the stack, where every word is in reach of one load.
"""

from tools.generate.hash import keccak
from tools.generate.hash.keccak import EVEN, ODD, STATE_BYTES, Word
from tools.generate.listing import Function, source_file

WORK = ["r1", "r2", "r3", "r4", "r5"]
THETA = STATE_BYTES  # offsets in the frame, after the copy of the state
POINTERS = THETA + 40
HALF_BYTES = STATE_BYTES // 2


def source() -> str:
    code = Function("rung_keccak_rounds", keccak.CONTRACT)
    code.emit("movs r2, #192")
    code.emit("adds r2, r2, r1")
    code.emit("mov r12, r2", "the end of the constants")
    code.emit("push {r1, r4-r7, lr}", "the next constant")
    code.emit(f"sub sp, #{POINTERS}", "a state, and theta's words")
    code.label("1")
    _parities(code)
    _theta(code)
    code.emit(f"subs r0, #{HALF_BYTES}")
    for half in (ODD, EVEN):
        for y in range(5):
            _row(code, y, half)
        if half == ODD:
            code.emit(f"subs r0, #{HALF_BYTES}")
    code.raw("")
    code.emit(f"ldr r1, [sp, #{POINTERS}]")
    code.emit("adds r1, #8")
    code.emit(f"str r1, [sp, #{POINTERS}]")
    code.emit("cmp r1, r12")
    code.emit("beq 2f")
    code.emit("b 1b")
    code.label("2")
    code.emit(f"add sp, #{POINTERS + 4}")
    code.emit("pop {r4-r7, pc}")
    return source_file("Keccak-f[1600] for ARMv6-M, without r9.", code.text())


def _slot(x: int, half: int) -> str:
    return f"[sp, #{THETA + 20 * half + 4 * (x % 5)}]"


def _parities(code: Function) -> None:
    code.remark("The parity of each column waits where its right neighbour's theta word will go.")
    code.emit("mov r6, sp")
    for half in (EVEN, ODD):
        for x in range(5):
            code.emit("ldm r0!, {r1-r5}")
            code.emit("stm r6!, {r1-r5}")
            for register in WORK[1:]:
                code.emit(f"eors r1, {register}")
            code.emit(f"str r1, {_slot(x + 1, half)}")


def _theta(code: Function) -> None:
    """Each theta word joins two parities, and each parity serves two words: one ring of ten."""
    code.remark("Theta: each parity, XOR the one two columns on, turned by one bit.")
    code.emit("movs r7, #31")
    code.emit(f"ldr r3, {_slot(1, EVEN)}")
    left = "r3"
    for step in range(10):
        x, half = 2 * step + 1, step % 2
        right = "r3" if step == 9 else ("r1", "r2")[half]
        if step < 9:
            code.emit(f"ldr {right}, {_slot(x + 2, 1 - half)}")
        if half == EVEN:
            code.emit(f"mov r4, {right}")
            code.emit("rors r4, r7")
            code.emit(f"eors r4, {left}")
        else:
            code.emit(f"eors {left}, {right}")
        code.emit(f"str {left if half == ODD else 'r4'}, {_slot(x, half)}")
        left = right


def _row(code: Function, y: int, half: int) -> None:
    code.remark(f"Theta, rho, pi and chi for the {('even', 'odd')[half]} bits of row {y}.")
    for x, register in enumerate(WORK):
        origin, rotation = keccak.origin(Word(x, y, half))
        code.emit(f"ldr {register}, [sp, #{origin.offset}]")
        code.emit(f"ldr r6, {_slot(origin.x, origin.half)}")
        code.emit(f"eors {register}, r6")
        if rotation:
            code.emit(f"movs r6, #{32 - rotation}")
            code.emit(f"rors {register}, r6")
    for x in (4, 3, 2, 1, 0):
        # Going down, the last three results overwrite an input that nothing reads again.
        near, far = WORK[(x + 1) % 5], WORK[(x + 2) % 5]
        out = far if x <= 2 else "r6"
        if out != far:
            code.emit(f"mov {out}, {far}")
        code.emit(f"bics {out}, {near}")
        code.emit(f"eors {out}, {WORK[x]}")
        if (x, y) == (0, 0):
            code.emit(f"ldr r7, [sp, #{POINTERS}]")
            code.emit(f"ldr r7, [r7, #{4 * half}]")
            code.emit(f"eors {out}, r7", "iota")
        code.emit(f"str {out}, [r0, #{Word(x, y, EVEN).offset}]")
