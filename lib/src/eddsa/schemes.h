/* How the two schemes hash, and the options that they share. */
#ifndef RUNG_SCHEMES_H
#define RUNG_SCHEMES_H

#include "../../include/rung/common.h"
#include "../words.h"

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

static ALWAYS_INLINE int eddsa_is_prehashed(const rung_eddsa_options *options) {
  return options && options->flags & RUNG_EDDSA_PREHASHED;
}

static int eddsa_check_options(const rung_eddsa_options *options) {
  if (options && options->flags & ~(RUNG_EDDSA_PREHASHED | RUNG_EDDSA_CTX))
    return RUNG_ERR_UNKNOWN_FLAG;
  if (options && options->context_length > MAX_CONTEXT_BYTES)
    return RUNG_ERR_CONTEXT_LENGTH;
  return RUNG_OK;
}

#endif
