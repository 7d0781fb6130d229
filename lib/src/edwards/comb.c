/* Secret multiples of the base point, by Hamburg's signed multi-comb, in constant time.
 *
 * An odd scalar is written with every binary digit +1 or -1. A block's teeth are COMB_TEETH digits,
 * COMB_SPACING apart, and its table has their sums with the last one positive: the other sums are
 * the negatives of those. The comb's base is the point that encodes as RFC 8032's.
 *
 * A block's table is stored in the order that a scan reads it. For each pair of words, for each
 * entry, it has that pair from `plus`, from `minus` and from `dt`. No word of a `dt` exceeds the
 * same word of p, so negation needs no borrow. */

#define COMB_TEETH CURVE_PARAMETER(COMB_TEETH)
#define COMB_BLOCKS CURVE_PARAMETER(COMB_BLOCKS)
#define COMB_SPACING CURVE_PARAMETER(COMB_SPACING)
#define COMB_ENTRIES (1 << (COMB_TEETH - 1))
#define COMB_DIGITS (COMB_TEETH * COMB_BLOCKS * COMB_SPACING)

#define comb_table PER_CURVE(comb_table)
#define comb_scan PER_CURVE(comb_scan)
#define comb_recode PER_CURVE(comb_recode)
#define comb_teeth PER_CURVE(comb_teeth)
#define edwards_from_affine PER_CURVE(edwards_from_affine)
#define edwards_multiply_base PER_CURVE(edwards_multiply_base)

/* Reads all of a block's table, and keeps entry `index`, negated if `negative` is 1.
 * It leaves any spare limbs alone. */
#if RUNG_BACKEND != RUNG_BACKEND_PORTABLE && !defined(RUNG_SMALL)
void comb_scan(edwards_affine *out, const uint32_t *table, uint32_t index, uint32_t negative);
#else
static NOINLINE void comb_scan(edwards_affine *out, const uint32_t *table, uint32_t index,
                               uint32_t negative) {
  static const uint32_t prime[FE_WORDS] = CURVE_PARAMETER(PRIME);
  uint32_t negate = mask_of_bit(negative);
  for (int word = 0; word < FE_WORDS; word++) {
    const uint32_t *entry = table + word / 2 * COMB_ENTRIES * 6 + word % 2;
    uint32_t plus = 0, minus = 0, dt = 0, change;
    for (uint32_t i = 0; i < COMB_ENTRIES; i++, entry += 6) {
      uint32_t keep = mask_of_bit((opaque(index ^ i) - 1) >> 31);
      plus |= keep & entry[0];
      minus |= keep & entry[2];
      dt |= keep & entry[4];
    }
    change = negate & (plus ^ minus);
    out->plus.limb[word] = plus ^ change;
    out->minus.limb[word] = minus ^ change;
    out->dt.limb[word] = dt ^ (negate & (dt ^ (prime[word] - dt)));
  }
}
#endif

/* Bit i + 1 of `signs` is set where digit i is +1. An even scalar has L added to make it odd. */
static ALWAYS_INLINE void comb_recode(uint32_t signs[SCALAR_WORDS + 1],
                                      const uint32_t scalar[SCALAR_WORDS]) {
  integer_copy(signs, scalar, SCALAR_WORDS);
  signs[SCALAR_WORDS] = integer_add_if(signs, scalar_order, SCALAR_WORDS, opaque(~scalar[0]) & 1);
  signs[SCALAR_WORDS] |= 1u << (COMB_DIGITS - 32 * SCALAR_WORDS);
}

/* The signs of one block's digits in one column, with the first tooth's in bit 0. */
static ALWAYS_INLINE uint32_t comb_teeth(const uint32_t *signs, uint32_t block, uint32_t column) {
  uint32_t teeth = 0, first = block * COMB_TEETH * COMB_SPACING + column + 1;
  UNROLLED
  for (uint32_t tooth = 0; tooth < COMB_TEETH; tooth++)
    teeth |= integer_bit(signs, first + tooth * COMB_SPACING) << tooth;
  return teeth;
}

static ALWAYS_INLINE void edwards_from_affine(edwards_point *point, const edwards_affine *affine) {
  fe_sub(&point->x, &affine->plus, &affine->minus);
  fe_add(&point->y, &affine->plus, &affine->minus);
  fe_set_small(&point->z, 1);
  integer_copy(point->e.limb, point->x.limb, FE_LIMBS);
  integer_copy(point->h.limb, point->y.limb, FE_LIMBS);
}

/* point = scalar times the base point, for a scalar below 2^BITS. */
static MAYBE_UNUSED NOINLINE void edwards_multiply_base(edwards_point *point,
                                                        const uint32_t scalar[SCALAR_WORDS]) {
  uint32_t signs[SCALAR_WORDS + 1];
  edwards_affine entry;
  entry.plus.limb[FE_LIMBS - 1] = entry.minus.limb[FE_LIMBS - 1] = entry.dt.limb[FE_LIMBS - 1] = 0;
  comb_recode(signs, scalar);
  for (uint32_t column = COMB_SPACING; column--;) {
    for (uint32_t block = 0; block < COMB_BLOCKS; block++) {
      uint32_t teeth = comb_teeth(signs, block, column);
      uint32_t negative = opaque(~teeth) >> (COMB_TEETH - 1) & 1;
      comb_scan(&entry, comb_table[block], (teeth ^ mask_of_bit(negative)) & (COMB_ENTRIES - 1),
                negative);
      if (column == COMB_SPACING - 1 && block == 0)
        edwards_from_affine(point, &entry);
      else
        edwards_add_affine(point, &entry);
    }
    if (column)
      edwards_double(point);
  }
}
