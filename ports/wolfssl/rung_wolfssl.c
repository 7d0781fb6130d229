/* The wolfSSL port: compile this one file. SPDX-License-Identifier: Apache-2.0 */
#include "rung_wolfssl.h"

#include <wolfssl/wolfcrypt/cryptocb.h>
#include <wolfssl/wolfcrypt/error-crypt.h>

#include <rung/rung.h>

#ifndef RUNG_WOLFSSL_SETTINGS_H
#error "include rung_wolfssl_settings.h at the end of wolfSSL's user_settings.h"
#endif

#define NAME(before, after) NAME_OF(before, CURVE, after)
#define NAME_OF(before, curve, after) PASTED(before, curve, after)
#define PASTED(before, curve, after) before##curve##after

/* Only rung_wolfssl_register_hardened names these, so a plain image leaves them out. */
#define HARDENED_CALLS(C)                                                                          \
  int (*x##C##_public_key)(uint8_t *, const uint8_t *, const rung_protection *);                   \
  int (*x##C)(uint8_t *, const uint8_t *, const uint8_t *, const rung_protection *);               \
  int (*ed##C##_key_init)(rung_ed##C##_key *, const uint8_t *, const rung_protection *);           \
  int (*ed##C##_sign)(uint8_t *, const rung_ed##C##_key *, const uint8_t *, size_t,                \
                      const rung_eddsa_options *, const rung_protection *);

typedef struct {
  HARDENED_CALLS(25519)
  HARDENED_CALLS(448)
} hardened_calls;

static struct {
  int registered;
  wolfSSL_Mutex lock; /* over the generator and the kept keys */
  const hardened_calls *hardened;
  rung_protection protection;
  rung_wolfssl_counts counts;
} port;

static int lock(void) {
  return port.registered ? wc_LockMutex(&port.lock) : NO_VALID_DEVID;
}

static int unlock(int result) {
  (void)wc_UnLockMutex(&port.lock);
  return result;
}

/* The code that wolfSSL's own implementation gives for the same cause, where it has one. */
static int wolfssl_error(int status) {
  switch (status) {
  case RUNG_OK:
    return 0;
  case RUNG_ERR_BAD_SIGNATURE:
    return SIG_VERIFY_E;
  case RUNG_ERR_DIGEST_LENGTH:
    return BAD_LENGTH_E;
  case RUNG_ERR_RANDOM:
    return RNG_FAILURE_E;
  case RUNG_ERR_HASH:
  case RUNG_ERR_FAULT:
    return WC_HW_E;
  default:
    return BAD_FUNC_ARG;
  }
}

#define CURVE 25519
#ifdef HAVE_CURVE25519
#define PUBLIC_BYTES(key) (key)->p.point
#define REVERSED EC25519_BIG_ENDIAN
#include "key_exchange.h"
#endif
#ifdef HAVE_ED25519
#include "signatures.h"
#include "ed25519_callbacks.h"
#endif
#undef CURVE

#define CURVE 448
#ifdef HAVE_CURVE448
#define PUBLIC_BYTES(key) (key)->p
#define REVERSED EC448_BIG_ENDIAN
#include "key_exchange.h"
#endif
#ifdef HAVE_ED448
#include "signatures.h"
#include "ed448_overrides.h"
#endif
#undef CURVE

#define X_CASES(C)                                                                                 \
  case WC_PK_TYPE_CURVE##C##_KEYGEN:                                                               \
    return x##C##_on_generate(info);                                                               \
  case WC_PK_TYPE_CURVE##C##_MAKE_PUB:                                                             \
    return x##C##_on_public_key(info);                                                             \
  case WC_PK_TYPE_CURVE##C##_GENERIC:                                                              \
    return x##C##_on_raw_agreement(info);                                                          \
  case WC_PK_TYPE_CURVE##C:                                                                        \
    return x##C##_on_agreement(info);

static int on_operation(int device, wc_CryptoInfo *info, void *context) {
  (void)device;
  (void)context;
  if (info->algo_type != WC_ALGO_TYPE_PK)
    return CRYPTOCB_UNAVAILABLE;
  switch (info->pk.type) {
#ifdef HAVE_CURVE25519
    X_CASES(25519)
#endif
#ifdef HAVE_CURVE448
    X_CASES(448)
#endif
#ifdef HAVE_ED25519
  case WC_PK_TYPE_ED25519_KEYGEN:
    return ed25519_on_generate(info);
  case WC_PK_TYPE_ED25519_MAKE_PUB:
    return ed25519_on_public_key(info);
  case WC_PK_TYPE_ED25519_CHECK_KEY:
    return ed25519_check(info->pk.ed25519checkkey.key);
  case WC_PK_TYPE_ED25519_SIGN:
    return ed25519_on_sign(info);
  case WC_PK_TYPE_ED25519_VERIFY:
    return ed25519_on_verify(info);
#endif
#ifdef HAVE_ED448
  case WC_PK_TYPE_ED448:
    return ed448_on_sign(info);
  case WC_PK_TYPE_ED448_VERIFY:
    return ed448_on_verify(info);
#endif
  default:
    return CRYPTOCB_UNAVAILABLE;
  }
}

static int find_device(int device, int kind) {
  return device == INVALID_DEVID && kind == WC_ALGO_TYPE_PK ? RUNG_WOLFSSL_DEVICE_ID : device;
}

static int draw(void *generator, uint8_t *out, size_t length) {
  return wc_RNG_GenerateBlock((WC_RNG *)generator, out, (word32)length);
}

static int start(const hardened_calls *hardened, WC_RNG *generator, unsigned omit) {
  int result = port.registered ? ALREADY_E : wc_InitMutex(&port.lock);
  if (result != 0)
    return result;
  result = wc_CryptoCb_RegisterDevice(RUNG_WOLFSSL_DEVICE_ID, on_operation, NULL);
  if (result != 0) {
    (void)wc_FreeMutex(&port.lock);
    return result;
  }
  port.hardened = hardened;
  port.protection = (rung_protection){.random = draw, .context = generator, .omit = omit};
  port.registered = 1;
  wc_CryptoCb_SetDeviceFindCb(find_device);
  return 0;
}

int rung_wolfssl_register(void) {
  return start(NULL, NULL, 0);
}

int rung_wolfssl_register_hardened(WC_RNG *generator, unsigned omit) {
  static const hardened_calls hardened = {
#ifdef HAVE_CURVE25519
      .x25519_public_key = rung_x25519_public_key_hardened,
      .x25519 = rung_x25519_hardened,
#endif
#ifdef HAVE_ED25519
      .ed25519_key_init = rung_ed25519_key_init_hardened,
      .ed25519_sign = rung_ed25519_sign_hardened,
#endif
#ifdef HAVE_CURVE448
      .x448_public_key = rung_x448_public_key_hardened,
      .x448 = rung_x448_hardened,
#endif
#ifdef HAVE_ED448
      .ed448_key_init = rung_ed448_key_init_hardened,
      .ed448_sign = rung_ed448_sign_hardened,
#endif
  };
  return generator ? start(&hardened, generator, omit) : BAD_FUNC_ARG;
}

void rung_wolfssl_forget_keys(void) {
  if (lock() != 0)
    return;
#ifdef HAVE_ED25519
  rung_wipe(&ed25519_kept, sizeof ed25519_kept);
#endif
#ifdef HAVE_ED448
  rung_wipe(&ed448_kept, sizeof ed448_kept);
#endif
  (void)unlock(0);
}

void rung_wolfssl_unregister(void) {
  if (!port.registered)
    return;
  rung_wolfssl_forget_keys();
  wc_CryptoCb_SetDeviceFindCb(NULL);
  wc_CryptoCb_UnRegisterDevice(RUNG_WOLFSSL_DEVICE_ID);
  (void)wc_FreeMutex(&port.lock);
  rung_wipe(&port, sizeof port);
}

rung_wolfssl_counts rung_wolfssl_count(void) {
  return port.counts;
}
