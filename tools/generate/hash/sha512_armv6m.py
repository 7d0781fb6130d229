"""SHA-512's compression function for ARMv6-M, on r0-r7 and r12: unrolled, or as small as can be."""

from collections.abc import Callable

from tools.generate.hash import sha512
from tools.generate.hash.sha512 import BLOCK, HIGH, LOW, Pair, Sigma, Term, slot
from tools.generate.listing import Function, source_file

VALUE, TOTAL, SPARE = ("r0", "r1"), ("r2", "r3"), ("r4", "r5")
WORDS, CONSTANTS, BLOCK_END = "r6", "r7", "r12"
NEXT_CONSTANT, CONSTANTS_END = "[sp, #64]", "[sp, #68]"


def source(small: bool) -> str:
    code = Function("rung_sha512_compress", sha512.CONTRACT)
    code.emit("movs r2, #160")
    code.emit("lsls r2, r2, #2")
    code.emit("adds r2, r2, r1")
    code.emit("push {r1, r2, r4-r7, lr}", "the next constant, and their end")
    code.emit("sub sp, #64", "a to h")
    code.emit("mov r1, sp")
    code.emit("add r7, sp, #64")
    code.label("0")
    code.emit("ldm r0!, {r2-r5}")
    code.emit("stm r1!, {r2-r5}")
    code.emit("cmp r1, r7")
    code.emit("bne 0b")
    _swap_bytes(code)

    code.remark("Sixteen rounds.")
    code.label("2")
    code.emit(f"ldr {CONSTANTS}, {NEXT_CONSTANT}")
    code.emit(f"mov {WORDS}, {BLOCK_END}")
    code.emit(f"subs {WORDS}, #128")
    code.label("3")
    for turn in range(1 if small else 4):
        _round(code, turn, moving=small)
    code.emit(f"cmp {WORDS}, {BLOCK_END}")
    if small:
        code.emit("bne 3b")
    else:
        _repeat_unless(code, "eq", "3b")
    code.emit(f"ldr r0, {CONSTANTS_END}")
    code.emit(f"cmp r0, {CONSTANTS}")
    code.emit("bne 4f")
    code.emit("b 6f")
    code.label("4")
    code.emit(f"str {CONSTANTS}, {NEXT_CONSTANT}")
    (_schedule_loop if small else _schedule_unrolled)(code)
    code.emit("b 2b")

    code.remark("Add a to h to the chaining value.")
    code.label("6")
    code.emit(f"subs r6, #{BLOCK + 128}")
    code.emit("mov r4, sp")
    code.emit("add r5, sp, #64")
    code.label("7")
    code.emit("ldm r4!, {r0, r1}")
    code.emit("ldr r2, [r6]")
    code.emit("ldr r3, [r6, #4]")
    _add(code, TOTAL, VALUE)
    code.emit("stm r6!, {r2, r3}")
    code.emit("cmp r4, r5")
    code.emit("bne 7b")
    code.emit("add sp, #72")
    code.emit("pop {r4-r7, pc}")
    title = "SHA-512 for RUNG_SMALL, on every Cortex-M" if small else "SHA-512 for ARMv6-M"
    return source_file(f"{title}, without r9.", code.text())


def _repeat_unless(code: Function, condition: str, label: str) -> None:
    """For a loop that is too long for a conditional branch."""
    code.emit(f"b{condition} 9f")
    code.emit(f"b {label}")
    code.label("9")


def _swap_bytes(code: Function) -> None:
    code.remark("The block is big-endian.")
    code.emit("movs r1, #128")
    code.emit("adds r1, r1, r0")
    code.emit(f"mov {BLOCK_END}, r1")
    code.label("1")
    code.emit("ldr r3, [r0]")
    code.emit("ldr r2, [r0, #4]")
    code.emit("rev r2, r2")
    code.emit("rev r3, r3")
    code.emit("stm r0!, {r2, r3}")
    code.emit("cmp r0, r1")
    code.emit("bne 1b")


def _round(code: Function, turn: int, moving: bool) -> None:
    """A `moving` round copies each variable to the next one's place, so that it can repeat."""

    def load(register: str, variable: str, half: int) -> None:
        code.emit(f"ldr {register}, {slot(variable, half, turn)}")
        if moving and variable not in "dh":
            code.emit(f"str {register}, {slot(chr(ord(variable) + 1), half)}")

    def load_pair(pair: Pair, variable: str) -> None:
        for half in (LOW, HIGH):
            load(pair[half], variable, half)

    def store_new(pair: Pair, variable: str) -> None:
        for half in (LOW, HIGH):
            place = slot(variable, half, 0 if moving else turn + 1)
            code.emit(f"str {pair[half]}, {place}", f"the new {variable}" * (half == LOW))

    def add_bitwise(name: str, variables: str, mix: Callable[[str], list[str]]) -> None:
        """Only the additions touch the carry."""
        for half, add in ((LOW, "adds"), (HIGH, "adcs")):
            load("r5", variables[2], half)
            load("r4", variables[1], half)
            load(VALUE[half], variables[0], half)
            for instruction in mix(VALUE[half]):
                code.emit(instruction)
            code.emit(f"{add} {TOTAL[half]}, r4", name * (half == LOW))

    load_pair(TOTAL, "h")
    add_bitwise("Ch(e, f, g)", "efg", lambda e: ["eors r4, r5", f"ands r4, {e}", "eors r4, r5"])
    _add_sigma(code, sha512.SIGMA_E)
    for pointer in (CONSTANTS, WORDS):
        code.emit(f"ldm {pointer}!, {{r0, r1}}")
        _add(code, TOTAL, VALUE)
    load_pair(VALUE, "d")
    _add(code, VALUE, TOTAL)
    store_new(VALUE, "e")
    add_bitwise(
        "Maj(a, b, c)",
        "abc",
        lambda a: ["eors r5, r4", f"eors r4, {a}", "bics r4, r5", f"eors r4, {a}"],
    )
    _add_sigma(code, sha512.SIGMA_A)
    store_new(TOTAL, "a")
    code.raw("")


def _schedule_unrolled(code: Function) -> None:
    code.remark(
        "The next sixteen words, in place, eight at a time: r6 points at the half that is "
        "replaced, and r7 at the other."
    )
    code.emit("subs r6, #64")
    code.emit("mov r7, r6")
    code.emit("subs r6, #64")

    def move(operation: str, pair: Pair, index: int) -> None:
        pointer, place = "r7" if index & 8 else "r6", 8 * (index % 8)
        for half in (LOW, HIGH):
            code.emit(f"{operation} {pair[half]}, [{pointer}, #{place + 4 * half}]")

    code.label("5")
    for i in range(8):
        move("ldr", TOTAL, i)
        move("ldr", VALUE, i + 9)
        _add(code, TOTAL, VALUE)
        for distance, sigma in ((1, sha512.SIGMA_FAR), (14, sha512.SIGMA_NEAR)):
            move("ldr", VALUE, i + distance)
            _add_sigma(code, sigma)
        move("str", TOTAL, i)
        code.raw("")
    code.emit("mov r0, r6")
    code.emit("mov r6, r7")
    code.emit("mov r7, r0")
    code.emit("cmp r6, r7")
    _repeat_unless(code, "lo", "5b")


def _schedule_loop(code: Function) -> None:
    code.remark("The next sixteen words, in place: r7 is t mod 16.")
    code.emit("subs r6, #128")
    code.emit("movs r7, #0")

    def load(distance: int) -> None:
        code.emit(f"{'adds' if distance > 0 else 'subs'} r0, r7, #{abs(distance)}")
        code.emit("lsls r0, r0, #28")
        code.emit("lsrs r0, r0, #25")
        code.emit("adds r0, r0, r6")
        code.emit("ldm r0, {r0, r1}")

    code.label("5")
    code.emit("lsls r2, r7, #3")
    code.emit("adds r2, r2, r6")
    code.emit("ldm r2, {r2, r3}")
    load(-7)
    _add(code, TOTAL, VALUE)
    for distance, sigma in ((1, sha512.SIGMA_FAR), (-2, sha512.SIGMA_NEAR)):
        load(distance)
        _add_sigma(code, sigma)
    code.emit("lsls r0, r7, #3")
    code.emit("adds r0, r0, r6")
    code.emit("stm r0!, {r2, r3}")
    code.emit("adds r7, #1")
    code.emit("cmp r7, #16")
    code.emit("bne 5b")


def _add(code: Function, total: Pair, other: Pair) -> None:
    code.emit(f"adds {total[LOW]}, {other[LOW]}")
    code.emit(f"adcs {total[HIGH]}, {other[HIGH]}")


def _add_sigma(code: Function, sigma: Sigma) -> None:
    """TOTAL += sigma(VALUE). Clobbers VALUE and SPARE."""

    def shift(out: str, term: Term, comment: str = "") -> None:
        code.emit(f"{term.direction}s {out}, {VALUE[term.half]}, #{term.amount}", comment)

    def mix(out: str, terms: list[Term], scratch: str) -> None:
        for term in terms:
            shift(scratch, term)
            code.emit(f"eors {out}, {scratch}")

    first, *others = sigma.terms(LOW)
    shift(SPARE[LOW], first, sigma.name)
    mix(SPARE[LOW], others, SPARE[HIGH])

    # No register is free now. The terms of one input half go first, by shifting it further and
    # further in place; a term that goes the other way starts the result.
    own = sorted((t for t in sigma.terms(HIGH) if t.half == HIGH), key=lambda term: term.amount)
    directions = [term.direction for term in own]
    first, *others = sorted(own, key=lambda term: directions.count(term.direction))
    shift(SPARE[HIGH], first)
    steps = [b.amount - a for a, b in zip([0, others[0].amount], others, strict=True)]
    mix(SPARE[HIGH], [Term(HIGH, others[0].direction, step) for step in steps], VALUE[HIGH])
    mix(SPARE[HIGH], [term for term in sigma.terms(HIGH) if term.half == LOW], VALUE[HIGH])
    _add(code, TOTAL, SPARE)
