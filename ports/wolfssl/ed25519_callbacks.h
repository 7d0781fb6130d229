/* The key callbacks, which wolfSSL has for Ed25519 alone. */

static int ed25519_on_public_key(wc_CryptoInfo *info) {
  return ed25519_public_key(info->pk.ed25519makepub.pubOut, info->pk.ed25519makepub.key->k);
}

static int ed25519_on_generate(wc_CryptoInfo *info) {
  ed25519_key *key = info->pk.ed25519kg.key;
  if (info->pk.ed25519kg.size != ED25519_KEY_SIZE)
    return BAD_FUNC_ARG;
  int result = wc_RNG_GenerateBlock(info->pk.ed25519kg.rng, key->k, ED25519_KEY_SIZE);
  if (result == 0)
    result = ed25519_public_key(key->p, key->k);
  if (result == 0)
    XMEMCPY(key->k + ED25519_KEY_SIZE, key->p, ED25519_PUB_KEY_SIZE);
  else
    rung_wipe(key->k, ED25519_KEY_SIZE);
  key->privKeySet = key->pubKeySet = result == 0;
  return result;
}
