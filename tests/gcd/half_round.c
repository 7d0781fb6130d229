/* Compares the packed steps with the definition, for every ratio g / f mod 2^15. */
#include <stdint.h>

void half_round(int32_t words[5]);

int count_wrong_matrices(int32_t first_zeta) {
  int wrong = 0;
  for (uint32_t ratio = 0; ratio < 1u << 15; ratio++) {
    uint32_t f = ratio * 0x9E3779B9u | 1, g = ratio * f;
    int32_t words[5] = {(int32_t)f, (int32_t)g, first_zeta};
    int32_t u = 1, v = 0, q = 0, r = 1, zeta = first_zeta;
    half_round(words);
    for (int step = 0; step < 15; step++) {
      if (g & 1 && zeta < 0) {
        uint32_t old_f = f;
        int32_t old_u = u, old_v = v;
        f = g, u = q, v = r, g = -old_f, q = -old_u, r = -old_v, zeta = ~zeta;
      }
      if (g & 1)
        g += f, q += u, r += v;
      g >>= 1, u *= 2, v *= 2, zeta--;
    }
    wrong += words[0] != u || words[1] != q || words[2] != v || words[3] != r || words[4] != zeta;
  }
  return wrong;
}
