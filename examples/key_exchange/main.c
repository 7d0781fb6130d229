/* Two parties agree on a key with X25519. For X448, change every 25519 to 448. */
#include <stdio.h>
#include <string.h>
#include <sys/random.h>

#include <rung/rung.h>

typedef struct {
  uint8_t secret_key[RUNG_X25519_BYTES];
  uint8_t public_key[RUNG_X25519_BYTES];
  uint8_t shared[RUNG_X25519_BYTES];
} party;

/* On a microcontroller, read the chip's random generator in place of getentropy(). */
static int make_keys(party *self) {
  if (getentropy(self->secret_key, sizeof self->secret_key) != 0)
    return 0;
  rung_x25519_public_key(self->public_key, self->secret_key);
  return 1;
}

int main(void) {
  party alice, bob;
  int agreed = make_keys(&alice) && make_keys(&bob) &&
               rung_x25519(alice.shared, alice.secret_key, bob.public_key) == RUNG_OK &&
               rung_x25519(bob.shared, bob.secret_key, alice.public_key) == RUNG_OK &&
               memcmp(alice.shared, bob.shared, sizeof alice.shared) == 0;

  /* A protocol would now pass `shared` and both public keys through a KDF, such as HKDF. */
  puts(agreed ? "Both sides have the same key." : "The exchange failed.");
  rung_wipe(&alice, sizeof alice);
  rung_wipe(&bob, sizeof bob);
  return !agreed;
}
