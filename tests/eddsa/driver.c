/* Makes the calls that runners.py sends, on this computer. Each buffer is an allocation of its own,
 * so that AddressSanitizer sees any access past its end. */
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_BUFFERS 16

typedef int function(size_t, size_t, size_t, size_t, size_t, size_t);

static void receive(void *data, size_t size) {
  if (fread(data, 1, size, stdin) != size)
    exit(0);
}

static size_t receive_word(void) {
  size_t word;
  receive(&word, sizeof word);
  return word;
}

/* A request is a name, the buffers, and the pointers to plant in them. The last buffer holds the
 * arguments. The answer is the result and the buffers. */
static void serve(void *program) {
  char name[64];
  uint8_t *block[MAX_BUFFERS], *start[MAX_BUFFERS];
  size_t size[MAX_BUFFERS], count, a[6];
  int result;

  receive(name, sizeof name);
  count = receive_word();
  for (size_t i = 0; i < count; i++) {
    size_t misalign = receive_word();
    size[i] = receive_word();
    block[i] = malloc(misalign + size[i]);
    start[i] = block[i] + misalign;
    receive(start[i], size[i]);
  }
  for (size_t pointers = receive_word(); pointers; pointers--) {
    size_t place[3]; /* the buffer and word that hold an offset, and the buffer that it is into */
    receive(place, sizeof place);
    ((size_t *)start[place[0]])[place[1]] += (size_t)start[place[2]];
  }

  memcpy(a, start[count - 1], sizeof a);
  result = ((function *)dlsym(program, name))(a[0], a[1], a[2], a[3], a[4], a[5]);
  fwrite(&result, sizeof result, 1, stdout);
  for (size_t i = 0; i < count; i++) {
    fwrite(start[i], 1, size[i], stdout);
    free(block[i]);
  }
  fflush(stdout);
}

int main(void) {
  for (void *program = dlopen(NULL, RTLD_NOW);;)
    serve(program);
}
