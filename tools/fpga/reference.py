"""RFC 7748's function on Python integers, sharing nothing with the microcode."""

from tools.curves import Curve


def xdh(curve: Curve, scalar: int, u: int) -> int:
    clamped = scalar % 2**curve.bits & -curve.cofactor | 1 << curve.bits - 1
    return ladder(curve, clamped, u % 2**curve.bits)


def ladder(curve: Curve, scalar: int, u: int) -> int:
    p, a24 = curve.p, (curve.montgomery_a - 2) // 4
    low, high = (1, 0), (u, 1)
    for position in reversed(range(scalar.bit_length())):
        bit = scalar >> position & 1
        (x, z), (other_x, other_z) = (high, low) if bit else (low, high)
        plus, minus = (x + z) ** 2, (x - z) ** 2
        doubled = plus * minus % p, (plus - minus) * (plus + a24 * (plus - minus)) % p
        added = (x * other_x - z * other_z) ** 2 % p, u * (x * other_z - z * other_x) ** 2 % p
        low, high = (added, doubled) if bit else (doubled, added)
    return low[0] * pow(low[1], p - 2, p) % p
