#include <stdio.h>

#include <rung/rung.h>

int X25519(uint8_t shared[32], const uint8_t secret[32], const uint8_t peer[32]);

int main(void) {
  uint8_t shared[32] = {0}, secret[32] = {1}, base[32] = {9};
  printf("%d ", X25519(shared, secret, base));
  for (size_t i = 0; i < sizeof shared; i++)
    printf("%02x", shared[i]);
#ifdef RUNG_SMALL
  printf(" small");
#endif
  return 0;
}
