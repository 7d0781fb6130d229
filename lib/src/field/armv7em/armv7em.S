/* The UMAAL back end, for Cortex-M4, M7, M33 and M55. It has no literal pools. */
#ifdef RUNG_SMALL
#include "small/field25519.S"
#include "small/ladder25519.S"

#include "small/field448.S"
#include "small/ladder448.S"
#else
#include "fast/field25519.S"
#include "fast/ladder25519.S"
#include "fast/edwards25519.S"

#include "fast/field448.S"
#include "fast/ladder448.S"
#include "fast/edwards448.S"
#endif
