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
#define term_window PER_CURVE(term_window)
#define term_advance PER_CURVE(term_advance)
#define term_start PER_CURVE(term_start)
#define edwards_sum PER_CURVE(edwards_sum)
#define edwards_has_small_order PER_CURVE(edwards_has_small_order)

/* A scalar times a point, and how far the sum has got through it. */
typedef struct {
  const uint32_t *scalar;
  uint32_t words;
  const void *multiples; /* 1, 3, 5, ... times the point */
  int is_base;           /* 1: a row of base_multiples; 0: POINT_MULTIPLES of edwards_cached */
  uint32_t subtracted;   /* 1 if the whole term is */
  int unread;            /* the highest position that no window has covered */
  int position;          /* of the next digit, or -1 at the end */
  uint32_t index;        /* that digit's multiple */
  uint32_t negative;     /* 1 to subtract that multiple */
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

/* The scalar's 32 bits from position `top` down, with zeros beyond both its ends. */
static ALWAYS_INLINE uint32_t term_window(const edwards_term *term, uint32_t top) {
  uint32_t word = top / 32;
  uint32_t high = word < term->words ? term->scalar[word] : 0;
  uint32_t low = word ? term->scalar[word - 1] : 0;
  return high << (31 - top % 32) | low >> 1 >> top % 32;
}

/* Finds the term's next digit, which is odd. With bits b, the scalar is the sum of
 * (b[i - 1] - b[i]) 2^i, so windows can be cut from the top down, with no carry to store. */
static void term_advance(edwards_term *term) {
  int width = term->is_base ? BASE_WINDOW : POINT_WINDOW;
  for (int top = term->unread; top >= 0; top--) {
    uint32_t window = term_window(term, (uint32_t)top), sign = window >> 31;
    window ^= 0u - sign;
    if (window >> 30) {
      uint32_t size = ((window >> (31 - width)) + 1) / 2;
      int position = top - width + 1;
      term->unread = top - width;
      for (; size % 2 == 0; size /= 2)
        position++;
      term->position = position;
      term->index = size / 2;
      term->negative = sign ^ term->subtracted;
      return;
    }
  }
  term->position = -1;
  term->negative = 0;
}

static void term_start(edwards_term *term, const uint32_t *scalar, uint32_t words,
                       const void *multiples, int is_base, uint32_t subtracted) {
  term->scalar = scalar;
  term->words = words;
  term->multiples = multiples;
  term->is_base = is_base;
  term->subtracted = subtracted;
  term->unread = 32 * (int)words;
  term_advance(term);
}

/* sum = the total of `count` started terms. To subtract a multiple it negates the running sum
 * instead, which saves copying from the tables. */
static void edwards_sum(edwards_point *sum, edwards_term *terms, int count) {
  uint32_t negated = 0;
  int position = 0;
  fe_set_small(&sum->x, 0);
  fe_set_small(&sum->y, 1);
  fe_set_small(&sum->z, 1);
  fe_set_small(&sum->e, 0);
  fe_set_small(&sum->h, 1);
  for (;;) {
    edwards_term *term = terms;
    int next;
    for (int i = 1; i < count; i++)
      if (terms[i].position > term->position)
        term = &terms[i];
    next = term->position < 0 ? 0 : term->position;

    if (term->negative != negated) {
      negated = term->negative;
      fe_negate(&sum->x);
      if (position <= next) /* otherwise a doubling replaces e */
        fe_negate(&sum->e);
    }
    for (; position > next; position--)
      edwards_double(sum);
    if (term->position < 0)
      return;
    position = next;

    if (term->is_base)
      edwards_add_affine(sum, (const edwards_affine *)term->multiples + term->index);
    else
      edwards_add(sum, (const edwards_cached *)term->multiples + term->index);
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
