/* The contracts of hardened.S, and the same in C where it is not used. All in constant time. */
#ifndef RUNG_HARDENED_KERNELS_H
#define RUNG_HARDENED_KERNELS_H

#include "../words.h"

/* Exchanges `count` words of a and b if `bit` is 1, and returns the bit that it really applied.
 * `count` is even and not 0, `bit` is 0 or 1, and `random` is fresh.
 *
 * It swaps twice, under the masks random ^ 0x55555555 and random ^ (0x55555555 << bit). Each mask
 * is uniform, and together they select every bit or none. */
#if RUNG_CORTEX_M
uint32_t rung_protected_swap(uint32_t *a, uint32_t *b, size_t count, uint32_t bit, uint32_t random);
#else
static uint32_t rung_protected_swap(uint32_t *a, uint32_t *b, size_t count, uint32_t bit,
                                    uint32_t random) {
  uint32_t masks[2] = {random ^ 0x55555555u, random ^ opaque(0x55555555u * (opaque(bit) + 1))};
  for (int pass = 0; pass < 2; pass++) {
    uint32_t mask = opaque(masks[pass]);
    for (size_t i = 0; i < count; i++) {
      uint32_t change = mask & (a[i] ^ b[i]);
      a[i] ^= change;
      b[i] ^= change;
    }
  }
  return (masks[0] ^ masks[1]) & 1;
}
#endif

/* sums[j] = the sum of weights[i] table[6 i + j] mod 2^32, over i below `count`, which is a
 * positive multiple of 4. */
#if RUNG_BACKEND == RUNG_BACKEND_ARMV7EM
void rung_weighted_sums(uint32_t sums[6], const uint32_t *table, const uint32_t *weights,
                        size_t count);
#else
static void rung_weighted_sums(uint32_t sums[6], const uint32_t *table, const uint32_t *weights,
                               size_t count) {
  for (int j = 0; j < 6; j += 3) { /* three sums fit ARMv6-M's low registers */
    const uint32_t *entry = table + j;
    uint32_t first = 0, second = 0, third = 0;
    for (size_t i = 0; i < count; i++) {
      first += weights[i] * entry[6 * i];
      second += weights[i] * entry[6 * i + 1];
      third += weights[i] * entry[6 * i + 2];
    }
    sums[j] = first;
    sums[j + 1] = second;
    sums[j + 2] = third;
  }
}
#endif

#endif
