/* How the two schemes hash. */
#ifndef RUNG_SCHEMES_H
#define RUNG_SCHEMES_H

#define C25519_HASH(step) sha512_##step
#define C25519_HASH_STATE rung_sha512_state
#define C25519_HASH_FINISH(digest, state) sha512_finish(digest, state)
#define C25519_DOMAIN "SigEd25519 no Ed25519 collisions"
#define C25519_PLAIN_HAS_DOMAIN 0

#define C448_HASH(step) shake256_##step
#define C448_HASH_STATE rung_shake256_state
#define C448_HASH_FINISH(digest, state) shake256_finish(digest, 114, state)
#define C448_DOMAIN "SigEd448"
#define C448_PLAIN_HAS_DOMAIN 1

#define PREHASH_BYTES 64
#define MAX_CONTEXT_BYTES 255

#endif
