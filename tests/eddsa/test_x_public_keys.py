"""X25519 and X448 public keys, which come from the signatures' comb."""

from tests.eddsa.runners import runner
from tools.emulate.meter import Inside


def derive(scheme, target, *arguments, misalign=0):
    function = f"rung_x{scheme.curve.name}_public_key"
    return runner(target).call(function, *arguments, misalign=misalign, junk=1).buffers[0]


def test_against_openssl(scheme, target, rng):
    size = 4 * scheme.curve.words
    secrets = [b"\xff" * size, bytes(size), b"\x55" * size, b"\xaa" * size]
    secrets += [rng.randbytes(size) for _ in range(60)]
    for index, secret in enumerate(target.some(secrets)):
        public = derive(scheme, target, b"\xee" * size, secret, misalign=index % 4)
        assert public == scheme.exchange.public_key(secret)


def test_secrets_at_a_multiple_of_the_order(scheme, target):
    """Only X448 has a clamped secret whose point is the identity."""
    curve, size = scheme.curve, 4 * scheme.curve.words
    for nudge in 0, -curve.cofactor, curve.cofactor:
        value = 4 * curve.order + nudge
        secret = value.to_bytes(size, "little")
        is_identity = scheme.clamp(value) % curve.order == 0
        expected = bytes(size) if is_identity else scheme.exchange.public_key(secret)
        assert derive(scheme, target, b"\xee" * size, secret) == expected


def test_the_key_may_overlap_its_secret(scheme, target, rng):
    size = 4 * scheme.curve.words
    memory = rng.randbytes(size + 3)
    assert derive(scheme, target, memory, Inside(3))[:size] == scheme.exchange.public_key(
        memory[3:]
    )
