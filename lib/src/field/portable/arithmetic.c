/* The field contract in plain C. An element is any integer below W = 2^(32 FE_WORDS). */

#define FOLD CURVE_PARAMETER(FOLD)
#define FOLD_MIDDLE CURVE_PARAMETER(FOLD_MIDDLE)
#define HALF_WORDS (FE_WORDS / 2)

#define add_wide PER_CURVE(add_wide)
#define add_folded PER_CURVE(add_folded)
#define subtract_borrowing PER_CURVE(subtract_borrowing)
#define subtract_folded PER_CURVE(subtract_folded)
#define absorb_carry PER_CURVE(absorb_carry)

/* If GCC saw that a sum holds `a` twice, it would use a long multiply, which leaks on an M3. */
static ALWAYS_INLINE uint64_t add_wide(uint32_t a, uint32_t b) {
  return (uint64_t)opaque(a) + b;
}

/* a - b - *borrow, and its new borrow. From a 64-bit difference, GCC would find that by a
 * comparison and conditional moves. */
static ALWAYS_INLINE uint32_t subtract_borrowing(uint32_t a, uint32_t b, uint32_t *borrow) {
  uint32_t difference = opaque(a - b - *borrow);
  *borrow = opaque(opaque((~a & b) | (~(a ^ b) & difference)) >> 31);
  return difference;
}

/* Adds carry * (W mod p), and returns the new carry. `carry` is below 2^26. */
static uint32_t add_folded(fe *a, uint32_t carry) {
  uint64_t sum = (uint32_t)(carry * FOLD);
  for (int i = 0; i < FE_WORDS; i++) {
    sum += (uint64_t)a->limb[i] + (i == HALF_WORDS ? carry * FOLD_MIDDLE : 0);
    a->limb[i] = (uint32_t)sum;
    sum >>= 32;
  }
  return (uint32_t)sum;
}

/* Subtracts W mod p if `borrow` is 1, and returns the new borrow. */
static uint32_t subtract_folded(fe *a, uint32_t borrow) {
  uint32_t mask = mask_of_bit(borrow), owed = mask & FOLD;
  borrow = 0;
  for (int i = 0; i < FE_WORDS; i++) {
    a->limb[i] = subtract_borrowing(a->limb[i], owed, &borrow);
    owed = i + 1 == HALF_WORDS ? mask & FOLD_MIDDLE : 0;
  }
  return borrow;
}

/* a = a + carry * W. If the first fold carries, what it leaves is too small to carry again. */
static void absorb_carry(fe *a, uint32_t carry) {
  (void)add_folded(a, add_folded(a, carry));
}

void fe_add(fe *out, const fe *a, const fe *b) {
  uint64_t sum = 0;
  for (int i = 0; i < FE_WORDS; i++) {
    sum += add_wide(a->limb[i], b->limb[i]);
    out->limb[i] = (uint32_t)sum;
    sum >>= 32;
  }
  absorb_carry(out, (uint32_t)sum);
}

void fe_sub(fe *out, const fe *a, const fe *b) {
  uint32_t borrow = 0;
  for (int i = 0; i < FE_WORDS; i++)
    out->limb[i] = subtract_borrowing(a->limb[i], b->limb[i], &borrow);
  /* If the first fold borrows, what it leaves is too large to borrow again. */
  (void)subtract_folded(out, subtract_folded(out, borrow));
}

void fe_mul_small(fe *out, const fe *a, uint32_t small) {
  uint64_t sum = 0;
  for (int i = 0; i < FE_WORDS; i++) {
    sum += multiply_wide(a->limb[i], small);
    out->limb[i] = (uint32_t)sum;
    sum >>= 32;
  }
  absorb_carry(out, (uint32_t)sum);
}

void fe_mul(fe *out, const fe *a, const fe *b) {
  uint32_t product[2 * FE_WORDS];
  const uint32_t *high = product + FE_WORDS;
  uint64_t sum;
  for (int i = 0; i < FE_WORDS; i++) {
    sum = 0;
    for (int j = 0; j < FE_WORDS; j++) {
      sum += multiply_wide(a->limb[i], b->limb[j]) + (i ? product[i + j] : 0);
      product[i + j] = (uint32_t)sum;
      sum >>= 32;
    }
    product[i + FE_WORDS] = (uint32_t)sum;
  }

  sum = 0;
  for (int i = 0; i < FE_WORDS; i++) {
    sum += product[i] + multiply_wide(high[i], FOLD);
#if FOLD_MIDDLE
    /* With W = s^2 = s + 1: (h0 + h1 s) s = h1 + (h0 + h1) s. */
    sum += i < HALF_WORDS ? high[i + HALF_WORDS] : add_wide(high[i], high[i - HALF_WORDS]);
#endif
    out->limb[i] = (uint32_t)sum;
    sum >>= 32;
  }
  absorb_carry(out, (uint32_t)sum);
}

void fe_square(fe *out, const fe *a, uint32_t times) {
  fe_mul(out, a, a);
  while (--times)
    fe_mul(out, out, out);
}

void fe_canonical(fe *out, const fe *a) {
  static const uint32_t prime[FE_WORDS] = CURVE_PARAMETER(PRIME);
  /* W is below 3 p on both curves. */
  for (int round = 0; round < 2; round++, a = out) {
    uint32_t reduced[FE_WORDS], borrow = 0;
    for (int i = 0; i < FE_WORDS; i++)
      reduced[i] = subtract_borrowing(a->limb[i], prime[i], &borrow);
    uint32_t keep = mask_of_bit(borrow);
    for (int i = 0; i < FE_WORDS; i++)
      out->limb[i] = reduced[i] ^ (keep & (reduced[i] ^ a->limb[i]));
  }
}
