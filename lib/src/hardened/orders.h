/* How many points each curve and its twist have: h L and 2 p + 2 - h L, in WORDS + 1 words. */
#ifndef RUNG_HARDENED_ORDERS_H
#define RUNG_HARDENED_ORDERS_H

#define C25519_CURVE_POINTS                                                                        \
  {0xE7AE9F68, 0xC09318D2, 0x17BCE6B2, 0xA6F7CEF5, 0x00000000,                                     \
   0x00000000, 0x00000000, 0x80000000, 0x00000000}
#define C25519_TWIST_POINTS                                                                        \
  {0x18516074, 0x3F6CE72D, 0xE843194D, 0x5908310A, 0xFFFFFFFF,                                     \
   0xFFFFFFFF, 0xFFFFFFFF, 0x7FFFFFFF, 0x00000000}

#define C448_CURVE_POINTS                                                                          \
  {0xAD6113CC, 0x8DE30A4A, 0x37163D54, 0x85B309CA, 0xBB58DA40, 0x113B6D26, 0xF3288FA7, 0xFFFFFFFD, \
   0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0x00000000}
#define C448_TWIST_POINTS                                                                          \
  {0x529EEC34, 0x721CF5B5, 0xC8E9C2AB, 0x7A4CF635, 0x44A725BF, 0xEEC492D9, 0x0CD77058, 0x00000000, \
   0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000001}

/* Both counts are near a power of two, so a blind shorter than half a field element would leave the
 * middle of the key as it was. These are 32 bits longer than that. */
#define C25519_BLIND_WORDS 5
#define C448_BLIND_WORDS 8

#endif
