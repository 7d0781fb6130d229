/* The UART of the micro:bit's nRF51, on the pins that lead to its USB bridge. */
#include "board.h"

#define START_RX BOARD_REGISTER(BOARD_UART + 0x000)
#define START_TX BOARD_REGISTER(BOARD_UART + 0x008)
#define RX_READY BOARD_REGISTER(BOARD_UART + 0x108)
#define TX_DONE BOARD_REGISTER(BOARD_UART + 0x11C)
#define ENABLE BOARD_REGISTER(BOARD_UART + 0x500)
#define TX_PIN BOARD_REGISTER(BOARD_UART + 0x50C)
#define RX_PIN BOARD_REGISTER(BOARD_UART + 0x514)
#define RX_DATA BOARD_REGISTER(BOARD_UART + 0x518)
#define TX_DATA BOARD_REGISTER(BOARD_UART + 0x51C)
#define BAUD_RATE BOARD_REGISTER(BOARD_UART + 0x524)
#define TIMER_START BOARD_REGISTER(0x40008000)
#define TIMER_STOP BOARD_REGISTER(0x40008004)

enum { ENABLED = 4, BAUD_115200 = 0x01D7E000 };

void board_start_uart(void) {
  ENABLE = ENABLED; /* first: QEMU ignores the other registers until then */
  TX_PIN = 24;
  RX_PIN = 25;
  BAUD_RATE = BAUD_115200;
  START_TX = 1;
  START_RX = 1;
  /* QEMU sleeps through the start of its receiver, and would deliver no input. A timer wakes it. */
  TIMER_START = 1;
  TIMER_STOP = 1;
}

void board_put(uint8_t byte) {
  TX_DONE = 0;
  TX_DATA = byte;
  while (!TX_DONE) {
  }
}

int board_can_get(void) {
  return RX_READY != 0;
}

uint8_t board_get(void) {
  while (!board_can_get()) {
  }
  RX_READY = 0;
  return (uint8_t)RX_DATA;
}
