/* Writes a public scalar as a fraction of two half-size integers, which halves a verification's
 * doublings. That is a short vector of the lattice {(n, d) : n = k d mod L}, and Euclid's algorithm
 * finds one half way through. Variable time.
 *
 * Each step takes a multiple of one row from the other, and leaves both remainders at zero or more.
 * So the two factors have opposite signs, and each one's size times the other row's remainder sums
 * to L. While that remainder is at least 2^FRACTION_BITS, a factor is below 2^FRACTION_BITS. */

#define HALF_SCALAR_WORDS (SCALAR_WORDS / 2)
#define FRACTION_BITS (32 * HALF_SCALAR_WORDS - 1)

#define scalar_fraction PER_CURVE(scalar_fraction)
#define euclid_row PER_CURVE(euclid_row)
#define euclid_measure PER_CURVE(euclid_measure)
#define euclid_top PER_CURVE(euclid_top)
#define euclid_batch PER_CURVE(euclid_batch)
#define euclid_step PER_CURVE(euclid_step)
#define scalar_to_fraction PER_CURVE(scalar_to_fraction)

/* Both parts are below 2^FRACTION_BITS, and the denominator is not zero. */
typedef struct {
  uint32_t numerator[HALF_SCALAR_WORDS], denominator[HALF_SCALAR_WORDS];
  uint32_t negative;
} scalar_fraction;

/* remainder = k * factor mod L, with the factor in two's complement. */
typedef struct {
  uint32_t remainder[SCALAR_WORDS], factor[HALF_SCALAR_WORDS];
  uint32_t bits; /* the remainder's length, or FRACTION_BITS if it is shorter */
} euclid_row;

/* Lowers `bits`, which is at least the new length. */
static void euclid_measure(euclid_row *row) {
  uint32_t word = (row->bits - 1) / 32, bits, top;
  while (word && !row->remainder[word])
    word--;
  top = row->remainder[word];
  bits = 32 * word + 1;
  UNROLLED
  for (uint32_t shift = 16; shift; shift /= 2) {
    if (top >> shift) {
      top >>= shift;
      bits += shift;
    }
  }
  row->bits = bits > FRACTION_BITS ? bits : FRACTION_BITS;
}

/* The remainder's 31 bits below position `end`, which is at least its length. */
static ALWAYS_INLINE uint32_t euclid_top(const euclid_row *row, uint32_t end) {
  const uint32_t *word = row->remainder + end / 32;
  return word[0] << (31 - end % 32) | word[-1] >> 1 >> end % 32;
}

/* Lehmer's method: plans about 15 bits of steps on the remainders' top bits, and applies them at
 * once. Returns 0 if those bits show no safe step.
 *
 * The plan keeps both tops at `floor` or more, so its coefficients stay within 2^15. The bits that
 * it ignores then take at most half of that floor, which leaves at least 2^FRACTION_BITS. */
static ALWAYS_INLINE int euclid_batch(euclid_row *large, euclid_row *small) {
  uint32_t end = large->bits, spare = end - FRACTION_BITS;
  uint32_t floor = 1u << (spare < 16 ? 32 - spare : 16);
  uint32_t x = euclid_top(large, end), y = euclid_top(small, end), for_x = 1, for_y = 1u << 16;
  if (y < floor || x - y < floor)
    return 0;
  for (;;) {
    uint32_t shift = 0;
    if (x >= y + floor) {
      while ((x - floor) >> shift >> 1 >= y)
        shift++;
      x -= y << shift;
      for_x += for_y << shift;
    } else if (y >= x + floor) {
      while ((y - floor) >> shift >> 1 >= x)
        shift++;
      y -= x << shift;
      for_y += for_x << shift;
    } else {
      break;
    }
  }
  integer_combine(large->remainder, small->remainder, (end + 31) / 32, for_x, for_y);
  integer_combine(large->factor, small->factor, HALF_SCALAR_WORDS, for_x, for_y);
  euclid_measure(small);
  return 1;
}

/* Takes a power of two times the smaller row from the larger: over a quarter of its remainder. */
static ALWAYS_INLINE void euclid_step(euclid_row *large, const euclid_row *small) {
  uint32_t gap = large->bits - small->bits, shift = gap ? gap - 1 : 0;
  uint32_t words = shift / 32, power = 1u << shift % 32;
  integer_subtract_product(large->remainder + words, small->remainder,
                           (large->bits + 31) / 32 - words, power);
  integer_subtract_product(large->factor + words, small->factor, HALF_SCALAR_WORDS - words, power);
}

/* Finds a fraction that equals k mod L, for k below L. Every round, a batch too, takes a quarter or
 * more from one remainder, so there are fewer than three rounds for each bit of L. */
static MAYBE_UNUSED NOINLINE void scalar_to_fraction(scalar_fraction *out,
                                                     const uint32_t k[SCALAR_WORDS]) {
  euclid_row rows[2], *large = &rows[0], *small = &rows[1];
  for (uint32_t i = 0; i < 2; i++) {
    integer_copy(rows[i].remainder, i ? k : scalar_order, SCALAR_WORDS);
    integer_set(rows[i].factor, i, HALF_SCALAR_WORDS);
    rows[i].bits = 32 * SCALAR_WORDS;
    euclid_measure(&rows[i]);
  }
  while (small->bits > FRACTION_BITS) {
    size_t words = (large->bits + 31) / 32;
    if (!euclid_batch(large, small))
      euclid_step(large, small);
    euclid_measure(large);
    if (public_integer_is_below(large->remainder, small->remainder, words)) {
      euclid_row *other = large;
      large = small;
      small = other;
    }
  }
  integer_copy(out->numerator, small->remainder, HALF_SCALAR_WORDS);
  integer_copy(out->denominator, small->factor, HALF_SCALAR_WORDS);
  out->negative = small == &rows[0];
  if (out->negative) /* f - 2 f */
    integer_subtract_product(out->denominator, small->factor, HALF_SCALAR_WORDS, 2);
}
