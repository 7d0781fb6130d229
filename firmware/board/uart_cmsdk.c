/* The CMSDK UART of Arm's MPS2 and MPS3 boards. */
#include "board.h"

#define DATA BOARD_REGISTER(BOARD_UART + 0x00)
#define STATE BOARD_REGISTER(BOARD_UART + 0x04)
#define CONTROL BOARD_REGISTER(BOARD_UART + 0x08)
#define BAUD_DIVIDER BOARD_REGISTER(BOARD_UART + 0x10)

enum { TX_FULL = 1, RX_FULL = 2 };
enum { TRANSMITTER = 1, RECEIVER = 2 };

void board_start_uart(void) {
  BAUD_DIVIDER = 25000000 / 115200;
  CONTROL = TRANSMITTER | RECEIVER;
  (void)DATA; /* QEMU starts to deliver input only after a read */
}

void board_put(uint8_t byte) {
  while (STATE & TX_FULL) {
  }
  DATA = byte;
}

int board_can_get(void) {
  return (STATE & RX_FULL) != 0;
}

uint8_t board_get(void) {
  while (!board_can_get()) {
  }
  return (uint8_t)DATA;
}
