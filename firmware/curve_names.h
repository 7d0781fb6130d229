/* For a program that is written once and included per curve, with CURVE set to 25519 or 448. */
#ifndef CURVE_NAMES_H
#define CURVE_NAMES_H

#define JOIN_EXPANDED(a, b, c) a##b##c
#define JOIN(a, b, c) JOIN_EXPANDED(a, b, c)
#define QUOTE_EXPANDED(text) #text
#define NAMED(function) QUOTE_EXPANDED(function), function /* "name", name */

#define RUNG_X(suffix) JOIN(rung_x, CURVE, suffix)   /* rung_x448_public_key */
#define RUNG_ED(suffix) JOIN(rung_ed, CURVE, suffix) /* rung_ed448_sign */
#define X(suffix) JOIN(x, CURVE, suffix)             /* x448_public_key */
#define ED(suffix) JOIN(ed, CURVE, suffix)           /* ed448_sign */

#define X_BYTES JOIN(RUNG_X, CURVE, _BYTES)
#define ED_BYTES JOIN(RUNG_ED, CURVE, _PUBLIC_KEY_BYTES) /* a seed has this length too */
#define SIGNATURE_BYTES JOIN(RUNG_ED, CURVE, _SIGNATURE_BYTES)

#endif
