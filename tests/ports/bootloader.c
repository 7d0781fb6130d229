/* Stands in for MCUboot: reads an image in its format, and calls the port as it does.
 *
 * The host sends the public key, the X25519 secret, and the image's SHA-256 digest, since MCUboot
 * has that hash from another library. */
#include <string.h>

#include <rung/sha512.h>

#include "board.h"

int ED25519_verify(const uint8_t *message, size_t length, const uint8_t signature[64],
                   const uint8_t public_key[32]);
int X25519(uint8_t shared[32], const uint8_t secret[32], const uint8_t peer[32]);

#define SLOT ((const uint8_t *)board_flash + 0x20000)
extern const uint8_t board_flash[];

enum { TLV_SHA512 = 0x12, TLV_ED25519 = 0x24, TLV_PURE = 0x25, TLV_X25519 = 0x33 };

static uint32_t number(const uint8_t *bytes, size_t size) {
  uint32_t value = 0;
  memcpy(&value, bytes, size);
  return value;
}

/* The header, the code and the protected TLVs. */
static size_t signed_length(const uint8_t *image) {
  return number(image + 8, 2) + number(image + 12, 4) + number(image + 10, 2);
}

static const uint8_t *find_tlv(const uint8_t *image, uint32_t type) {
  const uint8_t *area = image + signed_length(image), *end = area + number(area + 2, 2);
  for (const uint8_t *tlv = area + 4; tlv < end; tlv += 4 + number(tlv + 2, 2))
    if (number(tlv, 2) == type)
      return tlv + 4;
  return NULL;
}

static int is_authentic(const uint8_t *image, const uint8_t *key, const uint8_t *sha256) {
  const uint8_t *signature = find_tlv(image, TLV_ED25519);
  if (find_tlv(image, TLV_PURE))
    return ED25519_verify(image, signed_length(image), signature, key);
  if (!find_tlv(image, TLV_SHA512))
    return ED25519_verify(sha256, 32, signature, key);
  uint8_t digest[RUNG_SHA512_BYTES];
  rung_sha512_state state;
  rung_sha512_init(&state);
  rung_sha512_update(&state, image, signed_length(image));
  return rung_sha512_final(digest, &state) == RUNG_OK &&
         ED25519_verify(digest, sizeof digest, signature, key);
}

int main(void) {
  struct {
    uint8_t public_key[32], secret[32], sha256[32];
  } given;
  board_print("ready\r\n");
  board_read(&given, sizeof given);

  const uint8_t *image = SLOT, *ephemeral = find_tlv(image, TLV_X25519);
  if (ephemeral) {
    uint8_t shared[32];
    board_print(X25519(shared, given.secret, ephemeral) ? "agreed\r\n" : "refused\r\n");
    board_write(shared, sizeof shared);
  } else {
    board_print(is_authentic(image, given.public_key, given.sha256) ? "accepted\r\n"
                                                                    : "refused\r\n");
  }
  return 0;
}
