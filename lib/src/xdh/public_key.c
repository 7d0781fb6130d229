/* X25519 and X448 public keys: from the signatures' comb, or from the ladder to save its flash. */

#define x_derive PER_CURVE(x_derive)

#ifdef RUNG_SMALL
static ALWAYS_INLINE int x_derive(uint8_t *public_key, const uint8_t *secret_key) {
  static const uint8_t base[FE_BYTES] = {CURVE_PARAMETER(BASE_U)};
  return x_agree(public_key, secret_key, base);
}
#else
static NOINLINE int x_derive(uint8_t *public_key, const uint8_t *secret_key) {
  uint32_t scalar[SCALAR_WORDS];
  edwards_point point;
  words_from_bytes(scalar, secret_key, SCALAR_WORDS);
  scalar_clamp(scalar);
  edwards_multiply_base(&point, scalar);
  edwards_to_montgomery(&point);
  (void)x_encode(public_key, &point.x, &point.z);
  return RUNG_OK;
}
#endif

void X_CALL(_public_key)(uint8_t public_key[FE_BYTES], const uint8_t secret_key[FE_BYTES]) {
  (void)x_derive(public_key, secret_key);
  (void)rung_wipe_stack(RUNG_OK, WIPE_DEPTH(X_CALL(_public_key)));
}
