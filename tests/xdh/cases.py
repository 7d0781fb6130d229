"""A big-integer X function, and the hard inputs that it builds."""

import functools
import random

from tools.curves import CURVE25519


def size(curve):
    return 4 * curve.words


def encode(curve, value):
    return value.to_bytes(size(curve), "little")


def clamp(curve, secret):
    top = 2 ** (curve.bits - 1)
    return int.from_bytes(secret, "little") % top & -curve.cofactor | top


def multiply(curve, k, u):
    """The u-coordinate of k times a point, or 0 for the identity. RFC 7748, section 5."""
    p, a24 = curve.p, (curve.montgomery_a - 2) // 4
    points = [(1, 0), (u, 1)]
    for bit in map(int, f"{k:b}"):
        (x2, z2), (x3, z3) = points[bit], points[1 - bit]
        aa, bb = (x2 + z2) ** 2 % p, (x2 - z2) ** 2 % p
        da, cb = (x3 - z3) * (x2 + z2) % p, (x3 + z3) * (x2 - z2) % p
        points[bit] = aa * bb % p, (aa - bb) * (aa + a24 * (aa - bb)) % p
        points[1 - bit] = (da + cb) ** 2 % p, u * (da - cb) ** 2 % p
    x, z = points[0]
    return x * pow(z, p - 2, p) % p


def agree(curve, secret, peer):
    u = int.from_bytes(peer, "little") % 2**curve.bits
    return encode(curve, multiply(curve, clamp(curve, secret), u))


def on_twist(curve, u):
    return pow(u**3 + curve.montgomery_a * u**2 + u, curve.p // 2, curve.p) == curve.p - 1


def low_order(curve):
    """Every encoding of a point of small order, on the curve or its twist."""
    values = {0, 1, curve.p - 1}
    for u in range(2, 40):
        if not on_twist(curve, u):
            values.add(multiply(curve, curve.order, u))
    values |= {value + curve.p for value in values if value + curve.p < 2**curve.bits}
    if curve is CURVE25519:
        values |= {value + 2**255 for value in values}
    return sorted(values)


def _peers_that_give(curve, secret, results):
    """Peers for which the shared key is one of `results`: those of prime order can be reached."""
    twist_order = (2 * curve.p + 2 - curve.cofactor * curve.order) // 4
    for result in results:
        order = twist_order if on_twist(curve, result) else curve.order
        peer = multiply(curve, pow(clamp(curve, secret), -1, order), result)
        if multiply(curve, clamp(curve, secret), peer) == result:
            yield peer


@functools.cache
def hard_cases(curve):
    """(secret, peer, shared) by kind. An all-zero shared key is an error."""
    source, p, n = random.Random(7748), curve.p, size(curve)
    secret, whole = source.randbytes(n), 2 ** (8 * n)
    words = (0, 1, 2**31, 2**32 - 1)
    peers = {
        "small u": range(2, 8),
        "u near p, and non-canonical": [p + step for step in (-3, -2, 2, 5, 18)],
        "largest u, and its top bit": [whole - 1, whole // 2 - 1, whole // 2 + curve.base_u],
        "low order": low_order(curve),
        "extreme words": [
            sum(source.choice(words) << 32 * i for i in range(curve.words)) for _ in range(4)
        ],
        "twist": [u for u in (source.randrange(p) for _ in range(8)) if on_twist(curve, u)],
        "result next to 0": list(_peers_that_give(curve, secret, range(2, 19))),
        "result next to p": list(_peers_that_give(curve, secret, range(p - 18, p - 1))),
    }
    cases = {kind: [(secret, encode(curve, u)) for u in values] for kind, values in peers.items()}
    secrets = [bytes(n), b"\xff" * n, b"\x55" * n, encode(curve, 4 * curve.order)]
    cases["extreme scalar"] = [(each, encode(curve, curve.base_u)) for each in secrets]
    assert all(cases.values())
    return {kind: [(k, u, agree(curve, k, u)) for k, u in inputs] for kind, inputs in cases.items()}
