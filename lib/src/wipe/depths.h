/* How many bytes of stack each secret call clears, by its public name. */
#ifndef WIPE_DEPTH
#define WIPE_DEPTH(call) 8192
#endif
