/* Runs library calls that arrive as lines of text on the UART. It takes secret keys from the host,
 * so it is for demonstrations and tests only.
 *
 *     > x25519 SECRET PEER     a call from calls.c, with its inputs in hex ("-" is no bytes)
 *     < 0 SHARED               its result and output, or "error: CAUSE"
 *     > offset 01              from now on, put every buffer this far past a word boundary
 *     > stack                  the most stack used so far, in bytes
 *     > exit
 */
#include <string.h>

#include "board.h"
#include "calls.h"

#define WORDS_FOR(bytes) (((bytes) + 3 + 3) / 4) /* at any offset */

typedef struct {
  char name[32];
  input inputs[MOST_INPUTS];
  size_t input_count;
} request;

static uint32_t input_space[MOST_INPUTS][WORDS_FOR(LONGEST_INPUT)];
static uint32_t output_space[WORDS_FOR(LONGEST_OUTPUT)];
static size_t offset;
static int next; /* the first character that is not parsed yet */

static int at_line_end(void) {
  return next == '\n' || next == '\r';
}

static int at_word_end(void) {
  return next == ' ' || at_line_end();
}

/* The value of the next character as a hex digit, or -1 without moving on. */
static int read_digit(void) {
  int letter = next | 0x20;
  int value = next >= '0' && next <= '9'       ? next - '0'
              : letter >= 'a' && letter <= 'f' ? letter - 'a' + 10
                                               : -1;
  if (value >= 0)
    next = board_get();
  return value;
}

/* This and the next two return the cause of an error, or NULL. */
static const char *read_input(input *in, uint8_t *bytes) {
  *in = (input){bytes, 0};
  if (next == '-')
    next = board_get();
  while (!at_word_end()) {
    int high = read_digit(), low = read_digit();
    if (high < 0 || low < 0)
      return "an input is not pairs of hex digits";
    if (in->length == LONGEST_INPUT)
      return "an input is too long";
    bytes[in->length++] = (uint8_t)(high << 4 | low);
  }
  return NULL;
}

static const char *read_request(request *line) {
  do
    next = board_get();
  while (at_word_end());
  for (size_t i = 0; !at_word_end(); next = board_get()) {
    if (i == sizeof line->name - 1)
      return "unknown call";
    line->name[i++] = (char)next;
  }
  for (;;) {
    while (next == ' ')
      next = board_get();
    if (at_line_end())
      return NULL;
    if (line->input_count == MOST_INPUTS)
      return "wrong number of inputs";
    size_t i = line->input_count++;
    const char *error = read_input(&line->inputs[i], (uint8_t *)input_space[i] + offset);
    if (error)
      return error;
  }
}

static const char *run_call(const request *line) {
  const call *entry = find_call(line->name);
  if (!entry)
    return "unknown call";
  if (line->input_count != entry->input_count)
    return "wrong number of inputs";
  for (size_t i = 0; i < entry->input_count; i++)
    if (entry->input_lengths[i] != ANY_LENGTH && entry->input_lengths[i] != line->inputs[i].length)
      return "an input has the wrong length";

  uint8_t *output = (uint8_t *)output_space + offset;
  memset(output_space, 0xEE, sizeof output_space); /* no earlier answer can pass for this one */
  board_print_decimal(entry->run(output, line->inputs));
  board_put(' ');
  for (size_t i = 0; i < 2 * entry->output_length; i++)
    board_put((uint8_t)"0123456789abcdef"[output[i / 2] >> (i % 2 ? 0 : 4) & 15]);
  return NULL;
}

static const char *answer(const request *line) {
  if (strcmp(line->name, "exit") == 0)
    board_exit(0);
  if (strcmp(line->name, "stack") == 0) {
    board_print_decimal((int32_t)board_stack_used());
    return NULL;
  }
  if (strcmp(line->name, "offset") == 0) {
    if (line->inputs[0].length != 1 || line->inputs[0].bytes[0] > 3)
      return "the offset is 00, 01, 02 or 03";
    offset = line->inputs[0].bytes[0];
    board_print("0");
    return NULL;
  }
  return run_call(line);
}

int main(void) {
  board_print("rung demo\r\n");
  for (;;) {
    request line = {0};
    const char *error = read_request(&line);
    while (!at_line_end())
      next = board_get();
    if (!error)
      error = answer(&line);
    if (error) {
      board_print("error: ");
      board_print(error);
    }
    board_print("\r\n");
  }
}
