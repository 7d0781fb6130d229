/* The cores of the two hashes. */
#include "variant.h"

#if HASH_VARIANT == HASH_ARMV7M
#include "sha512/armv7m.S"
#include "shake256/armv7m.S"
#elif HASH_VARIANT == HASH_ARMV6M
#ifdef RUNG_SMALL
#include "sha512/small.S"
#else
#include "sha512/armv6m.S"
#endif
#include "shake256/armv6m.S"
#endif
