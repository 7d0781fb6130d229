/* Random multipliers for projective coordinates. */

#define draw_multiplier PER_CURVE(draw_multiplier)
#define fe_equal PER_CURVE(fe_equal)

/* A random element that is never 0 mod p, or 1 without point randomisation. */
static NOINLINE int draw_multiplier(fe *out, const rung_protection *protection) {
  int status = RUNG_OK;
  fe_set_small(out, 0);
  if (!omits(protection, RUNG_OMIT_POINT_RANDOMIZATION))
    status = draw(protection, out->limb, FE_WORDS);
  out->limb[0] |= 1;
  out->limb[FE_WORDS - 1] &= UINT32_MAX >> (32 * FE_WORDS - CURVE_PARAMETER(BITS) + 1);
  return status;
}

/* 1 if a = b mod p, else 0. Overwrites a. */
static NOINLINE uint32_t fe_equal(fe *a, const fe *b) {
  fe_sub(a, a, b);
  fe_canonical(a, a);
  return words_are_zero(a->limb, FE_WORDS);
}
