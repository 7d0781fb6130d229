/* Opens and closes a function: its own section for --gc-sections, and unwind information. */

.syntax unified
.thumb
.cfi_sections .debug_frame

.macro LOCAL_FUNCTION name
    .section .text.\name, "ax", %progbits
    .balign 4
    .type \name, %function
    .thumb_func
\name:
    .cfi_startproc
.endm

.macro FUNCTION name
    .global \name
    LOCAL_FUNCTION \name
.endm

.macro END name
    .cfi_endproc
    .size \name, . - \name
.endm
