/* The steps of hash.c on a user's own hash. The first failure is kept until `finish`. */

/* Zero is CLOSED, so a wiped state never reaches the user's code. */
enum { CUSTOM_CLOSED, CUSTOM_OPEN, CUSTOM_OPEN_BUT_FAILED };

static int custom_result(uint8_t *digest, size_t length, unsigned *progress, int final_failed) {
  int failed = final_failed || *progress != CUSTOM_OPEN;
  *progress = CUSTOM_CLOSED;
  if (failed)
    rung_wipe(digest, length);
  return failed ? RUNG_ERR_HASH : RUNG_OK;
}

#ifdef RUNG_CUSTOM_SHA512
#define sha512_status(state) ((state)->progress == CUSTOM_OPEN ? RUNG_OK : RUNG_ERR_HASH)

static void sha512_begin(rung_sha512_state *state) {
  state->progress = rung_custom_sha512_init(&state->custom) ? CUSTOM_CLOSED : CUSTOM_OPEN;
}

static NOINLINE void sha512_absorb(rung_sha512_state *state, const uint8_t *data, size_t length) {
  if (length && state->progress == CUSTOM_OPEN &&
      rung_custom_sha512_update(&state->custom, data, length))
    state->progress = CUSTOM_OPEN_BUT_FAILED;
}

static int sha512_finish(uint8_t *digest, rung_sha512_state *state) {
  int failed = state->progress == CUSTOM_CLOSED || rung_custom_sha512_final(digest, &state->custom);
  return custom_result(digest, RUNG_SHA512_BYTES, &state->progress, failed);
}
#endif

#ifdef RUNG_CUSTOM_SHAKE256
#define shake256_status(state) ((state)->progress == CUSTOM_OPEN ? RUNG_OK : RUNG_ERR_HASH)

static void shake256_begin(rung_shake256_state *state) {
  state->progress = rung_custom_shake256_init(&state->custom) ? CUSTOM_CLOSED : CUSTOM_OPEN;
}

static NOINLINE void shake256_absorb(rung_shake256_state *state, const uint8_t *data,
                                     size_t length) {
  if (length && state->progress == CUSTOM_OPEN &&
      rung_custom_shake256_update(&state->custom, data, length))
    state->progress = CUSTOM_OPEN_BUT_FAILED;
}

static int shake256_finish(uint8_t *digest, size_t length, rung_shake256_state *state) {
  int failed = state->progress == CUSTOM_CLOSED ||
               rung_custom_shake256_final(digest, length, &state->custom);
  return custom_result(digest, length, &state->progress, failed);
}
#endif
