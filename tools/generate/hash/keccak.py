"""Keccak-f[1600] from its definition in FIPS 202, on bit-interleaved lanes.

A lane is two words, of its even bits and of its odd bits, so a rotation of the lane is one of each
word. Rotations here are to the left.
"""

from typing import NamedTuple

from tools.generate.listing import source_file

EVEN, ODD = 0, 1
RATE_LANES = 17
STATE_BYTES = 200
CONTRACT = (
    "void rung_keccak_rounds(uint64_t lanes[25], const uint32_t constants[48])\n"
    "All 24 rounds, on words laid out as tables.h describes."
)


class Word(NamedTuple):
    x: int
    y: int
    half: int

    @property
    def offset(self) -> int:
        """In bytes. Each half of a column is contiguous."""
        return 4 * (25 * self.half + 5 * self.x + self.y)


def _rho_offsets() -> dict[tuple[int, int], int]:
    offsets, (x, y) = {(0, 0): 0}, (1, 0)
    for t in range(24):
        offsets[x, y] = (t + 1) * (t + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return offsets


RHO = _rho_offsets()


def rotated(half: int, count: int) -> tuple[int, int]:
    """This half of a lane rotated by `count` is which half of the lane, rotated how far?"""
    return half ^ count & 1, (count + 1 - half) // 2 % 32


def origin(word: Word) -> tuple[Word, int]:
    """The word that rho and pi move here, and its rotation."""
    x, y = (word.x + 3 * word.y) % 5, word.x
    half, rotation = rotated(word.half, RHO[x, y])
    return Word(x, y, half), rotation


def round_constants() -> list[int]:
    """The even and the odd word of each round's constant."""
    words, lfsr = [], 1
    for _ in range(24):
        halves = [0, 0]
        for bit in (2**j - 1 for j in range(7)):
            halves[bit % 2] |= (lfsr & 1) << bit // 2
            lfsr = lfsr << 1 ^ (0x171 if lfsr & 0x80 else 0)
        words += halves
    return words


def tables_header() -> str:
    constants = [f"0x{word:08X}," for word in round_constants()]
    places = []
    for lane in range(RATE_LANES):
        even, odd = (Word(lane % 5, lane // 5, half) for half in (EVEN, ODD))
        places.append(f"{{{even.offset // 4:2}, {origin(even)[1]:2}, {origin(odd)[1]:2}}},")

    def rows(items: list[str], length: int) -> str:
        return "".join(
            f"    {' '.join(items[i : i + length])}\n" for i in range(0, len(items), length)
        )

    return source_file(
        "Tables for Keccak-f[1600] on bit-interleaved lanes.",
        "/* clang-format off */\n"
        "/* The even bits and the odd bits of each round's constant. */\n"
        f"static const uint32_t rung_keccak_constants[48] = {{\n{rows(constants, 8)}}};\n",
        "/* The word that holds each lane's even bits; its odd bits are 25 words on.\n"
        " * The ARMv7-M code keeps both words rotated right, by the two counts. */\n"
        "static const struct {\n  uint8_t word, even_rotation, odd_rotation;\n"
        f"}} rung_keccak_places[{RATE_LANES}] = {{\n{rows(places, 5)}}};\n"
        "/* clang-format on */\n",
    )
