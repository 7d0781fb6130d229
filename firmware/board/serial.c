/* Buffers and text over any UART driver. */
#include "board.h"

void board_write(const void *data, size_t length) {
  for (const uint8_t *byte = data; length; length--)
    board_put(*byte++);
}

void board_read(void *data, size_t length) {
  for (uint8_t *byte = data; length; length--)
    *byte++ = board_get();
}

void board_print(const char *text) {
  while (*text)
    board_put((uint8_t)*text++);
}

void board_print_decimal(int32_t value) {
  uint32_t rest = value < 0 ? 0u - (uint32_t)value : (uint32_t)value;
  char text[sizeof "-2147483648"] = {0}, *first = text + sizeof text - 1;
  do
    *--first = (char)('0' + rest % 10);
  while (rest /= 10);
  if (value < 0)
    *--first = '-';
  board_print(first);
}
