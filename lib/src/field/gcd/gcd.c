/* Inversion and the Legendre symbol, in constant time. */

#define fe_invert PER_CURVE(fe_invert)
#define fe_legendre PER_CURVE(fe_legendre)
#define fe_power_below_p PER_CURVE(fe_power_below_p)

/* out = a^((p - less) >> shift) */
static void fe_power_below_p(fe *out, const fe *a, uint32_t less, int shift) {
  static const uint32_t prime[FE_WORDS] = CURVE_PARAMETER(PRIME);
  fe base = *a;
  *out = base;
  for (int i = CURVE_PARAMETER(BITS) - 2; i >= shift; i--) {
    fe_square(out, out, 1);
    if ((prime[i / 32] - (i < 32 ? less : 0)) >> i % 32 & 1)
      fe_mul(out, out, &base);
  }
}

/* out = 1 / a, or 0 for 0. `out` may be `a`. */
static MAYBE_UNUSED void fe_invert(fe *out, const fe *a) {
  fe_power_below_p(out, a, 2, 0);
}

/* 1 for a non-zero square, -1 for a non-square, 0 for 0. */
static MAYBE_UNUSED int fe_legendre(const fe *a) {
  fe power;
  fe_power_below_p(&power, a, 1, 1);
  fe_canonical(&power, &power);
  return (int)(power.limb[0] & 1) - (int)(power.limb[1] & 1);
}
