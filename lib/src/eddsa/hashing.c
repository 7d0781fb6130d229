/* The hashes that give a signature's nonce and challenge. In constant time. */
#include "schemes.h"

#define DIGEST_BYTES SIGNATURE_BYTES
#define DIGEST_WORDS ((DIGEST_BYTES + 3) / 4)

#define hash_state CURVE_PARAMETER(HASH_STATE)
#define hash_begin CURVE_PARAMETER(HASH)(begin)
#define hash_absorb CURVE_PARAMETER(HASH)(absorb)
#define hash_finish CURVE_PARAMETER(HASH_FINISH) /* writes DIGEST_BYTES */

#define eddsa_hash_begin PER_CURVE(eddsa_hash_begin)
#define eddsa_hash_to_scalar PER_CURVE(eddsa_hash_to_scalar)

/* Starts a hash with RFC 8032's dom2 or dom4 for these checked options. */
static void eddsa_hash_begin(hash_state *hash, const rung_eddsa_options *options) {
  static const uint8_t domain[] = CURVE_PARAMETER(DOMAIN);
  size_t context_length = options ? options->context_length : 0;
  hash_begin(hash);
  if (CURVE_PARAMETER(PLAIN_HAS_DOMAIN) || context_length || (options && options->flags)) {
    uint8_t variant[2];
    variant[0] = (uint8_t)eddsa_is_prehashed(options);
    variant[1] = (uint8_t)context_length;
    hash_absorb(hash, domain, sizeof domain - 1);
    hash_absorb(hash, variant, sizeof variant);
    if (context_length)
      hash_absorb(hash, options->context, context_length);
  }
}

/* Finishes a hash, and leaves its digest mod L in the low SCALAR_WORDS of `wide`. */
static int eddsa_hash_to_scalar(uint32_t wide[DIGEST_WORDS], hash_state *hash) {
  int status;
  wide[DIGEST_WORDS - 1] = 0;
  status = hash_finish((uint8_t *)wide, hash);
  words_from_bytes(wide, (const uint8_t *)wide, DIGEST_WORDS);
  scalar_reduce(wide, DIGEST_WORDS);
  return status;
}
