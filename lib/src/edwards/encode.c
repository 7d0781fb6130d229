/* Writes points, in constant time. */

#define edwards_leave_working_curve PER_CURVE(edwards_leave_working_curve)
#define edwards_encode_affine PER_CURVE(edwards_encode_affine)
#define edwards_encode PER_CURVE(edwards_encode)
#define edwards_to_montgomery PER_CURVE(edwards_to_montgomery)

/* Maps (X : Y : Z) to RFC 8032's curve. Overwrites e and h. */
static MAYBE_UNUSED void edwards_leave_working_curve(edwards_point *point) {
#if CURVE_PARAMETER(ISOGENOUS)
  /* (x, y) becomes (E / H, G / F) = (2 x y / (y^2 + x^2), (y^2 - x^2) / (2 - y^2 + x^2)). */
  fe *x = &point->x, *y = &point->y, *z = &point->z, *e = &point->e, *h = &point->h;
  fe_mul(e, x, y);
  fe_add(e, e, e);
  fe_square(x, x, 1);
  fe_square(y, y, 1);
  fe_square(z, z, 1);
  fe_add(h, y, x);
  fe_sub(y, y, x);
  fe_add(z, z, z);
  fe_sub(z, z, y);
  fe_mul(x, e, z);
  fe_mul(y, y, h);
  fe_mul(z, z, h);
#else
  (void)point;
#endif
}

/* Encodes (x, y), a point on RFC 8032's curve. Reduces x and y. */
static MAYBE_UNUSED void edwards_encode_affine(uint8_t bytes[POINT_BYTES], fe *x, fe *y) {
  fe_canonical(x, x);
  fe_canonical(y, y);
  bytes[POINT_BYTES - 1] = 0;
  words_to_bytes(bytes, y->limb, FE_WORDS);
  bytes[POINT_BYTES - 1] |= (uint8_t)(x->limb[0] << 7);
}

/* Encodes a point of the working curve, and overwrites it. */
static MAYBE_UNUSED void edwards_encode(uint8_t bytes[POINT_BYTES], edwards_point *point) {
  edwards_leave_working_curve(point);
  fe_invert(&point->z, &point->z);
  fe_mul(&point->x, &point->x, &point->z);
  fe_mul(&point->y, &point->y, &point->z);
  edwards_encode_affine(bytes, &point->x, &point->y);
}

/* Leaves RFC 7748's u-coordinate of a point of the working curve as (x : z). */
static MAYBE_UNUSED void edwards_to_montgomery(edwards_point *point) {
  edwards_leave_working_curve(point);
#if CURVE_PARAMETER(ISOGENOUS)
  fe_square(&point->z, &point->x, 1); /* u = y^2 / x^2 */
  fe_square(&point->x, &point->y, 1);
#else
  fe_add(&point->x, &point->z, &point->y); /* u = (1 + y) / (1 - y) */
  fe_sub(&point->z, &point->z, &point->y);
#endif
}
