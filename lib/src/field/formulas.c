/* The formulas of fused.h in C: the readable version, the fallback, and an independent oracle. */

#define A24 ((CURVE_PARAMETER(MONTGOMERY_A) + 2) / 4)

#define edwards_finish PER_CURVE(edwards_finish)

#if !FUSED_LADDER_STEP
void ladder_step(ladder_points *points) {
  fe *x0 = &points->x0, *z0 = &points->z0, *x1 = &points->x1, *z1 = &points->z1, t;
  fe_sub(&t, x0, z0);
  fe_add(x0, x0, z0); /* A */
  fe_sub(z0, x1, z1);
  fe_add(x1, x1, z1);
  fe_mul(z0, z0, x0); /* D A */
  fe_mul(z1, x1, &t); /* C B */
  fe_add(x1, z0, z1);
  fe_sub(z1, z0, z1);
  fe_square(x1, x1, 1);
  fe_square(z1, z1, 1);
  fe_mul(z1, z1, &points->u);

  fe_square(z0, x0, 1); /* AA */
  fe_square(&t, &t, 1); /* BB */
  fe_mul(x0, z0, &t);
  fe_sub(z0, z0, &t); /* E */
  {
    fe scaled;
    fe_mul_small(&scaled, z0, A24);
    fe_add(&t, &t, &scaled);
  }
  fe_mul(z0, z0, &t);
}
#endif

#if !FUSED_LADDER
void ladder(fe *x, fe *z, const uint8_t *scalar) {
  ladder_points points;
  uint32_t swapped = 0;
  fe_set_small(&points.x0, 1);
  fe_set_small(&points.z0, 0);
  fe_copy(&points.x1, x);
  fe_set_small(&points.z1, 1);
  fe_copy(&points.u, x);
  for (uint32_t i = CURVE_PARAMETER(BITS); i--;) {
    uint32_t bit = (uint32_t)(scalar[i / 8] >> i % 8) & (i >= CURVE_PARAMETER(COFACTOR_BITS));
    bit |= i == CURVE_PARAMETER(BITS) - 1;
    fe_swap(&points.x0, &points.x1, swapped ^ bit);
    fe_swap(&points.z0, &points.z1, swapped ^ bit);
    swapped = bit;
    ladder_step(&points);
  }
  fe_copy(x, &points.x0); /* the last bit is clear, so nothing is left swapped */
  fe_copy(z, &points.z0);
}
#endif

#if !FUSED_EDWARDS
/* Given E and H in place, F in x and G in y, sets X = E F, Y = G H and Z = F G. */
static void edwards_finish(edwards_point *point) {
  fe_mul(&point->z, &point->x, &point->y);
  fe_mul(&point->x, &point->x, &point->e);
  fe_mul(&point->y, &point->y, &point->h);
}

void edwards_double(edwards_point *point) {
  fe *x = &point->x, *y = &point->y, *z = &point->z, *e = &point->e, *h = &point->h;
  fe_add(e, x, y);
  fe_square(e, e, 1);
  fe_square(x, x, 1);
  fe_square(y, y, 1);
  fe_square(z, z, 1);
  fe_add(h, y, x);
  fe_sub(y, y, x);
  fe_sub(e, e, h);
  fe_add(z, z, z);
  fe_sub(x, z, y);
  edwards_finish(point);
}

void edwards_add_affine(edwards_point *point, const edwards_affine *other) {
  fe *x = &point->x, *y = &point->y, *z = &point->z, *e = &point->e, *h = &point->h, c;
  fe_mul(&c, e, h);
  fe_mul(&c, &c, &other->dt);
  fe_sub(e, y, x);
  fe_add(h, y, x);
  fe_mul(x, e, &other->minus);
  fe_mul(y, h, &other->plus);
  fe_sub(e, y, x);
  fe_add(h, y, x);
  fe_sub(x, z, &c);
  fe_add(y, z, &c);
  edwards_finish(point);
}

void edwards_add(edwards_point *point, const edwards_cached *other) {
  fe_mul(&point->z, &point->z, &other->z2);
  edwards_add_affine(point, &other->scaled);
}
#endif
