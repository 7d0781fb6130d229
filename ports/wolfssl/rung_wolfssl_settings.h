/* Include this at the end of wolfSSL's user_settings.h, after the HAVE_* defines. */
#ifndef RUNG_WOLFSSL_SETTINGS_H
#define RUNG_WOLFSSL_SETTINGS_H

#define WOLF_CRYPTO_CB
#define WOLF_CRYPTO_CB_FIND /* or keys with no device, as in Ed448 chains, skip the callback */

#ifdef HAVE_CURVE25519
#define WOLF_CRYPTO_CB_ONLY_CURVE25519
#define NO_CURVE25519_BLINDING /* it stores the secret masked; the hardened calls blind instead */
#endif
#ifdef HAVE_ED25519
#define WOLF_CRYPTO_CB_ONLY_ED25519
#endif
#ifdef HAVE_CURVE448
#define WOLF_CRYPTO_CB_ONLY_CURVE448
#endif

/* Ed448 has no such switch, and no callback for its keys. These four functions are all that reach
 * the stock curve code, so they become weak in wolfSSL's ed448.c and the port defines them. */
#if defined(HAVE_ED448) && defined(_WC_BUILDING_ED448_C)
#pragma weak wc_ed448_make_public
#pragma weak wc_ed448_check_key
#pragma weak wc_ed448_sign_msg_ex
#pragma weak wc_ed448_verify_msg_ex
#endif

#endif
