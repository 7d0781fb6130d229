/* An observer that counts instructions and loads. */
#include "machine.h"

void count(machine *m, const instruction *next, void *state) {
  uint64_t *counts = state;
  (void)m;
  counts[0]++;
  counts[1] += next->access == LOAD;
}
