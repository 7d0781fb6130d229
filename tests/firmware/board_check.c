/* Exercises the board support. The first byte received says what to do. */
#include "board.h"

static volatile int32_t initialised = -1234567, zeroed;
static uint32_t words[64];

static int overflow(const volatile int *caller) {
  volatile int frame[64] = {*caller};
  return zeroed ? 0 : overflow(frame) + frame[1];
}

int main(void) {
  board_print_decimal(initialised + zeroed);
  board_print("\r\n");
  switch (board_get()) {
  case 'e':
    board_read(words, sizeof words);
    board_write(words, sizeof words);
    return 7;
  case 'u':
    return (int)*(volatile uint32_t *)((uintptr_t)words + 1 + (uintptr_t)zeroed);
  case 'o':
    return overflow(&(int){0});
  default:
    return board_get();
  }
}
