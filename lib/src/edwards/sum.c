/* Sums of multiples of public points, by signed sliding windows that share their doublings.
 * Variable time. */

/* A window of w bits needs 2^(w - 2) odd multiples, and adds one of them for every w + 1 bits. */
#define BASE_WINDOW CURVE_PARAMETER(BASE_WINDOW)
#ifdef RUNG_SMALL
#define POINT_WINDOW 2
#else
#define POINT_WINDOW 4
#endif
#define POINT_MULTIPLES (1 << (POINT_WINDOW - 2))

#define base_multiples PER_CURVE(base_multiples)
#define edwards_term PER_CURVE(edwards_term)
#define edwards_cache PER_CURVE(edwards_cache)
#define edwards_decode_multiples PER_CURVE(edwards_decode_multiples)
#define term_bit PER_CURVE(term_bit)
#define term_advance PER_CURVE(term_advance)
#define term_start PER_CURVE(term_start)
#define edwards_negate PER_CURVE(edwards_negate)
#define edwards_sum PER_CURVE(edwards_sum)
#define edwards_has_small_order PER_CURVE(edwards_has_small_order)

/* A scalar times a point, and how far the sum has got through it. */
typedef struct {
  const uint32_t *scalar;
  const void *multiples; /* 1, 3, 5, ... times the point */
  int bits;              /* the scalar's length */
  int is_base;           /* 1: a row of base_multiples; 0: POINT_MULTIPLES of edwards_cached */
  uint32_t negative;     /* 1 to subtract the term */
  int unread;            /* the highest position that no window has covered */
  int position, digit;   /* what to add next, and when; the position is -1 at the end */
} edwards_term;

static void edwards_cache(edwards_cached *out, const edwards_point *point) {
  static const fe d = {CURVE_PARAMETER(WORKING_D)};
  fe *dt = &out->scaled.dt;
  fe_add(&out->scaled.plus, &point->y, &point->x);
  fe_sub(&out->scaled.minus, &point->y, &point->x);
  fe_mul(dt, &point->e, &point->h);
  fe_mul(dt, dt, &d);
  fe_add(dt, dt, dt);
  fe_add(&out->z2, &point->z, &point->z);
}

/* Decodes a point, and lists its odd multiples. Overwrites `spare`. */
static int edwards_decode_multiples(edwards_cached multiples[POINT_MULTIPLES],
                                    const uint8_t bytes[POINT_BYTES], edwards_point *spare) {
  int status = edwards_decode(spare, bytes);
  if (status != RUNG_OK)
    return status;
  edwards_cache(&multiples[0], spare);
#if POINT_MULTIPLES > 1
  {
    edwards_cached *twice = &multiples[POINT_MULTIPLES - 1]; /* until the last multiple is ready */
    edwards_double(spare);
    edwards_cache(twice, spare);
    for (int i = 1; i < POINT_MULTIPLES; i++) {
      edwards_add(spare, i == 1 ? &multiples[0] : twice);
      edwards_cache(&multiples[i], spare);
    }
  }
#endif
  return RUNG_OK;
}

static ALWAYS_INLINE int term_bit(const edwards_term *term, int position) {
  return (unsigned)position < (unsigned)term->bits && integer_bit(term->scalar, (uint32_t)position);
}

/* Finds the term's next digit, which is odd. With bits b, the scalar is the sum of
 * (b[i - 1] - b[i]) 2^i, so windows can be cut from the top down, with no carry to store. */
static void term_advance(edwards_term *term) {
  int top = term->unread, width = term->is_base ? BASE_WINDOW : POINT_WINDOW;
  int sign = term_bit(term, top), digit = -sign, position;
  while (top >= 0 && term_bit(term, top - 1) == sign)
    top--;
  term->unread = top - width;
  term->position = -1;
  if (top < 0)
    return;
  for (position = top - 1; position > top - width; position--)
    digit = 2 * digit + term_bit(term, position);
  digit += term_bit(term, position);
  for (position++; digit % 2 == 0; position++)
    digit /= 2;
  term->digit = digit;
  term->position = position;
}

static void term_start(edwards_term *term, const uint32_t *scalar, int words, const void *multiples,
                       int is_base, uint32_t negative) {
  term->scalar = scalar;
  term->multiples = multiples;
  term->unread = term->bits = 32 * words;
  term->is_base = is_base;
  term->negative = negative;
  term_advance(term);
}

static void edwards_negate(edwards_point *point) {
  fe_negate(&point->x);
  fe_negate(&point->e);
}

/* sum = the total of `count` started terms. To subtract a multiple it negates the running sum
 * instead, which saves copying from the tables. */
static void edwards_sum(edwards_point *sum, edwards_term *terms, int count) {
  uint32_t negated = 0;
  int position = -1;
  fe_set_small(&sum->x, 0);
  fe_set_small(&sum->y, 1);
  fe_set_small(&sum->z, 1);
  fe_set_small(&sum->e, 0);
  fe_set_small(&sum->h, 1);
  for (;;) {
    edwards_term *term = terms;
    for (int i = 1; i < count; i++)
      if (terms[i].position > term->position)
        term = &terms[i];
    for (; position > term->position && position > 0; position--)
      edwards_double(sum);
    position = term->position;

    uint32_t negative = position >= 0 && term->negative != (term->digit < 0);
    if (negative != negated)
      edwards_negate(sum);
    negated = negative;
    if (position < 0)
      return;

    int index = (term->digit < 0 ? -term->digit : term->digit) / 2;
    if (term->is_base)
      edwards_add_affine(sum, (const edwards_affine *)term->multiples + index);
    else
      edwards_add(sum, (const edwards_cached *)term->multiples + index);
    term_advance(term);
  }
}

/* Whether the cofactor times the point is the identity. Overwrites the point. */
static ALWAYS_INLINE int edwards_has_small_order(edwards_point *point) {
  /* The isogeny has already removed every torsion part. */
  for (int i = 0; !CURVE_PARAMETER(ISOGENOUS) && i < CURVE_PARAMETER(COFACTOR_BITS); i++)
    edwards_double(point);
  fe_sub(&point->y, &point->y, &point->z);
  return fe_is_zero(&point->x) && fe_is_zero(&point->y) && !fe_is_zero(&point->z);
}
