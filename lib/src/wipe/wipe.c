#include "wipe.h"

void rung_wipe(void *secret, size_t length) {
  volatile uint8_t *bytes = (volatile uint8_t *)secret;
  while (length--)
    *bytes++ = 0;
}

#if !RUNG_CORTEX_M
/* Best effort: C has no way to name the registers, or the exact stack that a callee used. */
NOINLINE int rung_wipe_stack(int status, size_t depth) {
  uint8_t stack[8192];
  (void)depth;
  rung_wipe(stack, sizeof stack);
  return status;
}
#endif
