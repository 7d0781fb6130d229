/* X25519 and X448 public keys. */

void X_CALL(_public_key)(uint8_t public_key[FE_BYTES], const uint8_t secret_key[FE_BYTES]) {
  static const uint8_t base[FE_BYTES] = {CURVE_PARAMETER(BASE_U)};
  (void)rung_wipe_stack(x_agree(public_key, secret_key, base), WIPE_DEPTH(X_CALL(_public_key)));
}
