/* Inversion as a^(p - 2), for RUNG_SMALL. */

#undef FERMAT_CHAIN
#undef FERMAT_LAST_RUN
/* How often each step squares. After one or two squarings it multiplies by a. After more it
 * multiplies by the latest run of ones, which doubles that run. */
#if CURVE == 25519
#define FERMAT_CHAIN {1, 1, 3, 1, 7, 1, 15, 1, 31, 62, 1, 125, 2, 2, 1, 0} /* 250 ones, 01011 */
#define FERMAT_LAST_RUN 0
#else
/* 223 ones, 0, 222 ones, 01. The last run is one shorter than the one before, so it is kept. */
#define FERMAT_CHAIN {1, 1, 3, 6, 1, 13, 1, 27, 1, 55, 1, 111, 1, 223, 2, 0}
#define FERMAT_LAST_RUN 223
#endif

/* out = 1 / a, or 0 for 0. `out` may be `a`. */
static MAYBE_UNUSED NOINLINE void fe_invert(fe *out, const fe *a) {
  static const uint8_t chain[] = FERMAT_CHAIN;
  const uint8_t *step = chain;
  const fe *power = a;
  fe run, squared;
  do {
    uint32_t squarings = *step++;
    fe *product = !*step ? out : *step == FERMAT_LAST_RUN ? &squared : &run;
    fe_square(&squared, power, squarings);
    fe_mul(product, &squared, squarings > 2 ? &run : a);
    power = product;
  } while (*step);
}
