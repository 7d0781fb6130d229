/* The library calls that the demo firmware offers over its UART. */
#ifndef DEMO_CALLS_H
#define DEMO_CALLS_H

#include <stddef.h>
#include <stdint.h>

#define MOST_INPUTS 3
#define LONGEST_INPUT 512
#define LONGEST_OUTPUT 114
#define ANY_LENGTH SIZE_MAX

typedef struct {
  const uint8_t *bytes;
  size_t length;
} input;

typedef struct {
  const char *name;
  int (*run)(uint8_t *out, const input *in); /* returns RUNG_OK or a RUNG_ERR_* */
  size_t output_length;
  size_t input_count;
  size_t input_lengths[MOST_INPUTS];
} call;

/* NULL if there is no call of that name. */
const call *find_call(const char *name);

#endif
