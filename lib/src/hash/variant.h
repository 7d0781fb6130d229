/* Picks the hashes' code. Read by C and by assembly. They need no multiplier, so a Cortex-M3 runs
 * the ARMv7-M code, although its field is the ARMv6-M one. */
#ifndef RUNG_HASH_VARIANT_H
#define RUNG_HASH_VARIANT_H

#include "../backend.h"

#define HASH_PORTABLE 1
#define HASH_ARMV6M 2 /* never touches r9 */
#define HASH_ARMV7M 3

#if RUNG_BACKEND == RUNG_BACKEND_PORTABLE
#define HASH_VARIANT HASH_PORTABLE
#elif __ARM_ARCH_ISA_THUMB == 2 && !defined(RUNG_FIXED_R9) && !defined(RUNG_SMALL)
#define HASH_VARIANT HASH_ARMV7M
#else
#define HASH_VARIANT HASH_ARMV6M
#endif

#endif
