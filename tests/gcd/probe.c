/* The library with its inversion and symbol made callable. */
#include "../rung.c"

#define PROBES(C)                                                                                  \
  void invert_##C(rung_##C##_fe *out, const rung_##C##_fe *a) {                                    \
    rung_##C##_fe_invert(out, a);                                                                  \
  }                                                                                                \
  int legendre_##C(const rung_##C##_fe *a) {                                                       \
    return rung_##C##_fe_legendre(a);                                                              \
  }

PROBES(25519)
PROBES(448)
