/* Scalars mod L in two shares, each of which alone is uniform. */

#define scalar_shares PER_CURVE(scalar_shares)
#define draw_share PER_CURVE(draw_share)
#define share_scalar PER_CURVE(share_scalar)
#define secret_span_share_scalar PER_CURVE(secret_span_share_scalar)
#define shares_add_up_to PER_CURVE(shares_add_up_to)

/* The scalar is mask + rest. The comb runs on `seed` and then on `rest`, and its second run doubles
 * the first one's result COMB_SPACING - 1 times: so mask = 2^(COMB_SPACING - 1) seed. */
typedef struct {
  uint32_t seed[SCALAR_WORDS], mask[SCALAR_WORDS], rest[SCALAR_WORDS];
} scalar_shares;

/* Chooses the seed and the mask. Without scalar blinding they are zero. */
static NOINLINE int draw_share(scalar_shares *shares, const rung_protection *protection) {
  enum { DOUBLINGS = COMB_SPACING - 1, WEIGHT_WORDS = DOUBLINGS / 32 + 1 };
  static const uint32_t weight[WEIGHT_WORDS] = {[WEIGHT_WORDS - 1] = 1u << DOUBLINGS % 32};
  uint32_t wide[SCALAR_WORDS + 2]; /* uniform mod L to within 2^-66 */
  int status = RUNG_OK;
  if (omits(protection, RUNG_OMIT_SCALAR_BLINDING))
    integer_set(wide, 0, SCALAR_WORDS + 2);
  else
    status = draw(protection, wide, SCALAR_WORDS + 2);
  scalar_reduce(wide, SCALAR_WORDS + 2);
  integer_copy(shares->seed, wide, SCALAR_WORDS);
  scalar_multiply_add(shares->mask, shares->seed, weight, WEIGHT_WORDS, NULL);
  return status;
}

/* rest = scalar - mask mod L */
static NOINLINE int share_scalar(uint32_t *rest, const uint32_t *scalar, const uint32_t *mask) {
  static const uint32_t one = 1;
  integer_copy(rest, scalar_order, SCALAR_WORDS);
  integer_subtract_product(rest, mask, SCALAR_WORDS, 1);
  scalar_multiply_add(rest, rest, &one, 1, scalar);
  return RUNG_OK;
}

static NOINLINE int secret_span_share_scalar(uint32_t *rest, const uint32_t *scalar,
                                             const uint32_t *mask) {
  return end_span(share_scalar(rest, scalar, mask), SCALAR_SPAN_DEPTH);
}

/* 1 if these are shares of `scalar`. It compares only values that are masked. */
static NOINLINE uint32_t shares_add_up_to(const scalar_shares *shares, const uint32_t *scalar) {
  uint32_t rest[SCALAR_WORDS];
  (void)secret_span_share_scalar(rest, scalar, shares->mask);
  return bytes_are_equal(rest, shares->rest, sizeof rest);
}
