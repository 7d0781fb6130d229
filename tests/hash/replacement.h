/* A user's hashes. Every step goes to one function, which the test supplies. */
#ifndef REPLACEMENT_H
#define REPLACEMENT_H

typedef struct {
  int unused;
} rung_custom_sha512_state, rung_custom_shake256_state;

#endif
