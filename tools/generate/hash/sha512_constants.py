"""SHA-512's constants, from their definition in FIPS 180-4."""

from tools.generate.listing import source_file

PRIMES = [n for n in range(2, 410) if all(n % d for d in range(2, n))]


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


def header() -> str:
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
