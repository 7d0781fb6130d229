/* Functions whose costs can be counted by hand. */
.syntax unified
.thumb

.macro function name
  .section .text.\name, "ax", %progbits
  .balign 16
  .global \name
  .type \name, %function
\name:
.endm

function outer
  push {r4, lr}
  bl leaf
  bl jumper
  pop {r4, pc}

function jumper
  nop
  b leaf

function leaf
  umull r0, r1, r0, r1
  muls r0, r1
  bx lr

/* Runs r0 times through \lines lines of flash, each of which takes 16 / \size cycles. */
.macro loop name, lines, size, instruction:vararg
function \name
1:
  .rept \lines * 16 / \size
  \instruction
  .endr
  subs r0, #1
  bne 1b
  bx lr
.endm

loop wide_and_short, 40, 4, add.w r1, r1, r2
loop wide_and_long, 400, 4, add.w r1, r1, r2
loop narrow_and_long, 400, 2, adds r1, r1, r2

/* Reads one word from each of r1 lines of flash, r0 times over. */
function read_table
1:
  ldr r2, =wide_and_long
  bic r2, #1
  mov r3, r1
2:
  ldr r12, [r2], #16
  subs r3, #1
  bne 2b
  subs r0, #1
  bne 1b
  bx lr
