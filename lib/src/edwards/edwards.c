/* The group that signatures and public keys use.
 *
 * Points are added on a "working curve" with a = -1, where addition is cheapest. For Ed25519 that
 * is RFC 8032's own curve. For Ed448 it is the 4-isogenous one: decoding maps a point there, and
 * encoding maps it back, which in all multiplies it by 4. The map's image has prime order, so the
 * addition law has no exceptions on it. */

#define POINT_BYTES (CURVE_PARAMETER(BITS) / 8 + 1)

#if CURVE == 25519
#include "generated/comb25519.h"
#include "generated/multiples25519.h"
#else
#include "generated/comb448.h"
#include "generated/multiples448.h"
#endif

#include "square_root.c"
#include "decode.c"
#include "encode.c"
#include "comb.c"
#include "sum.c"
