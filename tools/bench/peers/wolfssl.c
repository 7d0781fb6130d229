/* wolfSSL's shortest public path to each operation, under the name that the benchmark calls. */
#include <wolfssl/wolfcrypt/settings.h>

#include <wolfssl/wolfcrypt/curve25519.h>
#include <wolfssl/wolfcrypt/curve448.h>
#include <wolfssl/wolfcrypt/ed25519.h>
#include <wolfssl/wolfcrypt/ed448.h>
#include <wolfssl/wolfcrypt/sha3.h>
#include <wolfssl/wolfcrypt/sha512.h>

/* These calls want a secret that is already clamped. The benchmark lets them clamp it in place. */
static byte *clamp25519(byte *secret) {
  secret[0] &= 248;
  secret[31] = (secret[31] & 127) | 64;
  return secret;
}

static byte *clamp448(byte *secret) {
  secret[0] &= 252;
  secret[55] |= 128;
  return secret;
}

#define CONTEXT_25519
#define CONTEXT_448 , NULL, 0

#define ADAPTERS(C, X, N)                                                                          \
  int rung_x##C(byte *shared, byte *secret, const byte *peer) {                                    \
    return wc_curve##C##_generic(X, shared, X, clamp##C(secret), X, peer);                         \
  }                                                                                                \
  int rung_x##C##_public_key(byte *key, byte *secret) {                                            \
    return wc_curve##C##_make_pub(X, key, X, clamp##C(secret));                                    \
  }                                                                                                \
  int rung_ed##C##_key_init(ed##C##_key *key, const byte *seed) {                                  \
    return wc_ed##C##_init(key) || wc_ed##C##_import_private_only(seed, N, key) ||                 \
           wc_ed##C##_make_public(key, key->p, N);                                                 \
  }                                                                                                \
  int rung_ed##C##_sign(byte *signature, ed##C##_key *key, const byte *message, word32 length) {   \
    word32 size = 2 * N;                                                                           \
    return wc_ed##C##_sign_msg(message, length, signature, &size, key CONTEXT_##C);                \
  }                                                                                                \
  int rung_ed##C##_verify(const byte *signature, const byte *public_key, const byte *message,      \
                          word32 length) {                                                         \
    ed##C##_key key;                                                                               \
    int valid = 0;                                                                                 \
    return wc_ed##C##_init(&key) || wc_ed##C##_import_public_ex(public_key, N, &key, 1) ||         \
           wc_ed##C##_verify_msg(signature, 2 * N, message, length, &valid, &key CONTEXT_##C) ||   \
           !valid;                                                                                 \
  }

ADAPTERS(25519, 32, 32)
ADAPTERS(448, 56, 57)

int probe_sha512(byte *digest, const byte *data, word32 length) {
  wc_Sha512 state;
  return wc_InitSha512(&state) || wc_Sha512Update(&state, data, length) ||
         wc_Sha512Final(&state, digest);
}

int probe_shake256(byte *digest, const byte *data, word32 length) {
  wc_Shake state;
  return wc_InitShake256(&state, NULL, INVALID_DEVID) || wc_Shake256_Update(&state, data, length) ||
         wc_Shake256_Final(&state, digest, 64);
}
