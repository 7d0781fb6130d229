/* ARMv6-M code, so that it runs on every Cortex-M. */

/* int rung_wipe_stack(int status, size_t depth): see wipe.h.
 * It pushes zeros, so it never writes below the stack pointer. */
FUNCTION rung_wipe_stack
    mov     r12, sp
    .cfi_def_cfa_register r12
    movs    r2, #0
    movs    r3, #0
1:  push    {r2, r3}
    push    {r2, r3}
    subs    r1, #16
    bhi     1b
    mov     sp, r12
    .cfi_def_cfa_register sp
    mov     r12, r2
#ifdef __ARM_FEATURE_DSP
    msr     APSR_nzcvqg, r2
#elif __ARM_ARCH_ISA_THUMB == 2
    msr     APSR_nzcvq, r2
#endif                                      // else the last subtraction set every flag there is
    bx      lr
END rung_wipe_stack

/* Markers for the taint check: see declassify.h. */
FUNCTION rung_declassify
    bx      lr
END rung_declassify

FUNCTION rung_declassify_bytes
    bx      lr
END rung_declassify_bytes
