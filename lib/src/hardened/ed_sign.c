/* Hardened signing: a hedged nonce, arithmetic on shares, and a check of the result. */

#define NOISE_WORDS ((POINT_BYTES + 3) / 4)

#define sign_request PER_CURVE(sign_request)
#define hedge_prefix PER_CURVE(hedge_prefix)
#define secret_span_hedge_prefix PER_CURVE(secret_span_hedge_prefix)
#define secret_span_hash_nonce PER_CURVE(secret_span_hash_nonce)
#define derive_nonce PER_CURVE(derive_nonce)
#define hash_challenge PER_CURVE(hash_challenge)
#define public_span_hash_challenge PER_CURVE(public_span_hash_challenge)
#define finish_response PER_CURVE(finish_response)
#define secret_span_finish_response PER_CURVE(secret_span_finish_response)
#define commit PER_CURVE(commit)
#define respond PER_CURVE(respond)
#define sign_on_shares PER_CURVE(sign_on_shares)
#define public_span_check_signature PER_CURVE(public_span_check_signature)
#define sign_hardened PER_CURVE(sign_hardened)

/* As key_request. Otherwise one fault could have some other message signed and verified. */
typedef volatile struct {
  uint8_t *signature;
  const eddsa_key *key;
  const uint8_t *message;
  size_t length;
  const rung_eddsa_options *options;
  const rung_protection *protection;
} sign_request;

/* Starts `hedged` with the first half of H(prefix || Z). `fresh` says whether to draw Z first. */
static NOINLINE int hedge_prefix(uint32_t hedged[DIGEST_WORDS], sign_request *request,
                                 uint32_t z[NOISE_WORDS], int fresh) {
  hash_state hash;
  if (omits(request->protection, RUNG_OMIT_HEDGING)) {
    __builtin_memcpy(hedged, request->key->prefix, POINT_BYTES);
    return RUNG_OK;
  }
  if (fresh)
    OR_RETURN(draw_bytes(request->protection, z, NOISE_WORDS, 4 * NOISE_WORDS - POINT_BYTES));
  hash_begin(&hash);
  hash_absorb(&hash, request->key->prefix, POINT_BYTES);
  hash_absorb(&hash, (const uint8_t *)z, POINT_BYTES);
  return hash_finish((uint8_t *)hedged, &hash);
}

static NOINLINE int secret_span_hedge_prefix(uint32_t *hedged, sign_request *request, uint32_t *z,
                                             int fresh) {
  return end_span(hedge_prefix(hedged, request, z, fresh), HASH_SPAN_DEPTH);
}

static NOINLINE int secret_span_hash_nonce(uint32_t *nonce, const uint32_t *prefix,
                                           sign_request *request) {
  return end_span(eddsa_hash_message(nonce, (const uint8_t *)prefix, NULL, request->message,
                                     request->length, request->options),
                  HASH_SPAN_DEPTH);
}

static NOINLINE int derive_nonce(uint32_t *nonce, sign_request *request, uint32_t *z, int fresh) {
  uint32_t prefix[DIGEST_WORDS];
  OR_RETURN(secret_span_hedge_prefix(prefix, request, z, fresh));
  return secret_span_hash_nonce(nonce, prefix, request);
}

/* The challenge is public, but it is shared too: the leakage test could not tell it from a leak. */
static NOINLINE int hash_challenge(scalar_shares *challenge, const uint8_t *r,
                                   sign_request *request) {
  uint32_t whole[SCALAR_WORDS];
  int status = eddsa_hash_message(whole, r, request->key->public_key, request->message,
                                  request->length, request->options);
  (void)share_scalar(challenge->rest, whole, challenge->mask);
  return status;
}

static NOINLINE int public_span_hash_challenge(scalar_shares *challenge, const uint8_t *r,
                                               sign_request *request) {
  return end_span(hash_challenge(challenge, r, request), HASH_SPAN_DEPTH);
}

/* Adds the last share of S, and writes S. */
static NOINLINE int finish_response(uint8_t *signature, uint32_t *sum, const uint32_t *share) {
  static const uint32_t one = 1;
  scalar_multiply_add(sum, share, &one, 1, sum);
  signature[SIGNATURE_BYTES - 1] = 0;
  words_to_bytes(signature + POINT_BYTES, sum, SCALAR_WORDS);
  return RUNG_OK;
}

static NOINLINE int secret_span_finish_response(uint8_t *signature, uint32_t *sum,
                                                const uint32_t *share) {
  return end_span(finish_response(signature, sum, share), SCALAR_SPAN_DEPTH);
}

/* Writes R = r B. */
static NOINLINE int commit(uint8_t *signature, const scalar_shares *nonce, sign_request *request) {
  edwards_point point;
  OR_RETURN(multiply_shares(&point, nonce, request->protection));
  return secret_span_write_point(signature, &point);
}

/* Writes S = r + k s. One share of r masks each partial sum. */
static NOINLINE int respond(uint8_t *signature, const scalar_shares *nonce, sign_request *request) {
  scalar_shares k, s;
  uint32_t sum[SCALAR_WORDS];
  OR_RETURN(draw_share(&k, request->protection));
  OR_RETURN(draw_share(&s, request->protection));
  OR_RETURN(public_span_hash_challenge(&k, signature, request));
  (void)secret_span_share_scalar(s.rest, request->key->scalar, s.mask);
  scalar_multiply_add(sum, k.mask, s.mask, SCALAR_WORDS, nonce->mask);
  scalar_multiply_add(sum, k.mask, s.rest, SCALAR_WORDS, sum);
  scalar_multiply_add(sum, k.rest, s.mask, SCALAR_WORDS, sum);
  scalar_multiply_add(sum, k.rest, s.rest, SCALAR_WORDS, sum);
  return secret_span_finish_response(signature, sum, nonce->rest);
}

/* A signature with a faulty nonce still verifies, and a predictable nonce gives the key away. So
 * the nonce is derived again after its last use. */
static NOINLINE int sign_on_shares(uint8_t *signature, sign_request *request) {
  uint32_t z[NOISE_WORDS], whole[SCALAR_WORDS];
  scalar_shares nonce;
  OR_RETURN(derive_nonce(whole, request, z, 1));
  OR_RETURN(draw_share(&nonce, request->protection));
  (void)secret_span_share_scalar(nonce.rest, whole, nonce.mask);
  OR_RETURN(commit(signature, &nonce, request));
  OR_RETURN(respond(signature, &nonce, request));
  if (omits(request->protection, RUNG_OMIT_FAULT_CHECK))
    return RUNG_OK;
  OR_RETURN(derive_nonce(whole, request, z, 0));
  return public_verdict(shares_add_up_to(&nonce, whole)) ? RUNG_OK : RUNG_ERR_FAULT;
}

/* Verifies the signature and hands it over. Nothing secret follows, so this span clears nothing.
 * The output is compared with a copy made beforehand, in case a stray store hits the original. */
static NOINLINE int public_span_check_signature(const uint8_t *signature, sign_request *request) {
  uint8_t copy[SIGNATURE_BYTES];
  public_output(signature, SIGNATURE_BYTES);
  public_output(request->key->public_key, POINT_BYTES);
  __builtin_memcpy(copy, signature, SIGNATURE_BYTES);
  if (!omits(request->protection, RUNG_OMIT_FAULT_CHECK)) {
    int status = ED_CALL(_verify_ex)(signature, request->key->public_key, request->message,
                                     request->length, request->options);
    if (status)
      return status == RUNG_ERR_HASH ? status : RUNG_ERR_FAULT;
  }
  __builtin_memcpy(request->signature, signature, SIGNATURE_BYTES);
  return bytes_are_equal(request->signature, copy, SIGNATURE_BYTES) ? COMPLETED : RUNG_ERR_FAULT;
}

/* The caller's buffer is written last, as it may overlap the message or the context. */
static NOINLINE int sign_hardened(sign_request *request) {
  uint8_t signature[SIGNATURE_BYTES];
  OR_RETURN(protection_status(request->protection));
  OR_RETURN(eddsa_check_signing(request->key, request->length, request->options));
  OR_RETURN(sign_on_shares(signature, request));
  return public_span_check_signature(signature, request);
}

int ED_CALL(_sign_hardened)(uint8_t signature[SIGNATURE_BYTES], const eddsa_key *key,
                            const uint8_t *message, size_t length,
                            const rung_eddsa_options *options, const rung_protection *protection) {
  sign_request request = {signature, key, message, length, options, protection};
  int outcome = sign_hardened(&request);
  return rung_wipe_stack(conclude(outcome, signature, SIGNATURE_BYTES),
                         WIPE_DEPTH(ED_CALL(_sign_hardened)));
}
