/* The divsteps loops follow the field's back end. */
#if RUNG_BACKEND == RUNG_BACKEND_ARMV7EM
#include "armv7em.S"
#elif RUNG_BACKEND == RUNG_BACKEND_ARMV6M
#include "armv6m.S"
#endif
