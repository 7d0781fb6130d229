/* Unsigned integers as little-endian arrays of `count` words, with `count` at least 1. */
#ifndef RUNG_INTEGERS_H
#define RUNG_INTEGERS_H

#include "../words.h"

static ALWAYS_INLINE uint32_t integer_bit(const uint32_t *a, uint32_t position) {
  return a[position / 32] >> position % 32 & 1;
}

static MAYBE_UNUSED void integer_set(uint32_t *out, uint32_t small, size_t count) {
  for (; count; count--, small = opaque(0)) /* opaque: no call to memset */
    *out++ = small;
}

static MAYBE_UNUSED void integer_copy(uint32_t *out, const uint32_t *a, size_t count) {
  while (count--)
    *out++ = opaque(*a++); /* opaque: no call to memcpy */
}

/* total += a if `bit` is 1. Returns the carry. Constant time. */
static MAYBE_UNUSED NOINLINE uint32_t integer_add_if(uint32_t *total, const uint32_t *a,
                                                     size_t count, uint32_t bit) {
  uint32_t mask = mask_of_bit(bit), carry = 0;
  do {
    uint64_t sum = (uint64_t)*total + (*a++ & mask) + carry;
    *total++ = (uint32_t)sum;
    carry = (uint32_t)(sum >> 32);
  } while (--count);
  return carry;
}

/* total += a * factor. Returns the word that is carried out. Constant time. */
static MAYBE_UNUSED NOINLINE uint32_t integer_add_product(uint32_t *total, const uint32_t *a,
                                                          size_t count, uint32_t factor) {
  uint32_t carry = 0;
  do {
    uint64_t sum = multiply_wide(*a++, factor) + *total + carry;
    *total++ = (uint32_t)sum;
    carry = (uint32_t)(sum >> 32);
  } while (--count);
  return carry;
}

/* total -= a * factor, mod 2^(32 count), as the complement of ~total + a * factor. Constant time.
 */
static MAYBE_UNUSED NOINLINE void integer_subtract_product(uint32_t *total, const uint32_t *a,
                                                           size_t count, uint32_t factor) {
  uint32_t carry = 0;
  do {
    uint64_t sum = multiply_wide(*a++, factor) + ~*total + carry;
    *total++ = ~(uint32_t)sum;
    carry = (uint32_t)(sum >> 32);
  } while (--count);
}

/* Whether a < b. Variable time. */
static MAYBE_UNUSED int public_integer_is_below(const uint32_t *a, const uint32_t *b,
                                                size_t count) {
  while (--count && a[count] == b[count])
    continue;
  return a[count] < b[count];
}

#endif
