/* Inversion by divsteps. W is 2^(32 FE_WORDS). */

#define gcd_division PER_CURVE(gcd_division)
#define gcd_divide PER_CURVE(gcd_divide)
#define gcd_quotient PER_CURVE(gcd_quotient)
#define fe_set_multiple_of_w PER_CURVE(fe_set_multiple_of_w)

#define GCD_DE_DIGITS GCD_DIGITS_FOR(GCD_BITS + 8) /* each round adds less than p */
#define GCD_DE (1 + GCD_FG_DIGITS + 1)

/* A spill, (f, g), a spill, (d, e) from index GCD_DE, and a pair to read beyond them. */
typedef struct {
  gcd_pair pairs[GCD_DE + GCD_DE_DIGITS + 1];
} gcd_division;

/* Runs every round, from (f, g) = (p, a) and (d, e) = (0, W), and keeps d a = f W mod p. Unless a
 * is zero, f ends as 1 or -1, but only its two lowest bits are kept right. */
void gcd_divide(gcd_division *numbers);

#if RUNG_BACKEND == RUNG_BACKEND_PORTABLE
void gcd_divide(gcd_division *numbers) {
  gcd_pair *fg_spill = numbers->pairs, *de_spill = numbers->pairs + GCD_DE - 1;
  gcd_tally tally = {UINT32_MAX, 0};
  int32_t prime[GCD_DE_DIGITS] = {0};
  for (int i = 0; i < GCD_FG_DIGITS; i++)
    prime[i] = fg_spill[1 + i].first;
  for (int round = 0; round < GCD_ROUNDS; round++) {
    gcd_matrix matrix;
    gcd_steps(&matrix, fg_spill, &tally);
    gcd_combine(fg_spill, GCD_FG_DIGITS, &matrix);
    gcd_combine(de_spill, GCD_DE_DIGITS, &matrix);
    gcd_cancel_spill(de_spill, GCD_DE_DIGITS, prime);
  }
}
#endif

/* Replaces a canonical `a` by the low words of an integer that is W / a mod p, or zero for zero.
 * Returns that integer's signed top word, which is less than 128 in magnitude. */
static NOINLINE int32_t gcd_quotient(fe *a) {
  gcd_division numbers;
  gcd_pair *de = numbers.pairs + GCD_DE;
  gcd_start(numbers.pairs, sizeof numbers / sizeof(gcd_pair), a);
  de[32 * FE_WORDS / GCD_DIGIT_BITS].second = GCD_POWER(32 * FE_WORDS);
  gcd_divide(&numbers);
  int32_t sign = 1 - (numbers.pairs[1].first >> GCD_DIGIT_SHIFT & 2);
  return gcd_first_to_words(a->limb, de, GCD_DE_DIGITS, (int32_t)opaque((uint32_t)sign));
}

/* out = times W mod p, for `times` below 256. Its other limbs must be zero already. */
static ALWAYS_INLINE void fe_set_multiple_of_w(fe *out, uint32_t times) {
  out->limb[0] = times * CURVE_PARAMETER(FOLD);
  out->limb[FE_WORDS / 2] = times * CURVE_PARAMETER(FOLD_MIDDLE);
}

/* out = 1 / a, or 0 for 0. `out` may be `a`. */
static MAYBE_UNUSED NOINLINE void fe_invert(fe *out, const fe *a) {
  fe multiple;
  /* Starting e at W leaves its low digits zero for the first rounds. This cancels that W. */
  fe_set_small(&multiple, 0);
  fe_set_multiple_of_w(&multiple, 1);
  fe_mul(out, a, &multiple);
  fe_canonical(out, out);
  int32_t top = gcd_quotient(out);

  /* out + top W = 128 W - ((128 - top) W - out), and both multiples are positive. */
  for (uint32_t times = (uint32_t)(128 - top), left = 2; left; left--, times = 128) {
    fe_set_multiple_of_w(&multiple, times);
    fe_sub(out, &multiple, out);
  }
}
