/* ChipWhisperer's SimpleSerial 1.1: a frame is a letter, bytes in hexadecimal, and a newline. */
#ifndef SIMPLESERIAL_H
#define SIMPLESERIAL_H

#include <stddef.h>
#include <stdint.h>

enum { FRAME_BYTES = 64 };

typedef struct {
  char command;
  size_t length;
  uint8_t data[FRAME_BYTES];
} frame;

/* Drops characters until one of `commands` comes, and reads its line. Returns 0 if that is not at
 * most FRAME_BYTES whole bytes. */
int simpleserial_read(frame *in, const char *commands);

void simpleserial_write(char command, const uint8_t *data, size_t length);

#endif
