/* Moves the hashes' bytes a word at a time where the core allows it. */
#ifndef RUNG_HASH_BYTES_H
#define RUNG_HASH_BYTES_H

#include "../words.h"

/* A word inside an object of any type. -mno-unaligned-access makes every access an aligned one. */
#ifdef __ARM_FEATURE_UNALIGNED
#define HASH_WORD_ALIGNMENT 1
#else
#define HASH_WORD_ALIGNMENT 4
#endif
typedef uint32_t __attribute__((may_alias, aligned(HASH_WORD_ALIGNMENT))) hash_word;
typedef uint32_t __attribute__((may_alias)) hash_aligned_word;

/* Little-endian words at any alignment. */
static ALWAYS_INLINE uint32_t hash_load(const uint8_t *bytes) {
#if RUNG_CORTEX_M && HASH_WORD_ALIGNMENT == 1
  return *(const hash_word *)bytes;
#else
  return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
#endif
}

static ALWAYS_INLINE void hash_store(uint8_t *bytes, uint32_t word) {
#if RUNG_CORTEX_M && HASH_WORD_ALIGNMENT == 1
  *(hash_word *)bytes = word;
#else
  words_to_bytes(bytes, &word, 1);
#endif
}

static MAYBE_UNUSED NOINLINE void hash_copy(void *to, const void *from, size_t length) {
  uint8_t *out = (uint8_t *)to;
  const uint8_t *in = (const uint8_t *)from;
#ifndef RUNG_SMALL
  if (((uintptr_t)to | (uintptr_t)from) % HASH_WORD_ALIGNMENT == 0)
    for (; length >= 8; length -= 8, out += 8, in += 8) {
      uint32_t first = ((const hash_word *)in)[0], second = ((const hash_word *)in)[1];
      ((hash_word *)out)[0] = first;
      ((hash_word *)out)[1] = second;
    }
#endif
  while (length--)
    *out++ = *in++;
}

/* The C library's memset may go a byte at a time, so `opaque` keeps this a loop. */
static ALWAYS_INLINE void hash_clear(uint64_t *from, const uint64_t *end) {
  for (uint32_t zero = opaque(0); from != end; from++)
    ((hash_aligned_word *)from)[0] = ((hash_aligned_word *)from)[1] = zero;
}

#endif
