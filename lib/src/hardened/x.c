/* Hardened X25519 and X448: a ladder on a blinded scalar and random coordinates. */
#include "orders.h"

#define BLIND_WORDS CURVE_PARAMETER(BLIND_WORDS)
/* k + r N is below 2^(BITS + 32 BLIND_WORDS + 1), even where N is just above 2^BITS. */
#define BLINDED_BITS (CURVE_PARAMETER(BITS) + 32 * BLIND_WORDS + 1)
#define BLINDED_WORDS (FE_WORDS + BLIND_WORDS + 1)
#define MASK_WORDS 8 /* how many swaps one request to the generator serves */

#define x_state PER_CURVE(x_state)
#define blind_scalar PER_CURVE(blind_scalar)
#define secret_span_blind_scalar PER_CURVE(secret_span_blind_scalar)
#define plan_swaps PER_CURVE(plan_swaps)
#define x_prepare PER_CURVE(x_prepare)
#define swap_points PER_CURVE(swap_points)
#define counted_step PER_CURVE(counted_step)
#define x_climb PER_CURVE(x_climb)
#define write_quotient PER_CURVE(write_quotient)
#define secret_span_write_quotient PER_CURVE(secret_span_write_quotient)
#define x_agree_hardened PER_CURVE(x_agree_hardened)

typedef struct {
  ladder_points points;
  uint32_t swaps[BLINDED_WORDS];   /* bit i: whether to swap before step i */
  uint32_t pending[BLINDED_WORDS]; /* the same, derived anew; each swap cancels its bit */
  uint32_t random[MASK_WORDS];     /* the blind, and then the swaps' masks */
  uint32_t steps;                  /* how many steps are still owed */
} x_state;

/* With k = the clamped key + blind * order, writes k ^ (k >> 1). */
static NOINLINE int blind_scalar(uint32_t *swaps, const uint8_t *secret_key, const uint32_t *blind,
                                 const uint32_t *order) {
  words_from_bytes(swaps, secret_key, FE_WORDS);
  scalar_clamp(swaps);
  swaps[FE_WORDS] = 0;
  for (int i = 0; i < BLIND_WORDS; i++)
    swaps[FE_WORDS + 1 + i] = integer_add_product(swaps + i, order, FE_WORDS + 1, blind[i]);
  for (uint32_t i = BLINDED_WORDS, above = 0; i--;) {
    uint32_t word = swaps[i];
    swaps[i] = word ^ (word >> 1 | above << 31);
    above = word;
  }
  return RUNG_OK;
}

static NOINLINE int secret_span_blind_scalar(uint32_t *swaps, const uint8_t *secret_key,
                                             const uint32_t *blind, const uint32_t *order) {
  return end_span(blind_scalar(swaps, secret_key, blind, order), SCALAR_SPAN_DEPTH);
}

/* Only a multiple of the whole group's order leaves every result as it was: a peer may have a
 * torsion part, or lie on the twist. */
static NOINLINE void plan_swaps(uint32_t *swaps, x_state *state, key_request *request) {
  static const uint32_t orders[2][FE_WORDS + 1] = {CURVE_PARAMETER(CURVE_POINTS),
                                                   CURVE_PARAMETER(TWIST_POINTS)};
  uint32_t twist = 0;
  if (state->steps == BLINDED_BITS)
    twist = peer_is_on_twist(&state->points);
  (void)secret_span_blind_scalar(swaps, request->secret, state->random, orders[twist]);
}

/* Blinds the key, and starts the ladder at (m : 0) and (l u : l) for random m and l. */
static NOINLINE int x_prepare(x_state *state, key_request *request) {
  const rung_protection *protection = request->protection;
  ladder_points *points = &state->points;
  state->steps = CURVE_PARAMETER(BITS);
  rung_wipe(state->random, sizeof state->random);
  if (!omits(protection, RUNG_OMIT_SCALAR_BLINDING)) {
    state->steps = BLINDED_BITS;
    OR_RETURN(draw(protection, state->random, BLIND_WORDS));
  }
  fe_from_bytes(&points->u, request->peer);
  if (peer_has_small_order(points)) /* no multiplier would hide its zeros */
    return RUNG_ERR_SMALL_ORDER;

  plan_swaps(state->swaps, state, request);
  if (omits(protection, RUNG_OMIT_FAULT_CHECK))
    rung_wipe(state->pending, sizeof state->pending);
  else
    plan_swaps(state->pending, state, request);

  OR_RETURN(draw_multiplier(&points->x0, protection));
  OR_RETURN(draw_multiplier(&points->z1, protection));
  fe_set_small(&points->z0, 0);
  fe_mul(&points->x1, &points->z1, &points->u);
  return RUNG_OK;
}

/* All that touches one bit of the scalar: the single-trace test attacks a call of this. */
static NOINLINE void swap_points(x_state *state, uint32_t step) {
  uint32_t *points = (uint32_t *)&state->points; /* P0, then P1 */
  uint32_t bit = state->swaps[step / 32] >> step % 32 & 1;
  bit = rung_protected_swap(points, points + 2 * FE_LIMBS, 2 * FE_LIMBS, bit,
                            state->random[step % MASK_WORDS]);
  state->pending[step / 32] ^= bit << step % 32;
}

/* A skipped step leaves a valid pair of points. Counting here means that skipping the call of this
 * skips the count too. */
static NOINLINE void counted_step(x_state *state) {
  state->steps--;
  ladder_step(&state->points);
}

/* The scalar is even, so nothing is left swapped at the end. */
static NOINLINE int x_climb(x_state *state, const rung_protection *protection) {
  for (uint32_t step = state->steps; step;) {
    OR_RETURN(draw(protection, state->random, MASK_WORDS));
    do {
      swap_points(state, --step);
      counted_step(state);
    } while (step % MASK_WORDS);
  }
  return RUNG_OK;
}

/* Writes X0 / Z0, given 1 / Z0 in X1. Returns 1 if what it wrote, times Z0, is X0. */
static NOINLINE int write_quotient(key_request *request, ladder_points *points) {
  fe *quotient = &points->x1;
  fe_mul(quotient, quotient, &points->x0);
  fe_canonical(quotient, quotient);
  words_to_bytes(request->output, quotient->limb, FE_WORDS);
  words_from_bytes(quotient->limb, request->output, FE_WORDS);
  fe_mul(quotient, quotient, &points->z0);
  return (int)fe_equal(quotient, &points->x0);
}

static NOINLINE int secret_span_write_quotient(key_request *request, ladder_points *points) {
  return end_span(write_quotient(request, points), FIELD_SPAN_DEPTH);
}

static NOINLINE int x_agree_hardened(key_request *request) {
  const rung_protection *protection = request->protection;
  x_state state;
  ladder_points *points = &state.points;
  OR_RETURN(protection_status(protection));
  OR_RETURN(x_prepare(&state, request));
  OR_RETURN(x_climb(&state, protection));
  OR_RETURN(draw_multiplier(&points->u, protection));

  /* Z0 is the product of the whole ladder, so the inversion gets a multiplier of its own. */
  fe_mul(&points->x0, &points->x0, &points->u);
  fe_mul(&points->z0, &points->z0, &points->u);

  if (!omits(protection, RUNG_OMIT_FAULT_CHECK)) {
    fe_from_bytes(&points->u, request->peer);
    if (!public_verdict(points_differ_by_u(points) & is_zero_bit(state.steps) &
                        words_are_zero(state.pending, BLINDED_WORDS)))
      return RUNG_ERR_FAULT;
  }
  if (public_verdict(fe_is_zero(&points->z0))) /* the X448 key 4 L */
    return RUNG_ERR_SMALL_ORDER;

  fe_invert(&points->x1, &points->z0);
  if (public_verdict((uint32_t)secret_span_write_quotient(request, points)) == 1)
    return COMPLETED;
  return omits(protection, RUNG_OMIT_FAULT_CHECK) ? COMPLETED : RUNG_ERR_FAULT;
}

int X_CALL(_hardened)(uint8_t shared[FE_BYTES], const uint8_t secret_key[FE_BYTES],
                      const uint8_t peer_key[FE_BYTES], const rung_protection *protection) {
  key_request request = {shared, secret_key, peer_key, protection};
  int outcome = x_agree_hardened(&request);
  return rung_wipe_stack(conclude(outcome, shared, FE_BYTES), WIPE_DEPTH(X_CALL(_hardened)));
}

int X_CALL(_public_key_hardened)(uint8_t public_key[FE_BYTES], const uint8_t secret_key[FE_BYTES],
                                 const rung_protection *protection) {
  static const uint8_t base[FE_BYTES] = {CURVE_PARAMETER(BASE_U)};
  key_request request = {public_key, secret_key, base, protection};
  int outcome = x_agree_hardened(&request);
  if (outcome == RUNG_ERR_SMALL_ORDER) { /* as in the plain call, 4 L has an all-zero public key */
    rung_wipe(public_key, FE_BYTES);
    outcome = COMPLETED;
  }
  return rung_wipe_stack(conclude(outcome, public_key, FE_BYTES),
                         WIPE_DEPTH(X_CALL(_public_key_hardened)));
}
