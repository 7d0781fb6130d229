/* Arithmetic mod L, in constant time. A scalar is SCALAR_WORDS little-endian words. */
#include "../edwards/generated/parameters25519.h"
#include "../edwards/generated/parameters448.h"
#include "integers.h"

#define SCALAR_WORDS FE_WORDS

#define scalar_order PER_CURVE(scalar_order)
#define scalar_clamp PER_CURVE(scalar_clamp)
#define scalar_take_multiple PER_CURVE(scalar_take_multiple)
#define scalar_reduce PER_CURVE(scalar_reduce)
#define scalar_multiply_add PER_CURVE(scalar_multiply_add)

static const uint32_t scalar_order[SCALAR_WORDS] = CURVE_PARAMETER(ORDER);

/* Sets bit BITS - 1, and clears the bits above it and the cofactor's. */
static ALWAYS_INLINE void scalar_clamp(uint32_t scalar[SCALAR_WORDS]) {
  const uint32_t top = 1u << (CURVE_PARAMETER(BITS) - 1) % 32;
  scalar[0] &= UINT32_MAX << CURVE_PARAMETER(COFACTOR_BITS);
  scalar[SCALAR_WORDS - 1] = (scalar[SCALAR_WORDS - 1] & (top - 1)) | top;
}

/* x -= quotient * L, and then x += L if that went below zero. The difference must lie between -L
 * and L, so that its top bit is its sign. */
static ALWAYS_INLINE void scalar_take_multiple(uint32_t x[SCALAR_WORDS], uint32_t quotient) {
#ifdef RUNG_SMALL
  integer_subtract_product(x, scalar_order, SCALAR_WORDS, quotient);
  (void)integer_add_if(x, scalar_order, SCALAR_WORDS, x[SCALAR_WORDS - 1] >> 31);
#else
  /* Unrolled, so that the words of L that are all zeros or all ones cost no multiplication. Without
   * the barrier, Clang would turn the second kind back into a long one. */
  uint64_t times_ones = ((uint64_t)opaque(quotient) << 32) - quotient;
  uint32_t difference[SCALAR_WORDS], negative, carry = 0;
  UNROLLED
  for (int i = 0; i < SCALAR_WORDS; i++) {
    uint32_t word = scalar_order[i];
    uint64_t product = word == UINT32_MAX ? times_ones : multiply_wide(quotient, word);
    difference[i] = ~add_carrying(~x[i], product, &carry);
  }
  negative = mask_of_bit(opaque(difference[SCALAR_WORDS - 1]) >> 31);
  carry = 0;
  UNROLLED
  for (int i = 0; i < SCALAR_WORDS; i++)
    x[i] = add_carrying(difference[i], scalar_order[i] & negative, &carry);
#endif
}

/* Leaves x mod L in the low SCALAR_WORDS of x's `count` words, which are at least that many.
 *
 * This is long division, a word at a time. Each step starts with a part of x below 2^32 L. L is so
 * near a power of two that the part's top bits give the quotient, or one too many. */
static MAYBE_UNUSED void scalar_reduce(uint32_t *x, size_t count) {
  const int shift = CURVE_PARAMETER(ORDER_POWER) % 32;
  uint32_t top = 0;
  for (size_t i = count - SCALAR_WORDS + 1; i--;) {
    uint32_t *part = x + i;
    uint32_t quotient = top << (32 - shift) | part[SCALAR_WORDS - 1] >> shift;
#if CURVE_PARAMETER(ORDER_IS_BELOW_POWER)
    quotient = (quotient + 1) | mask_of_bit(is_zero_bit(~quotient)); /* rounded up, if it fits */
#else
    quotient |= mask_of_bit(top >> shift); /* 2^32 becomes 2^32 - 1 */
#endif
    scalar_take_multiple(part, quotient);
    top = part[SCALAR_WORDS - 1];
  }
}

/* out = a * b + c mod L, for any a, b and c. `b` has `b_words` words, at most SCALAR_WORDS, and `c`
 * may be NULL for zero. `out` may be any of them. */
static MAYBE_UNUSED NOINLINE void scalar_multiply_add(uint32_t out[SCALAR_WORDS],
                                                      const uint32_t a[SCALAR_WORDS],
                                                      const uint32_t *b, size_t b_words,
                                                      const uint32_t *c) {
  uint32_t wide[2 * SCALAR_WORDS];
  if (c)
    integer_copy(wide, c, SCALAR_WORDS);
  else
    integer_set(wide, 0, SCALAR_WORDS);
  for (size_t i = 0; i < b_words; i++)
    wide[SCALAR_WORDS + i] = integer_add_product(wide + i, a, SCALAR_WORDS, b[i]);
  scalar_reduce(wide, SCALAR_WORDS + b_words);
  integer_copy(out, wide, SCALAR_WORDS);
}

#include "fraction.c"
