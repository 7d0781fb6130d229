/* Curve25519: v^2 = u^3 + 486662 u^2 + u over p = 2^255 - 19. */
#define C25519_BITS 255
#define C25519_WORDS 8
#define C25519_COFACTOR_BITS 3
#define C25519_MONTGOMERY_A 486662
#define C25519_BASE_U 9

/* 2^(32 WORDS) = FOLD + FOLD_MIDDLE 2^(16 WORDS) mod p. */
#define C25519_FOLD 38
#define C25519_FOLD_MIDDLE 0

#define C25519_PRIME                                                                               \
  {0xFFFFFFED, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0x7FFFFFFF}
