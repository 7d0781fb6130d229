/* USART1 of an STM32F4 on PA9 (TX) and PA10 (RX). The chip stays on its 16 MHz reset clock, where
 * flash has no wait states. QEMU ignores the clock and pin set-up, which has never run on a chip.
 */
#include "board.h"

#define RCC_AHB1ENR BOARD_REGISTER(0x40023830)
#define RCC_APB2ENR BOARD_REGISTER(0x40023844)
#define GPIOA_MODER BOARD_REGISTER(0x40020000)
#define GPIOA_AFRH BOARD_REGISTER(0x40020024)
#define STATUS BOARD_REGISTER(BOARD_UART + 0x00)
#define DATA BOARD_REGISTER(BOARD_UART + 0x04)
#define BAUD_RATE BOARD_REGISTER(BOARD_UART + 0x08)
#define CONTROL BOARD_REGISTER(BOARD_UART + 0x0C)

enum { GPIOA_CLOCK = 1 << 0, USART1_CLOCK = 1 << 4 };
enum { RECEIVED = 1 << 5, CAN_SEND = 1 << 7 };
enum { RECEIVER = 1 << 2, TRANSMITTER = 1 << 3, ENABLE = 1 << 13 };

void board_start_uart(void) {
  RCC_AHB1ENR |= GPIOA_CLOCK;
  RCC_APB2ENR |= USART1_CLOCK;
  (void)RCC_APB2ENR; /* a peripheral answers only some cycles after its clock starts */
  GPIOA_AFRH |= 7u << 4 | 7u << 8;
  GPIOA_MODER |= 2u << 18 | 2u << 20;
  BAUD_RATE = (16000000 + 115200 / 2) / 115200;
  CONTROL = ENABLE | TRANSMITTER | RECEIVER;
}

void board_put(uint8_t byte) {
  while (!(STATUS & CAN_SEND)) {
  }
  DATA = byte;
}

int board_can_get(void) {
  return (STATUS & RECEIVED) != 0;
}

uint8_t board_get(void) {
  while (!board_can_get()) {
  }
  return (uint8_t)DATA;
}
