/* The swap is ARMv6-M code without r9, so that it serves every back end. */

/* Swaps the words at r0 + offset and r1 + offset under mask r4, then under mask r5. Both cells
 * first take the random r4, so that no word is ever overwritten with itself. Clobbers r3, r6, r7. */
.macro SWAP_WORD_TWICE offset
    ldr     r6, [r0, #\offset]
    ldr     r7, [r1, #\offset]
    str     r4, [r0, #\offset]
    str     r4, [r1, #\offset]
    eors    r6, r7                          // a ^ b, which no swap changes
    movs    r3, r6
    ands    r3, r4
    eors    r7, r3
    movs    r3, r6
    ands    r3, r5
    eors    r7, r3
    eors    r6, r7
    str     r6, [r0, #\offset]
    str     r7, [r1, #\offset]
.endm

/* uint32_t rung_protected_swap(uint32_t *a, uint32_t *b, size_t count, uint32_t bit,
 *                              uint32_t random): see kernels.h.
 * The order of instructions and operands matters. The two masks are equal or complementary, and so
 * are the two patterns, so neither pair may follow each other in a register or on a bus. */
FUNCTION rung_protected_swap
    push    {r4-r7, lr}
    .cfi_def_cfa_offset 20
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r6, -12
    .cfi_offset r7, -8
    .cfi_offset lr, -4
    ldr     r5, [sp, #20]                   // random
#if __ARM_ARCH_ISA_THUMB == 2
    mov     r4, #0x55555555
#else
    movs    r4, #0x55
    lsls    r6, r4, #8
    orrs    r4, r6
    lsls    r6, r4, #16
    orrs    r4, r6
#endif
    adds    r3, #1
    muls    r3, r4, r3                      // 0x55555555 << bit: 15 bits change either way
    movs    r6, r5                          // something random, between the patterns
    eors    r4, r5                          // the first mask
    lsls    r2, r2, #2
    adds    r2, r2, r0                      // the end of a
    eors    r5, r3                          // the second mask
1:  SWAP_WORD_TWICE 0
    SWAP_WORD_TWICE 4
    adds    r0, #8
    adds    r1, #8
    cmp     r0, r2
    bne     1b

    lsls    r0, r4, #31                     // the masks differ in every bit or none, so one will do
    eors    r6, r7                          // something unrelated, between the masks
    lsls    r1, r5, #31
    eors    r0, r1
    lsrs    r0, r0, #31
    pop     {r4-r7, pc}
END rung_protected_swap

#if RUNG_BACKEND == RUNG_BACKEND_ARMV7EM
/* Adds the next weight times each word of the next entry to r4-r9. UMLAL takes one cycle on every
 * such core, which MLA does not; its high words pile up in r0, unused. */
.macro ADD_WEIGHTED_ENTRY
    ldr     lr, [r2], #4
    ldr     r10, [r1, #4]
    ldr     r11, [r1, #8]
    ldr     r12, [r1], #24
    umlal   r4, r0, r12, lr
    umlal   r5, r0, r10, lr
    umlal   r6, r0, r11, lr
    ldr     r10, [r1, #-12]
    ldr     r11, [r1, #-8]
    ldr     r12, [r1, #-4]
    umlal   r7, r0, r10, lr
    umlal   r8, r0, r11, lr
    umlal   r9, r0, r12, lr
.endm

/* void rung_weighted_sums(uint32_t sums[6], const uint32_t *table, const uint32_t *weights,
 *                         size_t count): see kernels.h. */
FUNCTION rung_weighted_sums
    push    {r0, r4-r11, lr}
    .cfi_def_cfa_offset 40
    .irp n, 4, 5, 6, 7, 8, 9, 10, 11
    .cfi_offset r\n, 4 * \n - 52
    .endr
    .cfi_offset lr, -4
    add     r3, r2, r3, lsl #2              // the end of the weights
    .irp sum, r4, r5, r6, r7, r8, r9
    mov.w   \sum, #0
    .endr
1:  .rept 4
    ADD_WEIGHTED_ENTRY
    .endr
    cmp.w   r2, r3
    bne.w   1b
    ldr     r0, [sp]
    stm     r0, {r4-r9}
    pop     {r0, r4-r11, pc}
END rung_weighted_sums
#endif
