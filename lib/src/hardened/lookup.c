/* A lookup in the comb's table that gives one trace little to go on.
 *
 * The plain lookup keeps each entry under a mask of all zeros or all ones, which one trace shows.
 * This one adds up every entry times a weight, word by word mod 2^32. The weight is a fresh random
 * R, or R + 1 for the entry wanted, and R times the table's total is taken off. So every entry
 * moves every sum by a random amount, and the weights differ by about two bits instead of 32. */

#if COMB_TEETH > 5
#error "The protected lookup keeps one bit of a word for each value of the teeth"
#endif

#define ENTRY_WORDS (3 * FE_WORDS)

#define lookup_block PER_CURVE(lookup_block)
#define lookup_entry PER_CURVE(lookup_entry)
#define lookup_start PER_CURVE(lookup_start)
#define protected_lookup PER_CURVE(protected_lookup)

typedef struct {
  const uint32_t *table;
  uint32_t total[ENTRY_WORDS]; /* of all entries, in the table's order */
} lookup_block;

typedef struct {
  edwards_affine point;
  fe negated_dt;
} lookup_entry;

static void lookup_start(lookup_block *block, const uint32_t *table) {
  block->table = table;
  for (uint32_t word = 0; word < ENTRY_WORDS; word += 6, table += 6 * COMB_ENTRIES) {
    for (uint32_t column = 0; column < 6; column++) {
      uint32_t total = 0;
      for (uint32_t i = 0; i < COMB_ENTRIES; i++)
        total += table[6 * i + column];
      block->total[word + column] = total;
    }
  }
}

/* Fetches the sum that `teeth` stands for, given three fresh random words. It leaves any spare
 * limbs alone. The single-trace test attacks a call of this. */
static NOINLINE void protected_lookup(lookup_entry *out, const lookup_block *block, uint32_t teeth,
                                      const uint32_t *random) {
  static const uint32_t prime[FE_WORDS] = CURVE_PARAMETER(PRIME);
  const uint32_t *table = block->table, *total = block->total;
  const uint32_t chosen = opaque(UINT32_C(1) << teeth), negative = 1 ^ teeth >> (COMB_TEETH - 1);
  uint32_t weights[COMB_ENTRIES];
  for (uint32_t i = 0; i < COMB_ENTRIES; i++) {
    uint32_t either = chosen >> (COMB_ENTRIES + i) | chosen >> (COMB_ENTRIES - 1 - i);
    weights[i] = opaque(random[0] + (either & 1));
  }

  for (uint32_t word = 0; word < FE_WORDS; word += 2, total += 6) {
    uint32_t weight = 0u - random[0];
    uint32_t plus0 = weight * total[0], minus0 = weight * total[2], dt0 = weight * total[4];
    uint32_t plus1 = weight * total[1], minus1 = weight * total[3], dt1 = weight * total[5];
    for (const uint32_t *next = weights; next != weights + COMB_ENTRIES; table += 6) {
      weight = *next++;
      plus0 += weight * table[0];
      plus1 += weight * table[1];
      minus0 += weight * table[2];
      minus1 += weight * table[3];
      dt0 += weight * table[4];
      dt1 += weight * table[5];
    }
    out->point.plus.limb[word] = plus0;
    out->point.plus.limb[word + 1] = plus1;
    out->point.minus.limb[word] = minus0;
    out->point.minus.limb[word + 1] = minus1;
    out->point.dt.limb[word] = dt0;
    out->point.dt.limb[word + 1] = dt1;
    out->negated_dt.limb[word] = prime[word] - dt0; /* the table is made so as not to borrow */
    out->negated_dt.limb[word + 1] = prime[word + 1] - dt1;
  }
  (void)rung_protected_swap(out->point.plus.limb, out->point.minus.limb, FE_WORDS, negative,
                            random[1]);
  (void)rung_protected_swap(out->point.dt.limb, out->negated_dt.limb, FE_WORDS, negative,
                            random[2]);
}
