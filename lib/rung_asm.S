/* Compile this file and rung.c: together they are the whole library. On a PC it is empty.
 * SPDX-License-Identifier: Apache-2.0 */

#include "src/backend.h"

#if RUNG_CORTEX_M
#include "src/macros.S"

#include "src/edwards/edwards.S"
#include "src/hardened/hardened.S"
#include "src/hash/hash.S"
#include "src/field/gcd/gcd.S"
#include "src/wipe/wipe.S"
#endif

#if RUNG_BACKEND == RUNG_BACKEND_ARMV7EM
#include "src/field/armv7em/armv7em.S"
#elif RUNG_BACKEND == RUNG_BACKEND_ARMV6M
#include "src/field/armv6m/armv6m.S"
#endif

#if defined(__ELF__) && !RUNG_CORTEX_M
.section .note.GNU-stack, "", %progbits
#endif
