/* The checks on a signature and on a public key. Everything is public, so time may vary. */

#define eddsa_combine PER_CURVE(eddsa_combine)
#define eddsa_check_equation PER_CURVE(eddsa_check_equation)

/* Sets `sum` to [k]A + R - [s]B, times some factor between 1 and L - 1. Overwrites s. */
static ALWAYS_INLINE void eddsa_combine(edwards_point *sum, uint32_t s[SCALAR_WORDS],
                                        const uint32_t k[SCALAR_WORDS], const edwards_cached *a,
                                        const edwards_cached *r) {
#ifdef RUNG_SMALL
  edwards_term terms[2];
  term_start(&terms[0], k, SCALAR_WORDS, a, 0, 0);
  term_start(&terms[1], s, SCALAR_WORDS, base_multiples[0], 1, 1);
  edwards_sum(sum, terms, 2);
  edwards_add(sum, r);
#else
  /* With k = n / d, that is [n]A + [d]R - [d s]B, and a second table splits d s in two. n and k d
   * differ by a multiple of L, which changes only the torsion part. */
  scalar_fraction fraction;
  edwards_term terms[4];
  scalar_to_fraction(&fraction, k);
  scalar_multiply_add(s, s, fraction.denominator, HALF_SCALAR_WORDS, NULL);
  term_start(&terms[0], fraction.numerator, HALF_SCALAR_WORDS, a, 0, fraction.negative);
  term_start(&terms[1], fraction.denominator, HALF_SCALAR_WORDS, r, 0, 0);
  term_start(&terms[2], s, HALF_SCALAR_WORDS, base_multiples[0], 1, 1);
  term_start(&terms[3], s + HALF_SCALAR_WORDS, HALF_SCALAR_WORDS, base_multiples[1], 1, 1);
  edwards_sum(sum, terms, 4);
#endif
}

/* All of verification that follows the hash. `challenge` is below L. */
static NOINLINE int eddsa_check_equation(const uint8_t signature[SIGNATURE_BYTES],
                                         const uint8_t public_key[POINT_BYTES],
                                         const uint32_t challenge[SCALAR_WORDS]) {
  edwards_cached a[POINT_MULTIPLES], r[POINT_MULTIPLES];
  edwards_point sum;
  uint32_t s[SCALAR_WORDS];
  int status;

  words_from_bytes(s, signature + POINT_BYTES, SCALAR_WORDS);
  if (!public_integer_is_below(s, scalar_order, SCALAR_WORDS) ||
      (POINT_BYTES > FE_BYTES && signature[SIGNATURE_BYTES - 1]))
    return RUNG_ERR_NON_CANONICAL_SCALAR;
  status = edwards_decode_multiples(a, public_key, &sum);
  if (status == RUNG_OK)
    status = edwards_decode_multiples(r, signature, &sum);
  if (status != RUNG_OK)
    return status;

  eddsa_combine(&sum, s, challenge, a, r);
  return edwards_has_small_order(&sum) ? RUNG_OK : RUNG_ERR_BAD_SIGNATURE;
}

int ED_CALL(_check_encoding)(const uint8_t public_key[POINT_BYTES]) {
  edwards_point point;
  return edwards_decode(&point, public_key);
}

/* A point has prime order just when it equals its own prime-order part. */
int ED_CALL(_check_public_key)(const uint8_t public_key[POINT_BYTES]) {
  static const uint32_t prime_part[SCALAR_WORDS] = CURVE_PARAMETER(PRIME_PART);
  edwards_cached multiples[POINT_MULTIPLES];
  edwards_point point;
  edwards_term term;
  uint8_t encoded[POINT_BYTES];
  int status = edwards_decode_multiples(multiples, public_key, &point);
  if (status != RUNG_OK)
    return status;
  term_start(&term, prime_part, SCALAR_WORDS, multiples, 0, 0);
  edwards_sum(&point, &term, 1);
  edwards_encode(encoded, &point);
  for (int i = 0; i < POINT_BYTES; i++)
    if (encoded[i] != public_key[i])
      return RUNG_ERR_TORSION;
  return RUNG_OK;
}
