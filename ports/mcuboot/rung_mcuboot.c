/* MCUboot's two Curve25519 functions, on Rung. Both return non-zero for SUCCESS, unlike Rung's own.
 *
 * Compile this in place of ext/fiat/src/curve25519.c. If that file must stay in the build, define
 * RUNG_MCUBOOT_WRAP and link with -Wl,--wrap=ED25519_verify,--wrap=X25519.
 * SPDX-License-Identifier: Apache-2.0 */
#include <rung/ed25519.h>
#include <rung/x25519.h>

#ifdef RUNG_MCUBOOT_WRAP
#define ED25519_verify __wrap_ED25519_verify
#define X25519 __wrap_X25519
#endif

/* MCUboot declares these where it calls them, not in a header. */
int ED25519_verify(const uint8_t *message, size_t length, const uint8_t signature[64],
                   const uint8_t public_key[32]);
int X25519(uint8_t shared[32], const uint8_t secret[32], const uint8_t peer[32]);

/* Always plain Ed25519, even when the message is the image's digest. */
int ED25519_verify(const uint8_t *message, size_t length, const uint8_t signature[64],
                   const uint8_t public_key[32]) {
  return rung_ed25519_verify(signature, public_key, message, length) == RUNG_OK;
}

int X25519(uint8_t shared[32], const uint8_t secret[32], const uint8_t peer[32]) {
  return rung_x25519(shared, secret, peer) == RUNG_OK;
}
