/* Hardened EdDSA key generation. */

#define secret_span_expand_seed PER_CURVE(secret_span_expand_seed)
#define store_key PER_CURVE(store_key)
#define secret_span_store_key PER_CURVE(secret_span_store_key)
#define key_init_hardened PER_CURVE(key_init_hardened)

static NOINLINE int secret_span_expand_seed(eddsa_key *key, const uint8_t *seed) {
  return end_span(eddsa_expand(key, seed), HASH_SPAN_DEPTH);
}

/* Copies `made` to the output, and returns 1 if that then equals `expected`. */
static NOINLINE int store_key(key_request *request, const eddsa_key *made,
                              const eddsa_key *expected) {
  __builtin_memcpy(request->output, made, sizeof *made);
  return (int)bytes_are_equal(request->output, expected, sizeof *expected);
}

static NOINLINE int secret_span_store_key(key_request *request, const eddsa_key *made,
                                          const eddsa_key *expected) {
  return end_span(store_key(request, made, expected), 64);
}

/* The fault check repeats all but the comb, whose result must lie on the curve. The key is written
 * last, as it may overlap the seed. */
static NOINLINE int key_init_hardened(key_request *request) {
  const rung_protection *protection = request->protection;
  eddsa_key made, again;
  scalar_shares shares;
  edwards_point point;
  OR_RETURN(protection_status(protection));
  OR_RETURN(draw_share(&shares, protection));
  OR_RETURN(secret_span_expand_seed(&made, request->secret));
  (void)secret_span_share_scalar(shares.rest, made.scalar, shares.mask);
  OR_RETURN(multiply_shares(&point, &shares, protection));
  (void)secret_span_write_point(made.public_key, &point);
  made.ready = KEY_READY;
  if (omits(protection, RUNG_OMIT_FAULT_CHECK)) {
    (void)secret_span_store_key(request, &made, &made);
    return COMPLETED;
  }

  OR_RETURN(secret_span_expand_seed(&again, request->secret));
  (void)secret_span_write_point(again.public_key, &point);
  again.ready = KEY_READY;
  if (!public_verdict(shares_add_up_to(&shares, again.scalar)))
    return RUNG_ERR_FAULT;
  return public_verdict((uint32_t)secret_span_store_key(request, &made, &again)) == 1
             ? COMPLETED
             : RUNG_ERR_FAULT;
}

int ED_CALL(_key_init_hardened)(eddsa_key *key, const uint8_t seed[POINT_BYTES],
                                const rung_protection *protection) {
  key_request request = {key, seed, NULL, protection};
  int outcome = key_init_hardened(&request);
  return rung_wipe_stack(conclude(outcome, key, sizeof *key),
                         WIPE_DEPTH(ED_CALL(_key_init_hardened)));
}
