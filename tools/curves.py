"""The two curves' constants, from RFC 7748 and RFC 8032."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Curve:
    name: str
    p: int
    order: int  # L, of the prime-order subgroup
    cofactor: int
    montgomery_a: int
    base_u: int

    @property
    def bits(self) -> int:
        return self.p.bit_length()

    @property
    def words(self) -> int:
        return (self.bits + 31) // 32

    @property
    def a24(self) -> int:
        """(A + 2) / 4, for a doubling that starts from BB."""
        return (self.montgomery_a + 2) // 4


CURVE25519 = Curve(
    name="25519",
    p=2**255 - 19,
    order=2**252 + 0x14DEF9DEA2F79CD65812631A5CF5D3ED,
    cofactor=8,
    montgomery_a=486662,
    base_u=9,
)
CURVE448 = Curve(
    name="448",
    p=2**448 - 2**224 - 1,
    order=2**446 - 0x8335DC163BB124B65129C96FDE933D8D723A70AADC873D6D54A7BB0D,
    cofactor=4,
    montgomery_a=156326,
    base_u=5,
)
CURVES = (CURVE25519, CURVE448)
