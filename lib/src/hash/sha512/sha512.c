/* SHA-512: buffering and padding around the compression function. */
#include "../bytes.h"
#include "../variant.h"
#include "constants.h"

#define SHA512_BLOCK_BYTES 128u

/* Mixes the state's block into its chaining value, and leaves the block overwritten. */
void rung_sha512_compress(rung_sha512_state *state, const uint64_t constants[80]);

#if HASH_VARIANT == HASH_PORTABLE
#include "portable.c"
#endif

static ALWAYS_INLINE uint64_t big_endian(uint64_t value) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  return value;
#else
  return (uint64_t)__builtin_bswap32((uint32_t)value) << 32 |
         __builtin_bswap32((uint32_t)(value >> 32));
#endif
}

static void sha512_begin(rung_sha512_state *state) {
  state->length = 0;
  hash_copy(state->chain, rung_sha512_initial, sizeof state->chain);
}

static NOINLINE void sha512_absorb(rung_sha512_state *state, const uint8_t *data, size_t length) {
  size_t used = (size_t)state->length % SHA512_BLOCK_BYTES;
  state->length += length;
  for (; length >= SHA512_BLOCK_BYTES - used; used = 0) {
    size_t room = SHA512_BLOCK_BYTES - used;
    hash_copy((uint8_t *)state->block + used, data, room);
    rung_sha512_compress(state, rung_sha512_round_constants);
    data += room;
    length -= room;
  }
  hash_copy((uint8_t *)state->block + used, data, length);
}

static int sha512_finish(uint8_t *digest, rung_sha512_state *state) {
  uint8_t *bytes = (uint8_t *)state->block;
  size_t used = (size_t)state->length % SHA512_BLOCK_BYTES;
  uint32_t padding = 0x80;
  do {
    bytes[used++] = (uint8_t)padding;
    padding = opaque(0);
  } while (used % 8);
  hash_clear(state->block + used / 8, state->block + 16);
  if (used > SHA512_BLOCK_BYTES - 16) {
    rung_sha512_compress(state, rung_sha512_round_constants);
    hash_clear(state->block, state->block + 15);
  }
  state->block[15] = big_endian(state->length << 3);
  rung_sha512_compress(state, rung_sha512_round_constants);

  for (int i = 0; i < 8; i++)
    state->chain[i] = big_endian(state->chain[i]);
  hash_copy(digest, state->chain, RUNG_SHA512_BYTES);
  return RUNG_OK;
}
