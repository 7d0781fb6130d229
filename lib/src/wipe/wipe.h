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
 * `status`. `depth` is a constant, a multiple of 8, and at least 64. */
int rung_wipe_stack(int status, size_t depth);

/* A depth is exact for the compilers, cores and options that `./rung stack` surveys. Any other
 * build gets one with a margin. */
#if !defined(__OPTIMIZE__)
#define WIPE_COLUMN(gcc, gcc_size, clang, clang_size, other, unoptimised) unoptimised
#elif (defined(__clang__) ? __clang_major__ != 19 : __GNUC__ != 12) || !RUNG_CORTEX_M ||           \
    __ARM_ARCH > 7 || (defined(__ARM_FEATURE_DSP) && RUNG_BACKEND != RUNG_BACKEND_ARMV7EM) ||      \
    defined(RUNG_FIXED_R9) || defined(__PIC__) || defined(__NO_INLINE__) || defined(__SSP__) ||    \
    defined(__SSP_STRONG__) || defined(__SSP_ALL__) || defined(RUNG_CUSTOM_SHA512) ||              \
    defined(RUNG_CUSTOM_SHAKE256)
#define WIPE_COLUMN(gcc, gcc_size, clang, clang_size, other, unoptimised) other
#elif defined(__clang__) && defined(__OPTIMIZE_SIZE__)
#define WIPE_COLUMN(gcc, gcc_size, clang, clang_size, other, unoptimised) clang_size
#elif defined(__clang__)
#define WIPE_COLUMN(gcc, gcc_size, clang, clang_size, other, unoptimised) clang
#elif defined(__OPTIMIZE_SIZE__)
#define WIPE_COLUMN(gcc, gcc_size, clang, clang_size, other, unoptimised) gcc_size
#else
#define WIPE_COLUMN(gcc, gcc_size, clang, clang_size, other, unoptimised) gcc
#endif

/* -DRUNG_WIPE_EXTRA=n makes every call clear n more bytes, and -DRUNG_WIPE_DEPTH=n makes it clear
 * n bytes whatever the table says. */
#ifndef RUNG_WIPE_EXTRA
#define RUNG_WIPE_EXTRA 0
#endif
#ifdef RUNG_WIPE_DEPTH
#define WIPE_TABLE(call) (RUNG_WIPE_DEPTH)
#if RUNG_WIPE_DEPTH < 64
#error "RUNG_WIPE_DEPTH must be at least 64"
#endif
#else
#define WIPE_TABLE(call) DEPTH_##call
#endif
#if RUNG_WIPE_EXTRA < 0
#error "RUNG_WIPE_EXTRA must not be negative"
#endif

/* How many bytes a secret call clears, by its public name. */
#define WIPE_DEPTH(call) (((size_t)WIPE_TABLE(call) + (RUNG_WIPE_EXTRA) + 7) / 8 * 8)

#endif
