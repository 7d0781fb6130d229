/* Runs one named check through the port, plain or hardened, and prints the calls that reached Rung.
 * The first four are wolfCrypt's own tests. */
#include <stdio.h>

#include "rung_wolfssl.h"

#include <wolfssl/wolfcrypt/curve25519.h>
#include <wolfssl/wolfcrypt/curve448.h>
#include <wolfssl/wolfcrypt/ed25519.h>
#include <wolfssl/wolfcrypt/ed448.h>
#include <wolfssl/wolfcrypt/error-crypt.h>
#include <wolfcrypt/test/test.h>

wc_test_ret_t curve25519_test(void), curve448_test(void), ed25519_test(void), ed448_test(void);

#define EXPECT(condition)                                                                          \
  if (!(condition))                                                                                \
  return __LINE__

static WC_RNG hardening, generator;
static byte message[64], out[ED448_SIG_SIZE], zeros[ED448_SIG_SIZE];
static word32 length;

static int sign(ed448_key *key) {
  length = sizeof out;
  return wc_ed448_sign_msg(message, sizeof message, out, &length, key, NULL, 0);
}

static int verify(ed448_key *key) {
  int valid = 0;
  int result = wc_ed448_verify_msg(out, sizeof out, message, sizeof message, &valid, key, NULL, 0);
  return valid == (result == 0) ? result : 1;
}

static wc_test_ret_t kept_keys(void) {
  ed448_key first, second;
  EXPECT(!wc_ed448_init(&first) && !wc_ed448_make_key(&generator, ED448_KEY_SIZE, &first));
  EXPECT(!sign(&first) && !sign(&first) && rung_wolfssl_count().curve448.key_inits == 1);
  rung_wolfssl_forget_keys();
  EXPECT(!sign(&first) && !verify(&first) && rung_wolfssl_count().curve448.key_inits == 2);
  EXPECT(!wc_ed448_init(&second) && !wc_ed448_make_key(&generator, ED448_KEY_SIZE, &second));
  EXPECT(!sign(&first) && !verify(&first) && verify(&second) == SIG_VERIFY_E);

  /* Signing with another key's public half would give the secret away. */
  EXPECT(!wc_ed448_import_public_ex(second.p, ED448_PUB_KEY_SIZE, &first, 1));
  EXPECT(sign(&first) == PUBLIC_KEY_E);
  return 0;
}

static wc_test_ret_t failing_generator(void) {
  ed448_key signer;
  curve25519_key x;
  EXPECT(!wc_ed448_init(&signer) && !wc_ed448_make_key(&generator, ED448_KEY_SIZE, &signer));
  EXPECT(!wc_curve25519_init(&x) && !wc_curve25519_make_key(&generator, 32, &x) && !sign(&signer));
  wc_FreeRng(&hardening);
  EXPECT(sign(&signer) == RNG_FAILURE_E && !memcmp(out, zeros, sizeof out));
  EXPECT(wc_curve25519_shared_secret(&x, &x, out, &length) == RNG_FAILURE_E);
  EXPECT(wc_curve25519_make_key(&generator, 32, &x) == RNG_FAILURE_E && !x.privSet);
  return 0;
}

static wc_test_ret_t registration(void) {
  ed448_key signer;
  curve448_key x;
  EXPECT(!wc_ed448_init(&signer) && !wc_ed448_make_key(&generator, ED448_KEY_SIZE, &signer));
  EXPECT(rung_wolfssl_register() == ALREADY_E);
  rung_wolfssl_unregister();
  EXPECT(sign(&signer) == NO_VALID_DEVID && verify(&signer) == NO_VALID_DEVID);
  EXPECT(!wc_curve448_init(&x) && wc_curve448_make_key(&generator, 56, &x) == NO_VALID_DEVID);
  EXPECT(rung_wolfssl_register_hardened(NULL, 0) == BAD_FUNC_ARG);
  EXPECT(!rung_wolfssl_register() && !sign(&signer) && !verify(&signer));
  return 0;
}

static const struct {
  const char *name;
  wc_test_ret_t (*run)(void);
} checks[] = {
    {"curve25519", curve25519_test}, {"curve448", curve448_test},
    {"ed25519", ed25519_test},       {"ed448", ed448_test},
    {"kept_keys", kept_keys},        {"failing_generator", failing_generator},
    {"registration", registration},
};

static unsigned total(rung_wolfssl_curve_counts counts) {
  return counts.public_keys + counts.agreements + counts.signatures + counts.verifications;
}

int main(int argc, char **argv) {
  if (argc != 3 || wolfCrypt_Init() || wc_InitRng(&generator) || wc_InitRng(&hardening))
    return 2;
  /* wolfCrypt's tests expect RFC 8032's deterministic signatures. */
  if (strcmp(argv[2], "plain") ? rung_wolfssl_register_hardened(&hardening, RUNG_OMIT_HEDGING)
                               : rung_wolfssl_register())
    return 2;
  for (size_t i = 0; i < sizeof checks / sizeof *checks; i++)
    if (!strcmp(argv[1], checks[i].name)) {
      long result = (long)checks[i].run();
      rung_wolfssl_counts counts = rung_wolfssl_count();
      printf("%ld %u %u\n", result, total(counts.curve25519), total(counts.curve448));
      return 0;
    }
  return 2;
}
