/* The comb's table scan. It needs the size of the back end's elements. */

#ifndef RUNG_SMALL
#if RUNG_BACKEND == RUNG_BACKEND_ARMV7EM
#include "../field/armv7em/backend.h"
#include "generated/scan_armv7em.S"
#elif RUNG_BACKEND == RUNG_BACKEND_ARMV6M
#include "../field/armv6m/backend.h"
#include "generated/scan_armv6m.S"
#endif
#endif
