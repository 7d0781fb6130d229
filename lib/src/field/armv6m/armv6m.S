/* The ARMv6-M back end. Its only multiplication is MULS, and it never reads or writes r9.
 *
 * Functions with m0 in their name follow a private convention: they take arguments in r0-r3 as in
 * C, but may change r0-r8, r10-r12 and the flags, and need only a word-aligned stack. An element is
 * any integer of 8 or 14 words, and a field kernel's `out` may be the same as any input. */

#include "products.S"

#include "field25519.S"
#include "field448.S"
