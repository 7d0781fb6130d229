/* Keys and signing, in constant time. */

#define eddsa_key ED_CALL(_key)
#define eddsa_expand PER_CURVE(eddsa_expand)
#define eddsa_check_signing PER_CURVE(eddsa_check_signing)
#define eddsa_hash_message PER_CURVE(eddsa_hash_message)
#define eddsa_encode_multiple PER_CURVE(eddsa_encode_multiple)
#define eddsa_write_signature PER_CURVE(eddsa_write_signature)
#define eddsa_key_init PER_CURVE(eddsa_key_init)
#define eddsa_sign PER_CURVE(eddsa_sign)

/* A key's `ready` once it is whole. Neither wiped memory nor erased flash reads like this. */
#define KEY_READY (0x52E70000u + CURVE)

/* Sets the key's scalar and prefix from a seed, which may overlap it, and clears the rest. */
static NOINLINE int eddsa_expand(eddsa_key *key, const uint8_t seed[POINT_BYTES]) {
  uint32_t digest[DIGEST_WORDS];
  hash_state hash;
  int status;
  hash_begin(&hash);
  hash_absorb(&hash, seed, POINT_BYTES);
  status = hash_finish((uint8_t *)digest, &hash);
  rung_wipe(key, sizeof *key);
  if (status != RUNG_OK)
    return status;
  words_from_bytes(key->scalar, (const uint8_t *)digest, SCALAR_WORDS);
  scalar_clamp(key->scalar);
  __builtin_memcpy(key->prefix, (const uint8_t *)digest + POINT_BYTES, POINT_BYTES);
  return RUNG_OK;
}

/* Checks the arguments of a signing call. */
static int eddsa_check_signing(const eddsa_key *key, size_t length,
                               const rung_eddsa_options *options) {
  int status = eddsa_check_options(options);
  if (status != RUNG_OK)
    return status;
  if (eddsa_is_prehashed(options) && length != PREHASH_BYTES)
    return RUNG_ERR_DIGEST_LENGTH;
  return public_verdict(is_zero_bit(key->ready ^ KEY_READY)) ? RUNG_OK : RUNG_ERR_WIPED_KEY;
}

/* scalar = H(dom || first || second || message) mod L. `first` and `second` are POINT_BYTES long.
 * The nonce has the prefix and no `second`; the challenge has R and the public key. */
static NOINLINE int eddsa_hash_message(uint32_t scalar[SCALAR_WORDS], const uint8_t *first,
                                       const uint8_t *second, const uint8_t *message, size_t length,
                                       const rung_eddsa_options *options) {
  uint32_t wide[DIGEST_WORDS];
  hash_state hash;
  int status;
  eddsa_hash_begin(&hash, options);
  hash_absorb(&hash, first, POINT_BYTES);
  if (second)
    hash_absorb(&hash, second, POINT_BYTES);
  hash_absorb(&hash, message, length);
  status = eddsa_hash_to_scalar(wide, &hash);
  integer_copy(scalar, wide, SCALAR_WORDS);
  return status;
}

static NOINLINE void eddsa_encode_multiple(uint8_t bytes[POINT_BYTES],
                                           const uint32_t scalar[SCALAR_WORDS]) {
  edwards_point point;
  edwards_multiply_base(&point, scalar);
  edwards_encode(bytes, &point);
}

static void eddsa_write_signature(uint8_t signature[SIGNATURE_BYTES], const uint8_t r[POINT_BYTES],
                                  const uint32_t s[SCALAR_WORDS]) {
  __builtin_memcpy(signature, r, POINT_BYTES);
  signature[SIGNATURE_BYTES - 1] = 0;
  words_to_bytes(signature + POINT_BYTES, s, SCALAR_WORDS);
}

static NOINLINE int eddsa_key_init(eddsa_key *key, const uint8_t *seed) {
  int status = eddsa_expand(key, seed);
  if (status != RUNG_OK)
    return status;
  eddsa_encode_multiple(key->public_key, key->scalar);
  key->ready = KEY_READY;
  return RUNG_OK;
}

/* The signature is written last, as it may overlap the message or the context. */
static NOINLINE int eddsa_sign(uint8_t *signature, const eddsa_key *key, const uint8_t *message,
                               size_t length, const rung_eddsa_options *options) {
  uint32_t nonce[SCALAR_WORDS], challenge[SCALAR_WORDS];
  uint8_t r[POINT_BYTES];
  int status = eddsa_check_signing(key, length, options);
  if (status == RUNG_OK)
    status = eddsa_hash_message(nonce, key->prefix, NULL, message, length, options);
  if (status == RUNG_OK) {
    eddsa_encode_multiple(r, nonce);
    status = eddsa_hash_message(challenge, r, key->public_key, message, length, options);
  }
  if (status != RUNG_OK) {
    rung_wipe(signature, SIGNATURE_BYTES);
    return status;
  }
  scalar_multiply_add(nonce, challenge, key->scalar, SCALAR_WORDS, nonce);
  eddsa_write_signature(signature, r, nonce);
  return RUNG_OK;
}

int ED_CALL(_key_init)(eddsa_key *key, const uint8_t seed[POINT_BYTES]) {
  return rung_wipe_stack(eddsa_key_init(key, seed), WIPE_DEPTH(ED_CALL(_key_init)));
}

void ED_CALL(_public_key)(uint8_t public_key[POINT_BYTES], const eddsa_key *key) {
  __builtin_memcpy(public_key, key->public_key, POINT_BYTES);
}

int ED_CALL(_sign)(uint8_t signature[SIGNATURE_BYTES], const eddsa_key *key, const uint8_t *message,
                   size_t length) {
  return rung_wipe_stack(eddsa_sign(signature, key, message, length, NULL),
                         WIPE_DEPTH(ED_CALL(_sign)));
}

int ED_CALL(_sign_ex)(uint8_t signature[SIGNATURE_BYTES], const eddsa_key *key,
                      const uint8_t *message, size_t length, const rung_eddsa_options *options) {
  return rung_wipe_stack(eddsa_sign(signature, key, message, length, options),
                         WIPE_DEPTH(ED_CALL(_sign_ex)));
}
