/* X25519 key exchange (RFC 7748). A secret key is 32 random bytes; each call clamps it. */
#ifndef RUNG_X25519_H
#define RUNG_X25519_H

#include "common.h"

#ifdef __cplusplus
extern "C" {
#endif

#define RUNG_X25519_BYTES 32

void rung_x25519_public_key(uint8_t public_key[RUNG_X25519_BYTES],
                            const uint8_t secret_key[RUNG_X25519_BYTES]);

/* Takes every peer value. An all-zero result is RUNG_ERR_SMALL_ORDER. */
RUNG_MUST_CHECK int rung_x25519(uint8_t shared[RUNG_X25519_BYTES],
                                const uint8_t secret_key[RUNG_X25519_BYTES],
                                const uint8_t peer_key[RUNG_X25519_BYTES]);

/* Optional. Refuses points on the twist and points of small order. */
RUNG_MUST_CHECK int rung_x25519_check_public_key(const uint8_t public_key[RUNG_X25519_BYTES]);

/* The same results, hardened against power analysis and faults. */
RUNG_MUST_CHECK int rung_x25519_public_key_hardened(uint8_t public_key[RUNG_X25519_BYTES],
                                                    const uint8_t secret_key[RUNG_X25519_BYTES],
                                                    const rung_protection *protection);
RUNG_MUST_CHECK int rung_x25519_hardened(uint8_t shared[RUNG_X25519_BYTES],
                                         const uint8_t secret_key[RUNG_X25519_BYTES],
                                         const uint8_t peer_key[RUNG_X25519_BYTES],
                                         const rung_protection *protection);

#ifdef __cplusplus
}
#endif
#endif
