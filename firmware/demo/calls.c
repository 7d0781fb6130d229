#include "calls.h"

#include <string.h>

#include <rung/rung.h>

#define ENTROPY_BYTES 32
#define DIGEST_BYTES 64
#define CHUNK_BYTES 37 /* odd, so that chunks start at every alignment */

/* QEMU's boards have no random generator, so the host sends entropy and SHAKE256 stretches it.
 * A product reads its chip's generator here. */
typedef struct {
  const uint8_t *entropy;
  uint32_t requests;
} generator;

static int generate(void *context, uint8_t *out, size_t length) {
  generator *self = context;
  rung_shake256_state state;
  self->requests++;
  rung_shake256_init(&state);
  rung_shake256_update(&state, self->entropy, ENTROPY_BYTES);
  rung_shake256_update(&state, (const uint8_t *)&self->requests, sizeof self->requests);
  return rung_shake256_final(out, length, &state);
}

#define PROTECTION(input) (&(rung_protection){generate, &(generator){(input).bytes, 0}, 0})

#define CURVE 25519
#include "curve_calls.h"
#undef CURVE
#define CURVE 448
#include "curve_calls.h"
#undef CURVE

static int sha512(uint8_t *out, const input *in) {
  rung_sha512_state state;
  rung_sha512_init(&state);
  rung_sha512_update(&state, in[0].bytes, in[0].length);
  return rung_sha512_final(out, &state);
}

static int shake256(uint8_t *out, const input *in) {
  rung_shake256_state state;
  rung_shake256_init(&state);
  rung_shake256_update(&state, in[0].bytes, in[0].length);
  return rung_shake256_final(out, DIGEST_BYTES, &state);
}

static const call hash_calls[] = {
    {"sha512", sha512, DIGEST_BYTES, 1, {ANY_LENGTH}},
    {"shake256", shake256, DIGEST_BYTES, 1, {ANY_LENGTH}},
    {0},
};

const call *find_call(const char *name) {
  static const call *const tables[] = {curve25519_calls, curve448_calls, hash_calls};
  for (size_t i = 0; i < sizeof tables / sizeof tables[0]; i++)
    for (const call *entry = tables[i]; entry->name; entry++)
      if (strcmp(entry->name, name) == 0)
        return entry;
  return NULL;
}
