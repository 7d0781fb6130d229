"""OpenSSL's four algorithms on raw bytes, through `cryptography`: the other side of each check."""

from dataclasses import dataclass
from typing import Any

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import ed448, ed25519, x448, x25519


@dataclass(frozen=True)
class Algorithm:
    name: str
    key_bytes: int
    private_class: Any
    public_class: Any

    def public_key(self, secret: bytes) -> bytes:
        return bytes(self.private_class.from_private_bytes(secret).public_key().public_bytes_raw())


class Exchange(Algorithm):
    def agree(self, secret: bytes, peer: bytes) -> bytes:
        key = self.private_class.from_private_bytes(secret)
        return bytes(key.exchange(self.public_class.from_public_bytes(peer)))


class Signature(Algorithm):
    def sign(self, seed: bytes, message: bytes) -> bytes:
        return bytes(self.private_class.from_private_bytes(seed).sign(message))

    def accepts(self, signature: bytes, public_key: bytes, message: bytes) -> bool:
        try:
            self.public_class.from_public_bytes(public_key).verify(signature, message)
        except InvalidSignature:
            return False
        return True


X25519 = Exchange("x25519", 32, x25519.X25519PrivateKey, x25519.X25519PublicKey)
X448 = Exchange("x448", 56, x448.X448PrivateKey, x448.X448PublicKey)
ED25519 = Signature("ed25519", 32, ed25519.Ed25519PrivateKey, ed25519.Ed25519PublicKey)
ED448 = Signature("ed448", 57, ed448.Ed448PrivateKey, ed448.Ed448PublicKey)
EXCHANGES = (X25519, X448)
SIGNATURES = (ED25519, ED448)
