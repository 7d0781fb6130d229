/* Entry points for what takes more than one call, or a callback. Their cost is in the figures. */
#include <rung/rung.h>

int probe_sha512(uint8_t *digest, const uint8_t *data, size_t length) {
  rung_sha512_state state;
  rung_sha512_init(&state);
  rung_sha512_update(&state, data, length);
  return rung_sha512_final(digest, &state);
}

int probe_shake256(uint8_t *digest, const uint8_t *data, size_t length) {
  rung_shake256_state state;
  rung_shake256_init(&state);
  rung_shake256_update(&state, data, length);
  return rung_shake256_final(digest, 64, &state);
}

/* Xorshift: cheap and repeatable, and fit only for measuring. */
static int fill(void *context, uint8_t *out, size_t length) {
  uint32_t x = *(uint32_t *)context;
  while (length--) {
    x ^= x << 13, x ^= x >> 17, x ^= x << 5;
    *out++ = (uint8_t)x;
  }
  *(uint32_t *)context = x;
  return 0;
}

#define PROTECTION (&(rung_protection){fill, &seed, omit})

#define PROBES(C)                                                                                  \
  int probe_ed##C##_verify_stream(const uint8_t *signature, const uint8_t *key,                    \
                                  const uint8_t *message, size_t length) {                         \
    rung_ed##C##_verifier verifier;                                                                \
    rung_ed##C##_verify_init(&verifier, signature, key, NULL);                                     \
    rung_ed##C##_verify_update(&verifier, message, length);                                        \
    return rung_ed##C##_verify_final(&verifier);                                                   \
  }                                                                                                \
  int probe_x##C##_hardened(uint8_t *shared, const uint8_t *secret, const uint8_t *peer,           \
                            uint32_t seed, unsigned omit) {                                        \
    return rung_x##C##_hardened(shared, secret, peer, PROTECTION);                                 \
  }                                                                                                \
  int probe_x##C##_public_key_hardened(uint8_t *key, const uint8_t *secret, uint32_t seed,         \
                                       unsigned omit) {                                            \
    return rung_x##C##_public_key_hardened(key, secret, PROTECTION);                               \
  }                                                                                                \
  int probe_ed##C##_key_init_hardened(rung_ed##C##_key *key, const uint8_t *secret, uint32_t seed, \
                                      unsigned omit) {                                             \
    return rung_ed##C##_key_init_hardened(key, secret, PROTECTION);                                \
  }                                                                                                \
  int probe_ed##C##_sign_hardened(uint8_t *signature, const rung_ed##C##_key *key,                 \
                                  const uint8_t *message, size_t length, uint32_t seed,            \
                                  unsigned omit) {                                                 \
    return rung_ed##C##_sign_hardened(signature, key, message, length, NULL, PROTECTION);          \
  }

PROBES(25519)
PROBES(448)
