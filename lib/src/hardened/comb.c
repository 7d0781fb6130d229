/* Multiples of the base point from a scalar in shares, on random coordinates. */

#define LOOKUP_RANDOM_WORDS 3
#define LOOKUPS_PER_DRAW 4

#define comb_run PER_CURVE(comb_run)
#define is_on_curve PER_CURVE(is_on_curve)
#define multiply_shares PER_CURVE(multiply_shares)
#define write_point PER_CURVE(write_point)
#define secret_span_write_point PER_CURVE(secret_span_write_point)

/* point = 2^(COMB_SPACING - 1) point + scalar B */
static NOINLINE int comb_run(edwards_point *point, const uint32_t *scalar,
                             const lookup_block *blocks, const rung_protection *protection) {
  uint32_t signs[SCALAR_WORDS + 1], random[LOOKUPS_PER_DRAW * LOOKUP_RANDOM_WORDS], lookups = 0;
  lookup_entry entry;
  entry.point.plus.limb[FE_LIMBS - 1] = entry.point.minus.limb[FE_LIMBS - 1] = 0;
  entry.point.dt.limb[FE_LIMBS - 1] = 0;
  comb_recode(signs, scalar);
  for (uint32_t column = COMB_SPACING; column--;) {
    for (uint32_t block = 0; block < COMB_BLOCKS; block++) {
      uint32_t turn = lookups++ % LOOKUPS_PER_DRAW;
      if (turn == 0)
        OR_RETURN(draw(protection, random, sizeof random / sizeof *random));
      protected_lookup(&entry, &blocks[block], comb_teeth(signs, block, column),
                       random + turn * LOOKUP_RANDOM_WORDS);
      edwards_add_affine(point, &entry.point);
    }
    if (column)
      edwards_double(point);
  }
  return RUNG_OK;
}

/* 1 if (a X^2 + Y^2 - Z^2) Z^2 = d X^2 Y^2, on RFC 8032's curve. Overwrites e and h. */
static NOINLINE uint32_t is_on_curve(edwards_point *point) {
  static const fe d = {CURVE_PARAMETER(EDWARDS_D)};
  fe *left = &point->e, *right = &point->h, square;
  fe_square(&square, &point->x, 1);
  fe_square(left, &point->y, 1);
  fe_mul(right, &square, left);
  fe_mul(right, right, &d);
  if (CURVE_PARAMETER(EDWARDS_A) < 0)
    fe_sub(left, left, &square);
  else
    fe_add(left, left, &square);
  fe_square(&square, &point->z, 1);
  fe_sub(left, left, &square);
  fe_mul(left, left, &square);
  return fe_equal(left, right);
}

/* Leaves the multiple on RFC 8032's curve, as X, Y and 1 / Z. */
static NOINLINE int multiply_shares(edwards_point *point, const scalar_shares *shares,
                                    const rung_protection *protection) {
  lookup_block blocks[COMB_BLOCKS];
  uint32_t sound;
  OR_RETURN(draw_multiplier(&point->y, protection));
  for (int block = 0; block < COMB_BLOCKS; block++)
    lookup_start(&blocks[block], comb_table[block]);
  fe_set_small(&point->x, 0); /* the identity, as (0 : l : l) */
  fe_set_small(&point->e, 0);
  fe_copy(&point->z, &point->y);
  fe_copy(&point->h, &point->y);
  if (!omits(protection, RUNG_OMIT_SCALAR_BLINDING))
    OR_RETURN(comb_run(point, shares->seed, blocks, protection));
  OR_RETURN(comb_run(point, shares->rest, blocks, protection));

  edwards_leave_working_curve(point);
  OR_RETURN(draw_multiplier(&point->e, protection)); /* the inversion's own */
  fe_mul(&point->x, &point->x, &point->e);
  fe_mul(&point->y, &point->y, &point->e);
  fe_mul(&point->z, &point->z, &point->e);
  sound = is_on_curve(point);
  fe_copy(&point->e, &point->z);
  fe_invert(&point->z, &point->z);
  fe_mul(&point->e, &point->e, &point->z);
  fe_set_small(&point->h, 1);
  sound &= fe_equal(&point->e, &point->h);
  return omits(protection, RUNG_OMIT_FAULT_CHECK) || public_verdict(sound) ? RUNG_OK
                                                                           : RUNG_ERR_FAULT;
}

/* Encodes the result of multiply_shares. Overwrites only e and h, so it can be repeated. */
static NOINLINE int write_point(uint8_t bytes[POINT_BYTES], edwards_point *point) {
  fe_mul(&point->e, &point->x, &point->z);
  fe_mul(&point->h, &point->y, &point->z);
  edwards_encode_affine(bytes, &point->e, &point->h);
  return RUNG_OK;
}

static NOINLINE int secret_span_write_point(uint8_t bytes[POINT_BYTES], edwards_point *point) {
  return end_span(write_point(bytes, point), FIELD_SPAN_DEPTH);
}
