/* Signs a message with Ed25519 and verifies it. For Ed448, change every 25519 to 448. */
#include <stdio.h>
#include <sys/random.h>

#include <rung/rung.h>

static int sign(uint8_t *signature, uint8_t *public_key, const uint8_t *message, size_t length) {
  uint8_t seed[RUNG_ED25519_SEED_BYTES]; /* a device makes this once, and stores it */
  if (getentropy(seed, sizeof seed) != 0)
    return RUNG_ERR_RANDOM;

  rung_ed25519_key key;
  int status = rung_ed25519_key_init(&key, seed);
  if (status == RUNG_OK) {
    rung_ed25519_public_key(public_key, &key);
    status = rung_ed25519_sign(signature, &key, message, length);
  }
  rung_wipe(seed, sizeof seed);
  rung_wipe(&key, sizeof key);
  return status;
}

int main(void) {
  static const uint8_t message[] = "open the valve";
  uint8_t signature[RUNG_ED25519_SIGNATURE_BYTES], public_key[RUNG_ED25519_PUBLIC_KEY_BYTES];
  int status = sign(signature, public_key, message, sizeof message);
  if (status == RUNG_OK)
    status = rung_ed25519_verify(signature, public_key, message, sizeof message);
  if (status == RUNG_OK)
    puts("The signature is valid.");
  else
    printf("Error %d: see rung/common.h.\n", status);
  return status != RUNG_OK;
}
