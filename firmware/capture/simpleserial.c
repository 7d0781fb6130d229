#include "simpleserial.h"

#include <string.h>

#include "board.h"

static const char DIGITS[] = "0123456789ABCDEF";

int simpleserial_read(frame *in, const char *commands) {
  size_t digits = 0;
  int sound = 1;
  do
    in->command = (char)board_get();
  while (!in->command || !strchr(commands, in->command));

  for (int letter = board_get(); letter != '\n' && letter != '\r'; letter = board_get()) {
    const char *digit = strchr(DIGITS, letter >= 'a' ? letter - 'a' + 'A' : letter);
    if (!letter || !digit || digits == 2 * sizeof in->data) {
      sound = 0;
    } else {
      uint8_t *byte = &in->data[digits / 2];
      *byte = (uint8_t)((digits++ % 2 ? *byte << 4 : 0) | (digit - DIGITS));
    }
  }
  in->length = digits / 2;
  return sound && digits % 2 == 0;
}

void simpleserial_write(char command, const uint8_t *data, size_t length) {
  board_put((uint8_t)command);
  for (; length; length--, data++) {
    board_put((uint8_t)DIGITS[*data >> 4]);
    board_put((uint8_t)DIGITS[*data & 15]);
  }
  board_put('\n');
}
