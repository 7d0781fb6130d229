/* The steps that a user supplies, each handed on to the test. */
#include <rung/rung.h>

enum { INIT, UPDATE, FINAL };

int (*on_step)(int step, int is_shake256, const void *state, const uint8_t *bytes, size_t length);

#ifdef RUNG_CUSTOM_SHA512
int rung_custom_sha512_init(rung_custom_sha512_state *state) {
  return on_step(INIT, 0, state, NULL, 0);
}

int rung_custom_sha512_update(rung_custom_sha512_state *state, const uint8_t *data, size_t length) {
  return on_step(UPDATE, 0, state, data, length);
}

int rung_custom_sha512_final(uint8_t digest[64], rung_custom_sha512_state *state) {
  return on_step(FINAL, 0, state, digest, 64);
}
#endif

#ifdef RUNG_CUSTOM_SHAKE256
int rung_custom_shake256_init(rung_custom_shake256_state *state) {
  return on_step(INIT, 1, state, NULL, 0);
}

int rung_custom_shake256_update(rung_custom_shake256_state *state, const uint8_t *data,
                                size_t length) {
  return on_step(UPDATE, 1, state, data, length);
}

int rung_custom_shake256_final(uint8_t *digest, size_t length, rung_custom_shake256_state *state) {
  return on_step(FINAL, 1, state, digest, length);
}
#endif
