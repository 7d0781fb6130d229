/* X25519 and X448 (RFC 7748). */
#include "../wipe/wipe.h"

#define x_encode PER_CURVE(x_encode)
#define x_agree PER_CURVE(x_agree)

/* Writes x / z, and returns 1 if that is zero. Overwrites x and z. */
static ALWAYS_INLINE uint32_t x_encode(uint8_t out[FE_BYTES], fe *x, fe *z) {
  fe_invert(z, z);
  fe_mul(x, x, z);
  fe_canonical(x, x);
  words_to_bytes(out, x->limb, FE_WORDS);
  return words_are_zero(x->limb, FE_WORDS);
}

static NOINLINE int x_agree(uint8_t *shared, const uint8_t *secret_key, const uint8_t *peer_key) {
  fe x, z;
  fe_from_bytes(&x, peer_key);
  ladder(&x, &z, secret_key);
  return (int)mask_of_bit(x_encode(shared, &x, &z)) & RUNG_ERR_SMALL_ORDER;
}

int X_CALL()(uint8_t shared[FE_BYTES], const uint8_t secret_key[FE_BYTES],
             const uint8_t peer_key[FE_BYTES]) {
  return rung_wipe_stack(x_agree(shared, secret_key, peer_key), WIPE_DEPTH(X_CALL()));
}

int X_CALL(_check_public_key)(const uint8_t public_key[FE_BYTES]) {
  ladder_points points;
  fe *u = &points.u, *curve = &points.x1, *term = &points.z1;
  fe_from_bytes(u, public_key);
  fe_set_small(term, CURVE_PARAMETER(MONTGOMERY_A));
  fe_add(curve, u, term);
  fe_mul(curve, curve, u);
  fe_set_small(term, 1);
  fe_add(curve, curve, term);
  fe_mul(curve, curve, u); /* u^3 + A u^2 + u */
  if (fe_legendre(curve) < 0)
    return RUNG_ERR_NOT_ON_CURVE;

  /* Only the doubled point of each step matters. */
  fe_copy(&points.x0, u);
  fe_set_small(&points.z0, 1);
  for (int i = 0; i < CURVE_PARAMETER(COFACTOR_BITS); i++)
    ladder_step(&points);
  return fe_is_zero(&points.z0) ? RUNG_ERR_SMALL_ORDER : RUNG_OK;
}
