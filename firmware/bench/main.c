/* Times the main calls with the DWT cycle counter of an STM32F4, to check the cycle model.
 * NEVER RUN ON HARDWARE: so far only in QEMU, where the counter reads 0.
 *
 * Each call runs with no wait states, then with five and the flash accelerator on. That costs the
 * same cycles at the 16 MHz reset clock as at 168 MHz. */
#include <rung/rung.h>

#include "../curve_names.h"
#include "board.h"

#define DEMCR BOARD_REGISTER(0xE000EDFC)
#define DWT_CONTROL BOARD_REGISTER(0xE0001000)
#define DWT_CYCLES BOARD_REGISTER(0xE0001004)
#define FLASH_ACR BOARD_REGISTER(0x40023C00)

enum { TRACE_ENABLE = 1 << 24, COUNTER_ENABLE = 1 };
enum { PREFETCH = 1 << 8, CACHES = 3 << 9, RESET_CACHES = 3 << 11 };

/* Each step uses what the ones before it left here. */
static const uint8_t secret[RUNG_ED448_SEED_BYTES] = {1, 2, 3};
static uint8_t message[64], public_key[RUNG_ED448_PUBLIC_KEY_BYTES];
static uint8_t output[RUNG_ED448_SIGNATURE_BYTES];

static int time_once(int (*step)(void), uint32_t flash_setting) {
  FLASH_ACR = 0;
  FLASH_ACR = RESET_CACHES;
  FLASH_ACR = 0;
  FLASH_ACR = flash_setting;
  (void)FLASH_ACR;
  uint32_t start = DWT_CYCLES;
  int status = step();
  uint32_t cycles = DWT_CYCLES - start;
  board_put(',');
  board_print_decimal((int32_t)cycles);
  return status;
}

/* Returns 1 if the call failed. */
static int time_step(const char *name, int (*step)(void)) {
  board_print(name);
  int failed = time_once(step, 0) != RUNG_OK;
  failed |= time_once(step, 5 | PREFETCH | CACHES) != RUNG_OK;
  board_print(failed ? ",FAILED\r\n" : "\r\n");
  return failed;
}

#define CURVE 25519
#include "curve_steps.h"
#undef CURVE
#define CURVE 448
#include "curve_steps.h"
#undef CURVE

int main(void) {
  DEMCR |= TRACE_ENABLE;
  DWT_CONTROL |= COUNTER_ENABLE;
  board_print("call,cycles,cycles with 5 wait states\r\n");
  int failures = time_25519();
  return failures + time_448();
}
