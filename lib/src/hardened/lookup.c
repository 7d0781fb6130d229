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
  uint32_t ones[COMB_ENTRIES];
  for (int i = 0; i < COMB_ENTRIES; i++)
    ones[i] = 1;
  block->table = table;
  for (size_t word = 0; word < ENTRY_WORDS; word += 6)
    rung_weighted_sums(block->total + word, table + word * COMB_ENTRIES, ones, COMB_ENTRIES);
}

/* Fetches the sum that `teeth` stands for, given three fresh random words. It leaves any spare
 * limbs alone. The single-trace test attacks a call of this. */
static NOINLINE void protected_lookup(lookup_entry *out, const lookup_block *block, uint32_t teeth,
                                      const uint32_t *random) {
  static const uint32_t prime[FE_WORDS] = CURVE_PARAMETER(PRIME);
  const uint32_t *table = block->table, *total = block->total;
  const uint32_t chosen = opaque(UINT32_C(1) << teeth), negative = 1 ^ teeth >> (COMB_TEETH - 1);
  const uint32_t offset = random[0];
  uint32_t weights[COMB_ENTRIES];
  for (uint32_t i = 0; i < COMB_ENTRIES; i++) {
    uint32_t either = chosen >> (COMB_ENTRIES + i) | chosen >> (COMB_ENTRIES - 1 - i);
    weights[i] = offset + opaque(opaque(either) & 1);
  }

  for (size_t word = 0; word < FE_WORDS; word += 2, total += 6, table += 6 * COMB_ENTRIES) {
    uint32_t sums[6];
    rung_weighted_sums(sums, table, weights, COMB_ENTRIES);
    for (size_t i = 0; i < 2; i++) {
      uint32_t dt = sums[4 + i] - offset * total[4 + i];
      out->point.plus.limb[word + i] = sums[i] - offset * total[i];
      out->point.minus.limb[word + i] = sums[2 + i] - offset * total[2 + i];
      out->point.dt.limb[word + i] = dt;
      out->negated_dt.limb[word + i] = prime[word + i] - dt; /* no table word borrows */
    }
  }
  (void)rung_protected_swap(out->point.plus.limb, out->point.minus.limb, FE_WORDS, negative,
                            random[1]);
  (void)rung_protected_swap(out->point.dt.limb, out->negated_dt.limb, FE_WORDS, negative,
                            random[2]);
}
