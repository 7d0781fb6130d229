/* Ed25519 signatures (RFC 8032), with the ctx and ph variants. A seed is 32 random bytes. */
#ifndef RUNG_ED25519_H
#define RUNG_ED25519_H

#include "common.h"
#include "sha512.h"

#ifdef __cplusplus
extern "C" {
#endif

#define RUNG_ED25519_SEED_BYTES 32
#define RUNG_ED25519_PUBLIC_KEY_BYTES 32
#define RUNG_ED25519_SIGNATURE_BYTES 64
#define RUNG_ED25519_PREHASH_BYTES 64 /* of SHA-512, with RUNG_EDDSA_PREHASHED */

/* An expanded secret key: rung_wipe it after use. The fields are private and may change, so store
 * the seed instead. */
typedef struct {
  uint32_t ready;
  uint32_t scalar[8];
  uint8_t prefix[RUNG_ED25519_SEED_BYTES];
  uint8_t public_key[RUNG_ED25519_PUBLIC_KEY_BYTES];
} rung_ed25519_key;

/* A verification in progress. The fields are private and may change. */
typedef struct {
  int stage;
  size_t length;
  uint8_t signature[RUNG_ED25519_SIGNATURE_BYTES];
  uint8_t public_key[RUNG_ED25519_PUBLIC_KEY_BYTES];
  rung_sha512_state hash;
} rung_ed25519_verifier;

/* Fails only if a replacement hash does. */
RUNG_MUST_CHECK int rung_ed25519_key_init(rung_ed25519_key *key,
                                          const uint8_t seed[RUNG_ED25519_SEED_BYTES]);

void rung_ed25519_public_key(uint8_t public_key[RUNG_ED25519_PUBLIC_KEY_BYTES],
                             const rung_ed25519_key *key);

/* Optional. Accepts just the keys that verification takes: canonical points, not of small order. */
RUNG_MUST_CHECK int
rung_ed25519_check_encoding(const uint8_t public_key[RUNG_ED25519_PUBLIC_KEY_BYTES]);

/* Optional. Accepts only a canonical point of prime order, which is stricter than verification. */
RUNG_MUST_CHECK int
rung_ed25519_check_public_key(const uint8_t public_key[RUNG_ED25519_PUBLIC_KEY_BYTES]);

/* The message is read twice. If it changes in between, the signature reveals the key. */
RUNG_MUST_CHECK int rung_ed25519_sign(uint8_t signature[RUNG_ED25519_SIGNATURE_BYTES],
                                      const rung_ed25519_key *key, const uint8_t *message,
                                      size_t length);
RUNG_MUST_CHECK int rung_ed25519_sign_ex(uint8_t signature[RUNG_ED25519_SIGNATURE_BYTES],
                                         const rung_ed25519_key *key, const uint8_t *message,
                                         size_t length, const rung_eddsa_options *options);

/* Accepts exactly when S < L, A and R are canonical points that are not of small order, and
 * [8]([S]B - R - [k]A) is the identity. Takes only public data, in variable time. */
RUNG_MUST_CHECK int rung_ed25519_verify(const uint8_t signature[RUNG_ED25519_SIGNATURE_BYTES],
                                        const uint8_t public_key[RUNG_ED25519_PUBLIC_KEY_BYTES],
                                        const uint8_t *message, size_t length);
RUNG_MUST_CHECK int rung_ed25519_verify_ex(const uint8_t signature[RUNG_ED25519_SIGNATURE_BYTES],
                                           const uint8_t public_key[RUNG_ED25519_PUBLIC_KEY_BYTES],
                                           const uint8_t *message, size_t length,
                                           const rung_eddsa_options *options);

/* The same for a message in chunks. `init` copies what it needs. `final` gives the verdict, or the
 * error of any earlier step, and ends the verifier. */
int rung_ed25519_verify_init(rung_ed25519_verifier *verifier,
                             const uint8_t signature[RUNG_ED25519_SIGNATURE_BYTES],
                             const uint8_t public_key[RUNG_ED25519_PUBLIC_KEY_BYTES],
                             const rung_eddsa_options *options);
void rung_ed25519_verify_update(rung_ed25519_verifier *verifier, const uint8_t *chunk,
                                size_t length);
RUNG_MUST_CHECK int rung_ed25519_verify_final(rung_ed25519_verifier *verifier);

/* Hardened against power analysis and faults. Signatures are hedged unless `omit` says not to. */
RUNG_MUST_CHECK int rung_ed25519_key_init_hardened(rung_ed25519_key *key,
                                                   const uint8_t seed[RUNG_ED25519_SEED_BYTES],
                                                   const rung_protection *protection);
RUNG_MUST_CHECK int rung_ed25519_sign_hardened(uint8_t signature[RUNG_ED25519_SIGNATURE_BYTES],
                                               const rung_ed25519_key *key, const uint8_t *message,
                                               size_t length, const rung_eddsa_options *options,
                                               const rung_protection *protection);

#ifdef __cplusplus
}
#endif
#endif
