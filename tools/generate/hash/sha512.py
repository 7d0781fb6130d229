"""SHA-512's constants and mixing functions, from their definitions in FIPS 180-4."""

from dataclasses import dataclass

from tools.generate.listing import source_file

PRIMES = [n for n in range(2, 410) if all(n % d for d in range(2, n))]
BLOCK = 64  # its offset in rung_sha512_state, after the chaining value
CONTRACT = (
    "void rung_sha512_compress(rung_sha512_state *state, const uint64_t constants[80])\n"
    "Mixes the state's block into its chaining value, and leaves the block overwritten."
)
LOW, HIGH = 0, 1

Pair = tuple[str, str]  # the registers of a 64-bit value's low and high half


@dataclass(frozen=True)
class Term:
    half: int
    direction: str  # "lsl" or "lsr"
    amount: int


@dataclass(frozen=True)
class Sigma:
    """The XOR of a 64-bit value's right rotations, and perhaps of a right shift."""

    name: str
    rotations: tuple[int, ...]
    shift: int = 0

    def terms(self, half: int) -> list[Term]:
        """The shifted input halves whose XOR is this half of the result."""
        terms = []
        for rotation in self.rotations:
            source, amount = half ^ rotation // 32, rotation % 32
            terms += [Term(source, "lsr", amount), Term(1 - source, "lsl", 32 - amount)]
        if self.shift:
            terms.append(Term(half, "lsr", self.shift))
            terms += [Term(HIGH, "lsl", 32 - self.shift)] if half == LOW else []
        return terms


SIGMA_A = Sigma("Sigma0(a)", (28, 34, 39))
SIGMA_E = Sigma("Sigma1(e)", (14, 18, 41))
SIGMA_FAR = Sigma("sigma0(W[t - 15])", (1, 8), 7)
SIGMA_NEAR = Sigma("sigma1(W[t - 2])", (19, 61), 6)


def slot(variable: str, half: int, turn: int = 0) -> str:
    """Where a working variable lives after `turn` rounds.

    a to d and e to h each turn in a ring of four, so that a round moves none of them.
    """
    ring, place = divmod("abcdefgh".index(variable), 4)
    return f"[sp, #{32 * ring + 8 * ((place - turn) % 4) + 4 * half}]"


def _fraction_of_root(number: int, degree: int) -> int:
    """The first 64 bits after the point."""
    root = 0
    for bit in reversed(range(68)):
        if (root | 1 << bit) ** degree <= number << 64 * degree:
            root |= 1 << bit
    return root % 2**64


def _table(declaration: str, values: list[int]) -> str:
    rows = (values[i : i + 4] for i in range(0, len(values), 4))
    lines = "".join("    " + " ".join(f"0x{value:016X}," for value in row) + "\n" for row in rows)
    return f"{declaration}[{len(values)}] = {{\n{lines}}};\n"


def constants_header() -> str:
    return source_file(
        "SHA-512's constants: the fractions of the square and cube roots of the first primes.",
        _table(
            "static const uint64_t rung_sha512_initial",
            [_fraction_of_root(prime, 2) for prime in PRIMES[:8]],
        ),
        _table(
            "static const uint64_t rung_sha512_round_constants",
            [_fraction_of_root(prime, 3) for prime in PRIMES],
        ),
    )
