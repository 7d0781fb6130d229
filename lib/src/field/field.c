/* The field of one curve: its back end, and what is built on the contract alone. */
#include "../words.h"

#if RUNG_BACKEND == RUNG_BACKEND_ARMV7EM
#include "armv7em/backend.h"
#elif RUNG_BACKEND == RUNG_BACKEND_ARMV6M
#include "armv6m/backend.h"
#else
#include "portable/backend.h"
#endif

#include "contract.h"
#include "fused.h"

#if RUNG_BACKEND == RUNG_BACKEND_PORTABLE
#include "portable/arithmetic.c"
#endif

#include "elements.c"
#include "formulas.c"
#include "gcd/gcd.c"
