/* rung.c includes each protocol once per curve, with CURVE set to 25519 or 448. A file that is
 * included that way has no include guard, and opens by giving its names a per-curve prefix. */
#ifndef RUNG_CURVE_H
#define RUNG_CURVE_H

#include "curve25519.h"
#include "curve448.h"

#define PASTE_EXPANDED(a, b, c) a##b##c
#define PASTE(a, b, c) PASTE_EXPANDED(a, b, c)

#define PER_CURVE(name) PASTE(rung_, CURVE, _##name)   /* rung_448_name */
#define CURVE_PARAMETER(name) PASTE(C, CURVE, _##name) /* C448_NAME */
#define X_CALL(suffix) PASTE(rung_x, CURVE, suffix)    /* rung_x448_public_key */
#define ED_CALL(suffix) PASTE(rung_ed, CURVE, suffix)  /* rung_ed448_sign */

#endif
