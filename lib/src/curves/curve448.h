/* Curve448: v^2 = u^3 + 156326 u^2 + u over p = 2^448 - 2^224 - 1. */
#define C448_BITS 448
#define C448_WORDS 14
#define C448_COFACTOR_BITS 2
#define C448_MONTGOMERY_A 156326
#define C448_BASE_U 5

/* 2^(32 WORDS) = FOLD + FOLD_MIDDLE 2^(16 WORDS) mod p. */
#define C448_FOLD 1
#define C448_FOLD_MIDDLE 1

#define C448_PRIME                                                                                 \
  {0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF,             \
   0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF}
