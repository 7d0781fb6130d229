/* The numbers that divsteps work on, for both curves. A round makes one digit's worth of steps.
 *
 * A number is signed words, least significant first, each a digit times 2^GCD_DIGIT_SHIFT. Two
 * numbers are interleaved. Dividing them by the radix moves every pair one down, so a spare pair,
 * the spill, lies below the first. A loop may read, but not use, one pair beyond the last. */
#ifndef RUNG_GCD_DIGITS
#define RUNG_GCD_DIGITS

#include "bounds.h"

#if RUNG_BACKEND == RUNG_BACKEND_ARMV7EM
#define GCD_DIGIT_BITS 30
#define GCD_DIGIT_SHIFT 1
#else
#define GCD_DIGIT_BITS 15
#define GCD_DIGIT_SHIFT 0
#endif

#define GCD_DIGIT_MASK ((1u << GCD_DIGIT_BITS) - 1)
#define GCD_DIGITS_FOR(bits) (((bits) + GCD_DIGIT_BITS - 1) / GCD_DIGIT_BITS)

/* 2^exponent is this word in digit exponent / GCD_DIGIT_BITS. */
#define GCD_POWER(exponent) (1 << ((exponent) % GCD_DIGIT_BITS + GCD_DIGIT_SHIFT))

typedef struct {
  int32_t first, second;
} gcd_pair;

typedef struct {
  uint32_t zeta;  /* -(delta + 1/2) */
  uint32_t turns; /* mod 4: the sign changes of f, plus two for each other change of the symbol */
} gcd_tally;

/* One round on (f, g), which follow the spill at `pairs`. It may count one turn too few, which the
 * sign of f then shows. */
void rung_gcd_symbol_round(gcd_pair *pairs, size_t digits, gcd_tally *tally);

/* Sets the second number of `digits` pairs from `count` words. */
static ALWAYS_INLINE void gcd_second_from_words(gcd_pair *pairs, size_t digits,
                                                const uint32_t *words, size_t count) {
  const uint32_t *end = words + count;
  uint32_t waiting = 0, waiting_bits = 0;
  for (; digits; digits--, pairs++) {
    uint32_t digit = waiting;
    if (waiting_bits < GCD_DIGIT_BITS && words != end) {
      digit |= *words << waiting_bits;
      waiting = *words++ >> (GCD_DIGIT_BITS - waiting_bits);
      waiting_bits += 32;
    } else {
      waiting >>= GCD_DIGIT_BITS;
    }
    waiting_bits -= GCD_DIGIT_BITS;
    pairs->second = (int32_t)((digit & GCD_DIGIT_MASK) << GCD_DIGIT_SHIFT);
  }
}

/* Writes the first number times `sign`, which is 1 or -1, as words. The last word is returned
 * instead: it must fit a signed byte, all within the digits. */
static ALWAYS_INLINE int32_t gcd_first_to_words(uint32_t *words, const gcd_pair *pairs,
                                                size_t digits, int32_t sign) {
  uint32_t waiting = 0, waiting_bits = 0;
  int32_t carry = 0;
  for (; digits; digits--, pairs++) {
    carry += (pairs->first >> GCD_DIGIT_SHIFT) * sign;
    uint32_t digit = (uint32_t)carry & GCD_DIGIT_MASK;
    carry >>= GCD_DIGIT_BITS;
    waiting |= digit << waiting_bits; /* only the last digit can end on a word's edge */
    waiting_bits += GCD_DIGIT_BITS;
    if (waiting_bits > 32) {
      *words++ = waiting;
      waiting_bits -= 32;
      waiting = digit >> (GCD_DIGIT_BITS - waiting_bits);
    }
  }
  return (int8_t)waiting;
}

#if RUNG_BACKEND == RUNG_BACKEND_PORTABLE
#include "portable.c"
#endif

#endif
