/* Square roots of public fractions, with one exponentiation and no inversion. */

#define fe_power_of_ones PER_CURVE(fe_power_of_ones)
#define fe_root_of_ratio PER_CURVE(fe_root_of_ratio)

/* out = a^(2^ones - 1), with `ones` from 128 to 255. No two arguments are the same. */
static ALWAYS_INLINE void fe_power_of_ones(fe *out, const fe *a, uint32_t ones, fe *spare) {
  const fe *last = a;
  for (int bit = 6; bit >= 0; bit--, last = out) {
    fe_square(spare, last, ones >> (bit + 1));
    fe_mul(out, spare, last);
    if (ones >> bit & 1) {
      fe_square(out, out, 1);
      fe_mul(out, out, a);
    }
  }
}

/* Sets root^2 = u / v and returns 1, or returns 0 if there is no such root. v is not zero.
 * No two arguments are the same. Variable time. */
static ALWAYS_INLINE int fe_root_of_ratio(fe *root, const fe *u, const fe *v, fe *spare) {
  fe product;
  fe_mul(&product, u, v);
#if CURVE == 25519
  fe_power_of_ones(root, &product, 250, spare);
  fe_square(root, root, 2);
  fe_mul(root, root, &product); /* to the power (p - 5) / 8 = 2^252 - 3 */
#else
  fe_power_of_ones(root, &product, 222, spare);
  fe_square(spare, root, 1);
  fe_mul(spare, spare, &product);
  fe_square(spare, spare, 223);
  fe_mul(root, root, spare); /* to the power (p - 3) / 4 = 2^446 - 2^222 - 1 */
#endif

  /* u times that power is the root or, when p = 5 mod 8, perhaps the root over sqrt(-1). */
  for (int attempt = 0;; attempt++) {
#if CURVE == 25519
    static const fe root_of_minus_one = {CURVE_PARAMETER(ROOT_OF_MINUS_ONE)};
    fe_mul(root, root, attempt ? &root_of_minus_one : u);
#else
    fe_mul(root, root, u);
#endif
    fe_square(spare, root, 1);
    fe_mul(spare, spare, v);
    fe_sub(spare, spare, u);
    if (fe_is_zero(spare))
      return 1;
    if (attempt || CURVE != 25519)
      return 0;
  }
}
