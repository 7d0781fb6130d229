/* The library, with doors to the private steps that the tests try alone. */
#ifndef DOOR

#include "../../lib/rung.c"

#define DOOR(name) PASTE(test_, CURVE, _##name)
#define CURVE 25519
#include "internals.c"
#undef CURVE
#define CURVE 448
#include "internals.c"

#else

void DOOR(reduce)(uint32_t *x, size_t count) {
  scalar_reduce(x, count);
}

void DOOR(multiply_add)(uint32_t *c, const uint32_t *a, const uint32_t *b, size_t b_words) {
  scalar_multiply_add(c, a, b, b_words, c);
}

void DOOR(fraction)(scalar_fraction *out, const uint32_t *k) {
  scalar_to_fraction(out, k);
}

void DOOR(comb_shape)(uint32_t *shape) {
  shape[0] = COMB_TEETH;
  shape[1] = COMB_BLOCKS;
  shape[2] = COMB_SPACING;
}

void DOOR(comb_scan)(uint32_t *out, size_t block, size_t index, size_t negative) {
  edwards_affine entry;
  comb_scan(&entry, comb_table[block], (uint32_t)index, (uint32_t)negative);
  integer_copy(out, entry.plus.limb, FE_WORDS);
  integer_copy(out + FE_WORDS, entry.minus.limb, FE_WORDS);
  integer_copy(out + FE_WORDS + FE_WORDS, entry.dt.limb, FE_WORDS);
}

void DOOR(times_base)(uint8_t *encoded, const uint32_t *scalar) {
  eddsa_encode_multiple(encoded, scalar);
}

int DOOR(equation)(const uint8_t *signature, const uint8_t *public_key, const uint32_t *challenge) {
  return eddsa_check_equation(signature, public_key, challenge);
}

#endif
