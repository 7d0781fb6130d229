/* Clears what a secret call leaves behind. C cannot clear its own spills, so each such call is
 *
 *     return rung_wipe_stack(body(arguments), WIPE_DEPTH(name));
 *
 * where `body` is NOINLINE and does all the work: the caller's own frame holds only public values.
 */
#ifndef RUNG_WIPE_H
#define RUNG_WIPE_H

#include "../words.h"
#include "depths.h"

/* Zeroes `depth` bytes below the stack pointer, the scratch registers and the flags, and returns
 * `status`. `depth` is a positive multiple of 16. */
int rung_wipe_stack(int status, size_t depth);

#endif
