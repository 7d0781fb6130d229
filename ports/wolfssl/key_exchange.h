/* The X25519 or X448 callbacks. rung_wolfssl.c includes this once per curve. */

#define BYTES NAME(RUNG_X, _BYTES)

static int NAME(x, _public_key)(byte *out, const byte *secret) {
  int result = lock();
  if (result != 0)
    return result;
  port.counts.NAME(curve, ).public_keys++;
  if (port.hardened)
    result = port.hardened->NAME(x, _public_key)(out, secret, &port.protection);
  else
    NAME(rung_x, _public_key)(out, secret);
  return unlock(wolfssl_error(result));
}

static int NAME(x, _agree)(byte *out, const byte *secret, const byte *peer) {
  int result = lock();
  if (result != 0)
    return result;
  port.counts.NAME(curve, ).agreements++;
  result = port.hardened ? port.hardened->NAME(x, )(out, secret, peer, &port.protection)
                         : NAME(rung_x, )(out, secret, peer);
  return unlock(result == RUNG_ERR_SMALL_ORDER ? ECC_OUT_OF_RANGE_E : wolfssl_error(result));
}

static int NAME(x, _on_generate)(wc_CryptoInfo *info) {
  NAME(curve, _key) *key = info->pk.NAME(curve, kg).key;
  if (info->pk.NAME(curve, kg).size != BYTES)
    return ECC_BAD_ARG_E;
  int result = wc_RNG_GenerateBlock(info->pk.NAME(curve, kg).rng, key->k, BYTES);
  /* wolfSSL stores and exports a secret clamped. */
  key->k[0] &= CURVE == 448 ? 0xFC : 0xF8;
  key->k[BYTES - 1] = CURVE == 448 ? key->k[BYTES - 1] | 0x80 : (key->k[BYTES - 1] & 0x7F) | 0x40;
  if (result == 0)
    result = NAME(x, _public_key)(PUBLIC_BYTES(key), key->k);
  if (result != 0)
    rung_wipe(key->k, BYTES);
  key->privSet = key->pubSet = result == 0;
  return result;
}

/* wolfSSL has checked the sizes before each of these three. */
static int NAME(x, _on_public_key)(wc_CryptoInfo *info) {
  return NAME(x, _public_key)(info->pk.NAME(curve, makepub).pub,
                              info->pk.NAME(curve, makepub).priv);
}

static int NAME(x, _on_raw_agreement)(wc_CryptoInfo *info) {
  return NAME(x, _agree)(info->pk.NAME(curve, generic).pub, info->pk.NAME(curve, generic).priv,
                         info->pk.NAME(curve, generic).basepoint);
}

static int NAME(x, _on_agreement)(wc_CryptoInfo *info) {
  byte *out = info->pk.NAME(curve, ).out;
  int result = NAME(x, _agree)(out, info->pk.NAME(curve, ).private_key->k,
                               PUBLIC_BYTES(info->pk.NAME(curve, ).public_key));
  if (result != 0)
    return result;
  if (info->pk.NAME(curve, ).endian == REVERSED)
    for (int i = 0; i < BYTES / 2; i++) {
      byte first = out[i];
      out[i] = out[BYTES - 1 - i];
      out[BYTES - 1 - i] = first;
    }
  *info->pk.NAME(curve, ).outlen = BYTES;
  return 0;
}

#undef BYTES
#undef PUBLIC_BYTES
#undef REVERSED
