/* Which code does the curve arithmetic: stock wolfSSL, -DWITH_RUNG, or that and -DHARDENED. */
#ifndef ENGINE_H
#define ENGINE_H

#ifdef WITH_RUNG
#include "rung_wolfssl.h"
#endif

static inline int engine_start(void) {
#if defined(HARDENED)
  static WC_RNG generator;
  int error = wc_InitRng(&generator);
  return error ? error : rung_wolfssl_register_hardened(&generator, 0);
#elif defined(WITH_RUNG)
  return rung_wolfssl_register();
#else
  return 0;
#endif
}

#endif
