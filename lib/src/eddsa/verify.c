/* The streaming verifier, and verification in one call on top of it. */

#define eddsa_verifier ED_CALL(_verifier)

/* A verifier's `stage` is one of these while its hash is open. Otherwise it is the error that
 * `init` found, or zero. */
#define TAKING_MESSAGE 0x6D
#define TAKING_DIGEST 0x64

int ED_CALL(_verify_init)(eddsa_verifier *verifier, const uint8_t signature[SIGNATURE_BYTES],
                          const uint8_t public_key[POINT_BYTES],
                          const rung_eddsa_options *options) {
  int status = eddsa_check_options(options);
  verifier->stage = status;
  if (status != RUNG_OK)
    return status;
  verifier->stage = eddsa_is_prehashed(options) ? TAKING_DIGEST : TAKING_MESSAGE;
  verifier->length = 0;
  __builtin_memcpy(verifier->signature, signature, SIGNATURE_BYTES);
  __builtin_memcpy(verifier->public_key, public_key, POINT_BYTES);
  eddsa_hash_begin(&verifier->hash, options);
  hash_absorb(&verifier->hash, verifier->signature, POINT_BYTES);
  hash_absorb(&verifier->hash, verifier->public_key, POINT_BYTES);
  return RUNG_OK;
}

void ED_CALL(_verify_update)(eddsa_verifier *verifier, const uint8_t *chunk, size_t length) {
  if (verifier->stage == TAKING_DIGEST) {
    if (length > PREHASH_BYTES || verifier->length + length > PREHASH_BYTES) {
      verifier->length = PREHASH_BYTES + 1; /* and there it stays, so it cannot wrap */
      return;
    }
    verifier->length += length;
  } else if (verifier->stage != TAKING_MESSAGE) {
    return;
  }
  hash_absorb(&verifier->hash, chunk, length);
}

int ED_CALL(_verify_final)(eddsa_verifier *verifier) {
  uint32_t challenge[DIGEST_WORDS];
  int stage = verifier->stage, status;
  verifier->stage = 0;
  if (stage != TAKING_MESSAGE && stage != TAKING_DIGEST)
    return stage < 0 ? stage : RUNG_ERR_VERIFIER_STATE;
  status = eddsa_hash_to_scalar(challenge, &verifier->hash);
  if (stage == TAKING_DIGEST && verifier->length != PREHASH_BYTES)
    return RUNG_ERR_DIGEST_LENGTH;
  if (status != RUNG_OK)
    return status;
  return eddsa_check_equation(verifier->signature, verifier->public_key, challenge);
}

int ED_CALL(_verify_ex)(const uint8_t signature[SIGNATURE_BYTES],
                        const uint8_t public_key[POINT_BYTES], const uint8_t *message,
                        size_t length, const rung_eddsa_options *options) {
  eddsa_verifier verifier;
  ED_CALL(_verify_init)(&verifier, signature, public_key, options);
  ED_CALL(_verify_update)(&verifier, message, length);
  return ED_CALL(_verify_final)(&verifier);
}

int ED_CALL(_verify)(const uint8_t signature[SIGNATURE_BYTES],
                     const uint8_t public_key[POINT_BYTES], const uint8_t *message, size_t length) {
  return ED_CALL(_verify_ex)(signature, public_key, message, length, NULL);
}
