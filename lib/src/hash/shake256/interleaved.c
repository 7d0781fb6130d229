/* The state as the assembly keeps it: each lane split into its even bits and its odd bits. */
#include "tables.h"

void rung_keccak_rounds(uint64_t lanes[25], const uint32_t constants[48]);

#if HASH_VARIANT == HASH_ARMV7M
#define KECCAK_ROTATION(index, which) rung_keccak_places[index].which
#else
#define KECCAK_ROTATION(index, which) 0u
#endif

static ALWAYS_INLINE void keccak_permute(uint64_t lanes[25]) {
  rung_keccak_rounds(lanes, rung_keccak_constants);
}

static ALWAYS_INLINE uint32_t rotate_right(uint32_t word, uint32_t count) {
  return word >> (count & 31) | word << (-count & 31);
}

/* Exchanges the bits of halves[1] under `mask` with the bits of halves[0] that are `distance`
 * higher. Five of these sort a lane's bits into even and odd, or back. */
static ALWAYS_INLINE void exchange_bits(uint32_t halves[2], unsigned distance, uint32_t mask) {
  uint32_t change = (halves[0] >> distance ^ halves[1]) & mask;
  halves[0] ^= change << distance;
  halves[1] ^= change;
}

static ALWAYS_INLINE void keccak_add(uint64_t *lanes, size_t index, uint32_t low, uint32_t high) {
  hash_aligned_word *even = (hash_aligned_word *)lanes + rung_keccak_places[index].word;
  uint32_t halves[2] = {low, high};
  exchange_bits(halves, 16, 0x0000FFFF);
  exchange_bits(halves, 8, 0x00FF00FF);
  exchange_bits(halves, 4, 0x0F0F0F0F);
  exchange_bits(halves, 2, 0x33333333);
  exchange_bits(halves, 1, 0x55555555);
  even[0] ^= rotate_right(halves[0], KECCAK_ROTATION(index, even_rotation));
  even[25] ^= rotate_right(halves[1], KECCAK_ROTATION(index, odd_rotation));
}

static ALWAYS_INLINE void keccak_read(uint32_t halves[2], const uint64_t *lanes, size_t index) {
  const hash_aligned_word *even = (const hash_aligned_word *)lanes + rung_keccak_places[index].word;
  halves[0] = rotate_right(even[0], 32u - KECCAK_ROTATION(index, even_rotation));
  halves[1] = rotate_right(even[25], 32u - KECCAK_ROTATION(index, odd_rotation));
  exchange_bits(halves, 1, 0x55555555);
  exchange_bits(halves, 2, 0x33333333);
  exchange_bits(halves, 4, 0x0F0F0F0F);
  exchange_bits(halves, 8, 0x00FF00FF);
  exchange_bits(halves, 16, 0x0000FFFF);
}
