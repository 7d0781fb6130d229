/* Compile this file and rung_asm.S: together they are the whole library.
 * SPDX-License-Identifier: Apache-2.0 */

#include "src/integer_only.h"

#include "include/rung/rung.h"

#include "src/hash/hash.c"
#include "src/wipe/wipe.c"

#define CURVE 25519
#include "src/curves/instantiate.c"
#undef CURVE

#define CURVE 448
#include "src/curves/instantiate.c"
#undef CURVE

#include "src/integer_only_end.h"
