/* What a back end supplies for each field. Included once per curve.
 *
 * An element is FE_LIMBS saturated little-endian words, and stands for its value mod p. Any integer
 * of FE_WORDS words is an element. A back end may keep one spare limb above those, within a bound
 * that its own header states; code outside it only copies that limb or sets it to zero.
 *
 * Every function takes any elements, returns an element, and runs in constant time. `out` may be
 * the same as any input. */

#define FE_WORDS CURVE_PARAMETER(WORDS)
#define FE_BYTES (4 * FE_WORDS)
#define FE_LIMBS (FE_WORDS + CURVE_PARAMETER(SPARE_LIMBS))

#define fe PER_CURVE(fe)
#define fe_add PER_CURVE(fe_add)
#define fe_sub PER_CURVE(fe_sub)
#define fe_mul PER_CURVE(fe_mul)
#define fe_mul_small PER_CURVE(fe_mul_small)
#define fe_square PER_CURVE(fe_square)
#define fe_canonical PER_CURVE(fe_canonical)

typedef struct {
  uint32_t limb[FE_LIMBS];
} fe;

void fe_add(fe *out, const fe *a, const fe *b);
void fe_sub(fe *out, const fe *a, const fe *b);
void fe_mul(fe *out, const fe *a, const fe *b);

/* out = a * small, with small below 2^20. */
void fe_mul_small(fe *out, const fe *a, uint32_t small);

/* out = a^(2^times), with a public `times` of at least 1. */
void fe_square(fe *out, const fe *a, uint32_t times);

/* out = a mod p: below p, with a zero spare limb. */
void fe_canonical(fe *out, const fe *a);
