/* One curve's calls. Included once per curve. */
#include "../curve_names.h"

static int X(_public_key)(uint8_t *out, const input *in) {
  RUNG_X(_public_key)(out, in[0].bytes);
  return RUNG_OK;
}

static int X()(uint8_t *out, const input *in) {
  return RUNG_X()(out, in[0].bytes, in[1].bytes);
}

static int X(_check_public_key)(uint8_t *out, const input *in) {
  (void)out;
  return RUNG_X(_check_public_key)(in[0].bytes);
}

static int X(_public_key_hardened)(uint8_t *out, const input *in) {
  return RUNG_X(_public_key_hardened)(out, in[0].bytes, PROTECTION(in[1]));
}

static int X(_hardened)(uint8_t *out, const input *in) {
  return RUNG_X(_hardened)(out, in[0].bytes, in[1].bytes, PROTECTION(in[2]));
}

static int ED(_public_key)(uint8_t *out, const input *in) {
  RUNG_ED(_key) key;
  int status = RUNG_ED(_key_init)(&key, in[0].bytes);
  RUNG_ED(_public_key)(out, &key);
  rung_wipe(&key, sizeof key);
  return status;
}

static int ED(_check_encoding)(uint8_t *out, const input *in) {
  (void)out;
  return RUNG_ED(_check_encoding)(in[0].bytes);
}

static int ED(_check_public_key)(uint8_t *out, const input *in) {
  (void)out;
  return RUNG_ED(_check_public_key)(in[0].bytes);
}

static int ED(_sign)(uint8_t *out, const input *in) {
  RUNG_ED(_key) key;
  int status = RUNG_ED(_key_init)(&key, in[0].bytes);
  if (status == RUNG_OK)
    status = RUNG_ED(_sign)(out, &key, in[1].bytes, in[1].length);
  rung_wipe(&key, sizeof key);
  return status;
}

static int ED(_sign_hardened)(uint8_t *out, const input *in) {
  const rung_protection *protection = PROTECTION(in[2]);
  RUNG_ED(_key) key;
  int status = RUNG_ED(_key_init_hardened)(&key, in[0].bytes, protection);
  if (status == RUNG_OK)
    status = RUNG_ED(_sign_hardened)(out, &key, in[1].bytes, in[1].length, NULL, protection);
  rung_wipe(&key, sizeof key);
  return status;
}

static int ED(_verify)(uint8_t *out, const input *in) {
  (void)out;
  return RUNG_ED(_verify)(in[0].bytes, in[1].bytes, in[2].bytes, in[2].length);
}

static int ED(_verify_in_chunks)(uint8_t *out, const input *in) {
  (void)out;
  RUNG_ED(_verifier) verifier;
  RUNG_ED(_verify_init)(&verifier, in[0].bytes, in[1].bytes, NULL);
  for (size_t at = 0; at < in[2].length; at += CHUNK_BYTES) {
    size_t left = in[2].length - at;
    RUNG_ED(_verify_update)(&verifier, in[2].bytes + at, left < CHUNK_BYTES ? left : CHUNK_BYTES);
  }
  return RUNG_ED(_verify_final)(&verifier);
}

static const call JOIN(curve, CURVE, _calls)[] = {
    {NAMED(X(_public_key)), X_BYTES, 1, {X_BYTES}},
    {NAMED(X()), X_BYTES, 2, {X_BYTES, X_BYTES}},
    {NAMED(X(_check_public_key)), 0, 1, {X_BYTES}},
    {NAMED(X(_public_key_hardened)), X_BYTES, 2, {X_BYTES, ENTROPY_BYTES}},
    {NAMED(X(_hardened)), X_BYTES, 3, {X_BYTES, X_BYTES, ENTROPY_BYTES}},
    {NAMED(ED(_public_key)), ED_BYTES, 1, {ED_BYTES}},
    {NAMED(ED(_check_encoding)), 0, 1, {ED_BYTES}},
    {NAMED(ED(_check_public_key)), 0, 1, {ED_BYTES}},
    {NAMED(ED(_sign)), SIGNATURE_BYTES, 2, {ED_BYTES, ANY_LENGTH}},
    {NAMED(ED(_sign_hardened)), SIGNATURE_BYTES, 3, {ED_BYTES, ANY_LENGTH, ENTROPY_BYTES}},
    {NAMED(ED(_verify)), 0, 3, {SIGNATURE_BYTES, ED_BYTES, ANY_LENGTH}},
    {NAMED(ED(_verify_in_chunks)), 0, 3, {SIGNATURE_BYTES, ED_BYTES, ANY_LENGTH}},
    {0},
};
