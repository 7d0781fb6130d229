/* SHA-512: buffering and padding around the compression function. */
#include "sha512_constants.h"

#include "sha512_compress.c"

#define SHA512_BLOCK_BYTES 128u

static void sha512_begin(rung_sha512_state *state) {
  for (int i = 0; i < 8; i++)
    state->chain[i] = rung_sha512_initial[i];
  state->length = 0;
}

static NOINLINE void sha512_absorb(rung_sha512_state *state, const uint8_t *data, size_t length) {
  uint8_t *block = (uint8_t *)state->block;
  while (length--) {
    block[(size_t)state->length++ % SHA512_BLOCK_BYTES] = *data++;
    if ((size_t)state->length % SHA512_BLOCK_BYTES == 0)
      rung_sha512_compress(state, block);
  }
}

static int sha512_finish(uint8_t *digest, rung_sha512_state *state) {
  uint64_t bits = state->length << 3;
  uint8_t byte = 0x80;
  do {
    sha512_absorb(state, &byte, 1);
    byte = 0;
  } while ((size_t)state->length % SHA512_BLOCK_BYTES != SHA512_BLOCK_BYTES - 16);
  for (int i = 0; i < 8; i++)
    sha512_absorb(state, &byte, 1);
  for (int i = 0; i < 8; i++, bits <<= 8) {
    byte = (uint8_t)(bits >> 56);
    sha512_absorb(state, &byte, 1);
  }
  for (int i = 0; i < 8; i++)
    for (int j = 0; j < 8; j++, state->chain[i] <<= 8)
      *digest++ = (uint8_t)(state->chain[i] >> 56);
  return RUNG_OK;
}
