/* The ARMv6-M back end. Its only multiplication is MULS, and it never reads or writes r9.
 *
 * Functions with m0 in their name follow a private convention: each takes its arguments in the
 * registers that its header names, may change every register but r9 and sp, and needs only a
 * word-aligned stack. An element is any integer of 8 or 14 words, and a field kernel's `out` may be
 * the same as any input. */

#include "products.S"

#include "field25519.S"
#include "field448.S"
