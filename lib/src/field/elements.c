/* Making, moving and encoding elements, for every back end. All in constant time. */

#define fe_set_small PER_CURVE(fe_set_small)
#define fe_copy PER_CURVE(fe_copy)
#define fe_swap PER_CURVE(fe_swap)
#define fe_from_bytes PER_CURVE(fe_from_bytes)
#define fe_is_zero PER_CURVE(fe_is_zero)

static MAYBE_UNUSED void fe_set_small(fe *out, uint32_t small) {
  for (int i = 0; i < FE_LIMBS; i++, small = opaque(0)) /* opaque: no call to memset */
    out->limb[i] = small;
}

static MAYBE_UNUSED void fe_copy(fe *out, const fe *a) {
  *out = *a;
}

/* Exchanges a and b if `bit` is 1. */
static MAYBE_UNUSED void fe_swap(fe *a, fe *b, uint32_t bit) {
  uint32_t mask = mask_of_bit(bit);
  for (int i = 0; i < FE_LIMBS; i++) {
    uint32_t change = mask & (a->limb[i] ^ b->limb[i]);
    a->limb[i] ^= change;
    b->limb[i] ^= change;
  }
}

/* Reads FE_BYTES bytes, and ignores any bit above the size of p. */
static ALWAYS_INLINE void fe_from_bytes(fe *out, const uint8_t *bytes) {
  out->limb[FE_LIMBS - 1] = 0;
  words_from_bytes(out->limb, bytes, FE_WORDS);
  out->limb[FE_WORDS - 1] &= UINT32_MAX >> (32 * FE_WORDS - CURVE_PARAMETER(BITS));
}

/* 1 if a = 0 mod p, else 0. */
static MAYBE_UNUSED uint32_t fe_is_zero(const fe *a) {
  fe reduced;
  fe_canonical(&reduced, a);
  return words_are_zero(reduced.limb, FE_WORDS);
}
