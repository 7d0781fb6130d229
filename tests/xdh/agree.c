/* Answers each (secret, peer) on standard input with the shared key and the public key. The buffers
 * are on the heap at their exact sizes, so that the sanitizers see any stray access. */
#include <stdio.h>
#include <stdlib.h>

#include <rung/rung.h>

int main(int argc, char **argv) {
  size_t size = argc == 2 ? strtoul(argv[1], NULL, 10) : 0;
  int is_448 = size == RUNG_X448_BYTES;
  uint8_t *secret = malloc(size), *peer = malloc(size), *out = malloc(size);
  while (fread(secret, size, 1, stdin) && fread(peer, size, 1, stdin)) {
    (void)putchar(-(is_448 ? rung_x448 : rung_x25519)(out, secret, peer));
    (void)fwrite(out, size, 1, stdout);
    (is_448 ? rung_x448_public_key : rung_x25519_public_key)(out, secret);
    (void)fwrite(out, size, 1, stdout);
  }
  free(secret);
  free(peer);
  free(out);
  return 0;
}
