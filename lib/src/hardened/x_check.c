/* What the hardened ladder asks about its peer and its points. */

#define peer_has_small_order PER_CURVE(peer_has_small_order)
#define peer_is_on_twist PER_CURVE(peer_is_on_twist)
#define points_differ_by_u PER_CURVE(points_differ_by_u)

/* Each of these two takes the public peer in `u`, and overwrites the points. */
static uint32_t peer_has_small_order(ladder_points *points) {
  fe_copy(&points->x0, &points->u);
  fe_set_small(&points->z0, 1);
  fe_set_small(&points->x1, 0);
  fe_set_small(&points->z1, 0);
  for (int i = 0; i < CURVE_PARAMETER(COFACTOR_BITS); i++)
    ladder_step(points); /* only the doubled point matters */
  return fe_is_zero(&points->z0);
}

static uint32_t peer_is_on_twist(ladder_points *points) {
  fe *u = &points->u, *curve = &points->x0, *term = &points->z0;
  fe_set_small(term, CURVE_PARAMETER(MONTGOMERY_A));
  fe_add(curve, u, term);
  fe_mul(curve, curve, u);
  fe_set_small(term, 1);
  fe_add(curve, curve, term);
  fe_mul(curve, curve, u); /* u^3 + A u^2 + u */
  return fe_legendre(curve) < 0;
}

/* 1 if neither point is (0 : 0), and their sum or difference is (u : 1). With a = X0 Z1, b = X1 Z0,
 * c = X0 X1 and d = Z0 Z1, that is
 *
 *     ((a - b) u)^2 + (c - d)^2 = 2 u ((a + b) (c + d) + 2 A c d).
 *
 * A ladder step keeps this true or false, so a fault in any step shows here. Overwrites P1. */
static NOINLINE uint32_t points_differ_by_u(ladder_points *points) {
  fe *c = &points->x1, *d = &points->z1, a, b, right;
  uint32_t vanished = (fe_is_zero(&points->x0) & fe_is_zero(&points->z0)) |
                      (fe_is_zero(&points->x1) & fe_is_zero(&points->z1));
  fe_mul(&a, &points->x0, &points->z1);
  fe_mul(&b, &points->x1, &points->z0);
  fe_mul(c, &points->x0, &points->x1);
  fe_mul(d, &points->z0, &points->z1);

  fe_add(&right, &a, &b);
  fe_sub(&a, &a, &b);
  fe_add(&b, c, d);
  fe_mul(&right, &right, &b);
  fe_mul(&b, c, d);
  fe_mul_small(&b, &b, 2 * CURVE_PARAMETER(MONTGOMERY_A));
  fe_add(&right, &right, &b);
  fe_mul(&right, &right, &points->u);
  fe_add(&right, &right, &right);

  fe_mul(&a, &a, &points->u);
  fe_square(&a, &a, 1);
  fe_sub(c, c, d);
  fe_square(c, c, 1);
  fe_add(&a, &a, c);
  return fe_equal(&a, &right) & ~vanished;
}
