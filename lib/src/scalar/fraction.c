/* Writes a public scalar as a fraction of two half-size integers, which halves a verification's
 * doublings. That is a short vector of the lattice {(n, d) : n = k d mod L}. Variable time. */

#define HALF_SCALAR_WORDS (SCALAR_WORDS / 2)
#define FRACTION_BITS (32 * HALF_SCALAR_WORDS - 1)

#define scalar_fraction PER_CURVE(scalar_fraction)
#define euclid_row PER_CURVE(euclid_row)
#define euclid_measure PER_CURVE(euclid_measure)
#define euclid_window PER_CURVE(euclid_window)
#define euclid_step PER_CURVE(euclid_step)
#define scalar_to_fraction PER_CURVE(scalar_to_fraction)

/* Both parts are below 2^FRACTION_BITS, and the denominator is not zero. */
typedef struct {
  uint32_t numerator[HALF_SCALAR_WORDS], denominator[HALF_SCALAR_WORDS];
  uint32_t negative;
} scalar_fraction;

/* remainder = k * factor mod L, up to a sign that differs between Euclid's two rows. */
typedef struct {
  uint32_t remainder[SCALAR_WORDS], factor[HALF_SCALAR_WORDS];
  uint32_t bits; /* the remainder's length, or FRACTION_BITS if it is shorter */
} euclid_row;

static ALWAYS_INLINE void euclid_measure(euclid_row *row) {
  uint32_t bits = row->bits;
  while (bits > FRACTION_BITS && !integer_bit(row->remainder, bits - 1))
    bits--;
  row->bits = bits;
}

/* The remainder's 31 bits below position `end`. */
static ALWAYS_INLINE uint32_t euclid_window(const euclid_row *row, uint32_t end) {
  const uint32_t *word = row->remainder + end / 32;
  return (word[0] << (31 - end % 32) | word[-1] >> 1 >> end % 32) & UINT32_MAX >> 1;
}

/* Takes from the larger row a multiple of the smaller one: never too many, and at least a quarter
 * of its remainder. */
static ALWAYS_INLINE void euclid_step(euclid_row *large, const euclid_row *small) {
  uint32_t gap = large->bits - small->bits, quotient = 0, skipped = 0;
  if (gap < 16) {
    uint32_t dividend = euclid_window(large, large->bits);
    uint32_t divisor = euclid_window(small, large->bits) + 1;
    for (uint32_t shift = gap + 1; shift--;) {
      if (dividend >> shift >= divisor) {
        dividend -= divisor << shift;
        quotient += 1u << shift;
      }
    }
    quotient += !quotient;
  } else {
    quotient = 1u << (gap - 1) % 32;
    skipped = (gap - 1) / 32;
  }
  integer_subtract_product(large->remainder + skipped, small->remainder,
                           (large->bits + 31) / 32 - skipped, quotient);
  /* By the bound below, the new factor is less than 2^(ORDER_POWER + 2 - small->bits). */
  (void)integer_add_product(large->factor + skipped, small->factor,
                            (CURVE_PARAMETER(ORDER_POWER) + 33 - small->bits) / 32 - skipped,
                            quotient);
  euclid_measure(large);
}

/* Finds a fraction that equals k mod L, for k below L, by Euclid's algorithm stopped half way.
 *
 * Each row's remainder times the other's factor, summed, stays L. So while the smaller remainder
 * has more than FRACTION_BITS bits, the new factor is at most L / 2^FRACTION_BITS. Three steps on
 * a remainder shorten it by a bit, which ends the loop within 3 * 32 * SCALAR_WORDS steps. */
static MAYBE_UNUSED NOINLINE void scalar_to_fraction(scalar_fraction *out,
                                                     const uint32_t k[SCALAR_WORDS]) {
  euclid_row rows[2], *large = &rows[0], *small = &rows[1];
  for (uint32_t i = 0; i < 2; i++) {
    integer_copy(rows[i].remainder, i ? k : scalar_order, SCALAR_WORDS);
    integer_set(rows[i].factor, i, HALF_SCALAR_WORDS);
    rows[i].bits = CURVE_PARAMETER(ORDER_POWER) + 1;
    euclid_measure(&rows[i]);
  }
  while (small->bits > FRACTION_BITS) {
    euclid_step(large, small);
    if (public_integer_is_below(large->remainder, small->remainder, (small->bits + 31) / 32) &&
        large->bits <= small->bits) {
      euclid_row *other = large;
      large = small;
      small = other;
    }
  }
  integer_copy(out->numerator, small->remainder, HALF_SCALAR_WORDS);
  integer_copy(out->denominator, small->factor, HALF_SCALAR_WORDS);
  out->negative = small == &rows[0];
}
