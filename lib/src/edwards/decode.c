/* Reads public points, in variable time. */

#define fe_negate PER_CURVE(fe_negate)
#define edwards_decode PER_CURVE(edwards_decode)

static void fe_negate(fe *a) {
  static const fe zero = {{0}};
  fe_sub(a, &zero, a);
}

/* Decodes as RFC 8032 does, refuses small order too, and maps the point to the working curve. */
static MAYBE_UNUSED NOINLINE int edwards_decode(edwards_point *point,
                                                const uint8_t bytes[POINT_BYTES]) {
  static const uint32_t prime[FE_WORDS] = CURVE_PARAMETER(PRIME);
  static const fe d = {CURVE_PARAMETER(EDWARDS_D)};
  fe *x = &point->x, *y = &point->y, *z = &point->z, *e = &point->e, *h = &point->h, spare;
  uint32_t last_byte = bytes[POINT_BYTES - 1], odd = last_byte >> 7;

  fe_from_bytes(y, bytes);
  if (!public_integer_is_below(y->limb, prime, FE_WORDS) ||
      (POINT_BYTES > FE_BYTES && last_byte & 0x7F))
    return RUNG_ERR_NON_CANONICAL_POINT;

  /* x^2 = (y^2 - 1) / (d y^2 - a) */
  fe_set_small(z, 1);
  fe_square(e, y, 1);
  fe_mul(h, e, &d);
  (CURVE_PARAMETER(EDWARDS_A) < 0 ? fe_add : fe_sub)(h, h, z);
  fe_sub(e, e, z);
  if (!fe_root_of_ratio(x, e, h, &spare))
    return RUNG_ERR_NOT_ON_CURVE;
  if (odd && fe_is_zero(x))
    return RUNG_ERR_NON_CANONICAL_POINT;
  fe_canonical(x, x);
  if ((x->limb[0] & 1) != odd)
    fe_negate(x);

  /* The order divides 4 just when x y = 0, and is 8 just when x^2 + y^2 = 0. */
  fe_square(&spare, y, 1);
  fe_square(h, x, 1);
  fe_add(h, h, &spare);
  fe_mul(e, x, y);
  if (fe_is_zero(e) || fe_is_zero(h))
    return RUNG_ERR_SMALL_ORDER;

#if CURVE_PARAMETER(ISOGENOUS)
  /* (x, y) becomes (E / G, H / F) = (2 x y / (y^2 - x^2), (y^2 + x^2) / (2 - y^2 - x^2)). */
  fe_add(e, e, e);
  fe_add(y, &spare, &spare);
  fe_sub(y, y, h);
  fe_set_small(x, 2);
  fe_sub(x, x, h);
  fe_mul(z, x, y);
  fe_mul(x, x, e);
  fe_mul(y, y, h);
#else
  fe_set_small(h, 1);
#endif
  return RUNG_OK;
}
