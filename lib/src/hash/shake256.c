/* SHAKE256: the sponge around Keccak-f[1600]. */
#include "keccak.c"

#define SHAKE256_RATE 136u

static void shake256_begin(rung_shake256_state *state) {
  rung_wipe(state, sizeof *state);
}

static NOINLINE void shake256_absorb(rung_shake256_state *state, const uint8_t *data,
                                     size_t length) {
  while (length--) {
    state->pending[state->position++ % 8] = *data++;
    if (state->position % 8 == 0)
      rung_keccak_add_lanes(state->lanes + state->position / 8 - 1, state->pending, 1);
    if (state->position == SHAKE256_RATE) {
      rung_keccak_permute(state->lanes);
      state->position = 0;
    }
  }
}

static int shake256_finish(uint8_t *digest, size_t length, rung_shake256_state *state) {
  uint8_t byte = 0x1F;
  do {
    byte |= state->position == SHAKE256_RATE - 1 ? 0x80 : 0;
    shake256_absorb(state, &byte, 1);
    byte = 0;
  } while (state->position);
  for (size_t i = 0; length--; i++) {
    if (i == SHAKE256_RATE) {
      rung_keccak_permute(state->lanes);
      i = 0;
    }
    if (i % 8 == 0)
      rung_keccak_read_lanes(state->pending, state->lanes + i / 8, 1);
    *digest++ = state->pending[i % 8];
  }
  return RUNG_OK;
}
