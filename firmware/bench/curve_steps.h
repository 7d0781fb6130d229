/* One curve's timed calls. Included once per curve. */
static RUNG_ED(_key) ED(_key);

static int X(_public_key)(void) {
  RUNG_X(_public_key)(public_key, secret);
  return RUNG_OK;
}

static int X()(void) {
  return RUNG_X()(output, secret, public_key);
}

static int ED(_key_init)(void) {
  return RUNG_ED(_key_init)(&ED(_key), secret);
}

static int ED(_sign)(void) {
  return RUNG_ED(_sign)(output, &ED(_key), message, sizeof message);
}

static int ED(_verify)(void) {
  return RUNG_ED(_verify)(output, public_key, message, sizeof message);
}

static int JOIN(time_, CURVE, )(void) {
  int failures = time_step(NAMED(X(_public_key)));
  failures += time_step(NAMED(X()));
  failures += time_step(NAMED(ED(_key_init)));
  RUNG_ED(_public_key)(public_key, &ED(_key));
  failures += time_step(NAMED(ED(_sign)));
  return failures + time_step(NAMED(ED(_verify)));
}
