"""What is measured: each public call, its inputs, and how its result is checked."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from tools.emulate.meter import Argument, Call, Meter
from tools.openssl import EXCHANGES, SIGNATURES, Exchange, Signature

MESSAGE_BYTES, LONG_MESSAGE_BYTES = 64, 64 * 1024
KEY_SPACE = 1024  # room for any library's signing key
OMIT_SCALAR_BLINDING = 2
NO_OPTIONS = [0, 0, 0]
VARIABLE_TIME_SAMPLES = 8

# A library under test: gives a meter whose image holds this function and what it needs.
Linker = Callable[[str], Meter]


@dataclass(frozen=True)
class Inputs:
    random: Random
    link: Linker
    message: bytes


Case = tuple[list[Argument], Callable[[Call], bool]]


@dataclass(frozen=True)
class Operation:
    name: str
    function: str
    case: Callable[[Inputs], Case]
    samples: int = 1
    message_bytes: int = MESSAGE_BYTES

    def hardened(self, name: str = "", omit: int = 0) -> "Operation":
        def case(inputs: Inputs) -> Case:
            arguments, is_right = self.case(inputs)
            return [*arguments, inputs.random.randrange(1, 2**32), omit], is_right

        return Operation(name or f"{self.name}_hardened", f"probe_{self.name}_hardened", case)

    def with_options(self) -> "Operation":
        def case(inputs: Inputs) -> Case:
            arguments, is_right = self.case(inputs)
            return [*arguments, NO_OPTIONS], is_right

        return replace(self, name=f"{self.name}_ex", function=f"{self.function}_ex", case=case)

    def long(self) -> "Operation":
        return replace(self, name=f"{self.name}_long", samples=1, message_bytes=LONG_MESSAGE_BYTES)


def _succeeds(call: Call) -> bool:
    return call.result == 0


def _agree(exchange: Exchange, inputs: Inputs) -> Case:
    secret = inputs.random.randbytes(exchange.key_bytes)
    peer = exchange.public_key(inputs.random.randbytes(exchange.key_bytes))
    expected = (0, exchange.agree(secret, peer))
    return [bytes(len(peer)), secret, peer], lambda call: (call.result, call.buffers[0]) == expected


def _exchange_key(exchange: Exchange, inputs: Inputs) -> Case:
    secret = inputs.random.randbytes(exchange.key_bytes)
    return [bytes(len(secret)), secret], lambda call: call.buffers[0] == exchange.public_key(secret)


def _check_key(algorithm: Exchange | Signature, inputs: Inputs) -> Case:
    return [algorithm.public_key(inputs.random.randbytes(algorithm.key_bytes))], _succeeds


def _key_init(scheme: Signature, inputs: Inputs) -> Case:
    seed = inputs.random.randbytes(scheme.key_bytes)
    return [bytes(KEY_SPACE), seed], lambda call: scheme.public_key(seed) in call.buffers[0]


def _signing_key(scheme: Signature, inputs: Inputs) -> tuple[bytes, bytes]:
    """The library's own key structure, and the public key."""
    seed, init = inputs.random.randbytes(scheme.key_bytes), f"rung_{scheme.name}_key_init"
    return inputs.link(init).call(init, bytes(KEY_SPACE), seed).buffers[0], scheme.public_key(seed)


def _export_key(scheme: Signature, inputs: Inputs) -> Case:
    key, public = _signing_key(scheme, inputs)
    return [bytes(len(public)), key], lambda call: call.buffers[0] == public


def _sign(scheme: Signature, inputs: Inputs) -> Case:
    key, public = _signing_key(scheme, inputs)
    arguments: list[Argument] = [bytes(2 * len(public)), key, inputs.message, len(inputs.message)]
    return arguments, lambda call: scheme.accepts(call.buffers[0], public, inputs.message)


def _verify(scheme: Signature, inputs: Inputs) -> Case:
    seed, message = inputs.random.randbytes(scheme.key_bytes), inputs.message
    return [scheme.sign(seed, message), scheme.public_key(seed), message, len(message)], _succeeds


def _hash(digest: Callable[[bytes], bytes], inputs: Inputs) -> Case:
    data = inputs.message
    return [bytes(64), data, len(data)], lambda call: call.buffers[0] == digest(data)


def _wipe(inputs: Inputs) -> Case:
    return [inputs.message, len(inputs.message)], lambda call: not any(call.buffers[0])


def _public(name: str, case: Callable[[Inputs], Case], samples: int = 1) -> Operation:
    return Operation(name, f"rung_{name}", case, samples)


def _exchange_operations(exchange: Exchange) -> Iterator[Operation]:
    name = exchange.name
    yield (agree := _public(name, partial(_agree, exchange)))
    yield (public_key := _public(f"{name}_public_key", partial(_exchange_key, exchange)))
    yield _public(f"{name}_check_public_key", partial(_check_key, exchange))
    yield agree.hardened(f"{name}_unblinded", OMIT_SCALAR_BLINDING)
    yield agree.hardened()
    yield public_key.hardened()


def _signature_operations(scheme: Signature) -> Iterator[Operation]:
    name = scheme.name
    yield (key_init := _public(f"{name}_key_init", partial(_key_init, scheme)))
    yield _public(f"{name}_public_key", partial(_export_key, scheme))
    yield _public(f"{name}_check_encoding", partial(_check_key, scheme))
    yield _public(f"{name}_check_public_key", partial(_check_key, scheme))
    yield (sign := _public(f"{name}_sign", partial(_sign, scheme)))
    yield sign.with_options()
    yield (verify := _public(f"{name}_verify", partial(_verify, scheme), VARIABLE_TIME_SAMPLES))
    yield verify.with_options()
    yield replace(verify, name=f"{name}_verify_stream", function=f"probe_{name}_verify_stream")
    yield key_init.hardened()
    yield sign.hardened()
    yield sign.long()
    yield verify.long()


def _operations() -> Iterator[Operation]:
    for exchange in EXCHANGES:
        yield from _exchange_operations(exchange)
    for scheme in SIGNATURES:
        yield from _signature_operations(scheme)
    digests: dict[str, Callable[[bytes], bytes]] = {
        "sha512": lambda data: hashlib.sha512(data).digest(),
        "shake256": lambda data: hashlib.shake_256(data).digest(64),
    }
    for name, digest in digests.items():
        yield (short := Operation(name, f"probe_{name}", partial(_hash, digest)))
        yield short.long()
    yield _public("wipe", _wipe)


OPERATIONS = {operation.name: operation for operation in _operations()}
# The calls that most libraries have, and for which the fastest public code was looked for.
MAIN_CALLS = frozenset(
    call.format(curve)
    for call in ("x{}", "x{}_public_key", "ed{}_key_init", "ed{}_sign", "ed{}_verify")
    for curve in ("25519", "448")
)
