/* Exact products for ARMv6-M, in the private convention of armv6m.S.
 * Written by `./rung generate`: change the generator instead. */

/* out = a * b, exactly.
 * In: r0 = out (8 words, apart from the input), r1 = a, r2 = b (4 words). */
LOCAL_FUNCTION rung_m0_mul128
    sub     sp, #32
    .cfi_def_cfa_offset 32

    // M = (a0 - a1) (b1 - b0), on halves of 64 bits
    mov     r6, r1
    ldm     r6, {r3, r4, r5, r6}            // a[0] to a[3]
    subs    r3, r3, r5
    sbcs    r4, r6
    movs    r6, #0
    sbcs    r6, r6                          // sign of a0 - a1
    eors    r3, r6
    subs    r3, r3, r6                      // |a0 - a1|[0]
    eors    r4, r6
    sbcs    r4, r6                          // |a0 - a1|[1]
    mov     r7, r2
    str     r0, [sp, #24]                   // out
    str     r1, [sp, #20]                   // a
    ldm     r7, {r0, r1, r5, r7}            // b[0] to b[3]
    subs    r0, r5, r0
    sbcs    r7, r1
    movs    r1, #0
    sbcs    r1, r1                          // sign of b1 - b0
    eors    r0, r1
    subs    r0, r0, r1                      // |b1 - b0|[0]
    eors    r7, r1
    sbcs    r7, r1                          // |b1 - b0|[1]
    eors    r6, r1                          // sign of M
    lsrs    r1, r3, #16                     // a1
    uxth    r5, r0                          // b0
    mov     r11, r1                         // a1
    muls    r1, r5, r1                      // a1 * b0
    lsrs    r0, r0, #16                     // b1
    str     r6, [sp, #28]                   // sign of M
    uxth    r6, r4                          // a2
    str     r2, [sp, #16]                   // b
    mov     r2, r6
    muls    r2, r0, r2                      // a2 * b1
    uxth    r3, r3                          // a0
    mov     r10, r0                         // b1
    muls    r0, r3, r0                      // a0 * b1
    lsrs    r4, r4, #16                     // a3
    adds    r0, r1, r0                      // odd[0]
    mov     r12, r4                         // a3
    muls    r4, r5, r4                      // a3 * b0
    adcs    r2, r4                          // odd[1]
    movs    r4, #0
    adcs    r4, r4                          // odd[2]
    lsls    r1, r0, #16                     // odd[0] << 16
    mov     r8, r6                          // a2
    muls    r6, r5, r6                      // a2 * b0
    muls    r5, r3, r5                      // a0 * b0
    lsrs    r0, r0, #16                     // odd[0] >> 16
    adds    r1, r1, r5                      // even[0]
    adcs    r6, r0                          // even[1]
    uxth    r0, r7                          // b2
    mov     r5, r11                         // a1
    muls    r5, r0, r5                      // a1 * b2
    adds    r2, r2, r5                      // odd[1]
    movs    r5, #0
    adcs    r4, r5                          // odd[2]
    lsrs    r7, r7, #16                     // b3
    mov     r5, r7
    muls    r5, r3, r5                      // a0 * b3
    adds    r2, r2, r5                      // odd[1]
    mov     r5, r12                         // a3
    muls    r5, r0, r5                      // a3 * b2
    adcs    r4, r5                          // odd[2]
    lsrs    r5, r2, #16                     // odd[1] >> 16
    muls    r3, r0, r3                      // a0 * b2
    adds    r6, r6, r3                      // even[1]
    mov     r3, r8                          // a2
    muls    r0, r3, r0                      // a2 * b2
    adcs    r5, r0                          // even[2]
    lsls    r0, r2, #16                     // odd[1] << 16
    adds    r0, r6, r0                      // even[1]
    mov     r6, r12                         // a3
    mov     r2, r10                         // b1
    muls    r2, r6, r2                      // a3 * b1
    adcs    r5, r2                          // even[2]
    muls    r6, r7, r6                      // a3 * b3
    movs    r2, #0
    adcs    r6, r2                          // even[3]
    muls    r3, r7, r3                      // a2 * b3
    adds    r3, r4, r3                      // odd[2]
    mov     r4, r2
    adcs    r4, r4                          // odd[3]
    mov     r2, r11                         // a1
    muls    r7, r2, r7                      // a1 * b3
    lsls    r4, r4, #16                     // odd[3] << 16
    adds    r5, r5, r7                      // even[2]
    adcs    r6, r4                          // even[3]
    mov     r4, r10                         // b1
    muls    r2, r4, r2                      // a1 * b1
    lsls    r4, r3, #16                     // odd[2] << 16
    lsrs    r3, r3, #16                     // odd[2] >> 16
    adds    r2, r0, r2                      // even[1]
    adcs    r5, r4                          // even[2]
    adcs    r6, r3                          // even[3]
    add     r0, sp, #0
    stm     r0!, {r1, r2, r5, r6}

    // L = a0 b0
    ldr     r0, [sp, #16]                   // b
    ldm     r0!, {r1, r5}                   // b[0] to b[1]
    ldr     r3, [sp, #20]                   // a
    ldm     r3!, {r2, r6}                   // a[0] to a[1]
    lsrs    r4, r2, #16                     // a1
    uxth    r7, r1                          // b0
    mov     r11, r4                         // a1
    muls    r4, r7, r4                      // a1 * b0
    lsrs    r1, r1, #16                     // b1
    str     r3, [sp, #20]                   // a
    uxth    r3, r6                          // a2
    str     r0, [sp, #16]                   // b
    mov     r0, r3
    muls    r0, r1, r0                      // a2 * b1
    uxth    r2, r2                          // a0
    mov     r10, r1                         // b1
    muls    r1, r2, r1                      // a0 * b1
    lsrs    r6, r6, #16                     // a3
    adds    r4, r4, r1                      // odd[0]
    mov     r12, r6                         // a3
    muls    r6, r7, r6                      // a3 * b0
    adcs    r0, r6                          // odd[1]
    movs    r6, #0
    adcs    r6, r6                          // odd[2]
    lsls    r1, r4, #16                     // odd[0] << 16
    mov     r8, r3                          // a2
    muls    r3, r7, r3                      // a2 * b0
    muls    r7, r2, r7                      // a0 * b0
    lsrs    r4, r4, #16                     // odd[0] >> 16
    adds    r1, r1, r7                      // even[0]
    adcs    r3, r4                          // even[1]
    uxth    r4, r5                          // b2
    mov     r7, r11                         // a1
    muls    r7, r4, r7                      // a1 * b2
    adds    r0, r0, r7                      // odd[1]
    movs    r7, #0
    adcs    r6, r7                          // odd[2]
    lsrs    r5, r5, #16                     // b3
    mov     r7, r5
    muls    r7, r2, r7                      // a0 * b3
    adds    r7, r0, r7                      // odd[1]
    mov     r0, r12                         // a3
    muls    r0, r4, r0                      // a3 * b2
    adcs    r6, r0                          // odd[2]
    lsrs    r0, r7, #16                     // odd[1] >> 16
    muls    r2, r4, r2                      // a0 * b2
    adds    r2, r3, r2                      // even[1]
    mov     r3, r8                          // a2
    muls    r4, r3, r4                      // a2 * b2
    adcs    r0, r4                          // even[2]
    lsls    r4, r7, #16                     // odd[1] << 16
    adds    r2, r2, r4                      // even[1]
    mov     r7, r12                         // a3
    mov     r4, r10                         // b1
    muls    r4, r7, r4                      // a3 * b1
    adcs    r0, r4                          // even[2]
    muls    r7, r5, r7                      // a3 * b3
    movs    r4, #0
    adcs    r7, r4                          // even[3]
    muls    r3, r5, r3                      // a2 * b3
    adds    r3, r6, r3                      // odd[2]
    mov     r6, r4
    adcs    r6, r6                          // odd[3]
    mov     r4, r11                         // a1
    muls    r5, r4, r5                      // a1 * b3
    lsls    r6, r6, #16                     // odd[3] << 16
    adds    r5, r0, r5                      // even[2]
    adcs    r7, r6                          // even[3]
    mov     r0, r10                         // b1
    muls    r4, r0, r4                      // a1 * b1
    lsls    r0, r3, #16                     // odd[2] << 16
    lsrs    r3, r3, #16                     // odd[2] >> 16
    adds    r2, r2, r4                      // even[1]
    adcs    r5, r0                          // even[2]
    adcs    r7, r3                          // even[3]
    ldr     r0, [sp, #24]                   // out
    stm     r0!, {r1, r2, r5, r7}

    // H = a1 b1
    ldr     r5, [sp, #16]                   // b
    ldm     r5, {r1, r5}                    // b[2] to b[3]
    ldr     r6, [sp, #20]                   // a
    ldm     r6, {r2, r6}                    // a[2] to a[3]
    lsrs    r0, r2, #16                     // a1
    uxth    r3, r1                          // b0
    mov     r11, r0                         // a1
    muls    r0, r3, r0                      // a1 * b0
    lsrs    r1, r1, #16                     // b1
    uxth    r4, r6                          // a2
    mov     r7, r4
    muls    r7, r1, r7                      // a2 * b1
    uxth    r2, r2                          // a0
    mov     r10, r1                         // b1
    muls    r1, r2, r1                      // a0 * b1
    lsrs    r6, r6, #16                     // a3
    adds    r0, r0, r1                      // odd[0]
    mov     r12, r6                         // a3
    muls    r6, r3, r6                      // a3 * b0
    adcs    r7, r6                          // odd[1]
    movs    r1, #0
    adcs    r1, r1                          // odd[2]
    lsls    r6, r0, #16                     // odd[0] << 16
    mov     r8, r4                          // a2
    muls    r4, r3, r4                      // a2 * b0
    muls    r3, r2, r3                      // a0 * b0
    lsrs    r0, r0, #16                     // odd[0] >> 16
    adds    r3, r6, r3                      // even[0]
    adcs    r4, r0                          // even[1]
    uxth    r0, r5                          // b2
    mov     r6, r11                         // a1
    muls    r6, r0, r6                      // a1 * b2
    adds    r6, r7, r6                      // odd[1]
    movs    r7, #0
    adcs    r1, r7                          // odd[2]
    lsrs    r5, r5, #16                     // b3
    mov     r7, r5
    muls    r7, r2, r7                      // a0 * b3
    adds    r7, r6, r7                      // odd[1]
    mov     r6, r12                         // a3
    muls    r6, r0, r6                      // a3 * b2
    adcs    r1, r6                          // odd[2]
    lsrs    r6, r7, #16                     // odd[1] >> 16
    muls    r2, r0, r2                      // a0 * b2
    adds    r2, r4, r2                      // even[1]
    mov     r4, r8                          // a2
    muls    r0, r4, r0                      // a2 * b2
    adcs    r6, r0                          // even[2]
    lsls    r0, r7, #16                     // odd[1] << 16
    adds    r0, r2, r0                      // even[1]
    mov     r7, r12                         // a3
    mov     r2, r10                         // b1
    muls    r2, r7, r2                      // a3 * b1
    adcs    r6, r2                          // even[2]
    muls    r7, r5, r7                      // a3 * b3
    movs    r2, #0
    adcs    r7, r2                          // even[3]
    muls    r4, r5, r4                      // a2 * b3
    adds    r1, r1, r4                      // odd[2]
    mov     r4, r2
    adcs    r4, r4                          // odd[3]
    mov     r2, r11                         // a1
    muls    r5, r2, r5                      // a1 * b3
    lsls    r4, r4, #16                     // odd[3] << 16
    adds    r5, r6, r5                      // even[2]
    adcs    r7, r4                          // even[3]
    mov     r4, r10                         // b1
    muls    r2, r4, r2                      // a1 * b1
    lsls    r6, r1, #16                     // odd[2] << 16
    lsrs    r1, r1, #16                     // odd[2] >> 16
    adds    r4, r0, r2                      // even[1]
    adcs    r5, r6                          // even[2]
    adcs    r7, r1                          // even[3]

    // H' = H + L div 2^64, which cannot overflow
    ldr     r6, [sp, #24]                   // out
    ldm     r6, {r0, r1, r2, r6}            // out[0] to out[3]
    adds    r3, r3, r2                      // H'[0]
    adcs    r4, r6                          // H'[1]
    movs    r2, #0
    adcs    r5, r2                          // H'[2]
    adcs    r7, r2                          // H'[3]

    // Add H' and L mod 2^64 at 2^64, then M
    adds    r0, r0, r3
    adcs    r1, r4
    adcs    r3, r5
    adcs    r4, r7
    adcs    r5, r2
    adcs    r7, r2
    ldr     r2, [sp, #28]                   // sign of M
    lsrs    r6, r2, #1
    ldr     r6, [sp, #0]                    // |M|[0]
    eors    r6, r2
    adcs    r0, r6                          // out[2]
    ldr     r6, [sp, #4]                    // |M|[1]
    eors    r6, r2
    adcs    r1, r6                          // out[3]
    ldr     r6, [sp, #8]                    // |M|[2]
    eors    r6, r2
    adcs    r3, r6                          // out[4]
    ldr     r6, [sp, #12]                   // |M|[3]
    eors    r6, r2
    adcs    r4, r6                          // out[5]
    adcs    r5, r2                          // out[6]
    adcs    r7, r2                          // out[7]
    ldr     r2, [sp, #24]                   // out
    adds    r2, #8                          // out
    stm     r2!, {r0, r1, r3, r4, r5, r7}
    add     sp, #32
    .cfi_def_cfa_offset 0
    bx      lr
END rung_m0_mul128

/* out = a * b, exactly.
 * In: r0 = out (6 words, apart from the input), r1 = a, r2 = b (3 words). */
LOCAL_FUNCTION rung_m0_mul96
    sub     sp, #28
    .cfi_def_cfa_offset 28
    ldm     r1!, {r3, r4}                   // a[0] to a[2]
    ldm     r1, {r1}
    uxth    r5, r4                          // a2
    ldrh    r6, [r2, #2]                    // b1
    mov     r10, r5                         // a2
    muls    r5, r6, r5                      // a2 * b1
    lsrs    r7, r1, #16                     // a5
    str     r0, [sp, #24]                   // out
    ldrh    r0, [r2, #0]                    // b0
    str     r7, [sp, #4]                    // a5
    muls    r7, r0, r7                      // a5 * b0
    lsrs    r4, r4, #16                     // a3
    mov     r11, r4                         // a3
    muls    r4, r0, r4                      // a3 * b0
    adds    r4, r5, r4                      // odd[1]
    uxth    r1, r1                          // a4
    str     r1, [sp, #8]                    // a4
    muls    r1, r6, r1                      // a4 * b1
    adcs    r7, r1                          // odd[2]
    movs    r1, #0
    adcs    r1, r1                          // odd[3]
    uxth    r5, r3                          // a0
    str     r6, [sp, #20]                   // b1
    muls    r6, r5, r6                      // a0 * b1
    mov     r12, r5                         // a0
    muls    r5, r0, r5                      // a0 * b0
    lsrs    r3, r3, #16                     // a1
    str     r0, [sp, #0]                    // b0
    muls    r0, r3, r0                      // a1 * b0
    adds    r0, r6, r0                      // odd[0]
    ldrh    r6, [r2, #4]                    // b2
    mov     r8, r6                          // b2
    muls    r6, r3, r6                      // a1 * b2
    adcs    r4, r6                          // odd[1]
    ldrh    r6, [r2, #8]                    // b4
    str     r3, [sp, #12]                   // a1
    muls    r3, r6, r3                      // a1 * b4
    adcs    r7, r3                          // odd[2]
    movs    r3, #0
    adcs    r1, r3                          // odd[3]
    lsrs    r3, r0, #16                     // odd[0] >> 16
    lsls    r0, r0, #16                     // odd[0] << 16
    adds    r0, r5, r0                      // even[0]
    mov     r5, r12                         // a0
    str     r0, [sp, #16]                   // even[0]
    mov     r0, r8                          // b2
    muls    r0, r5, r0                      // a0 * b2
    adcs    r3, r0                          // even[1]
    ldrh    r0, [r2, #6]                    // b3
    mov     r12, r0                         // b3
    muls    r0, r5, r0                      // a0 * b3
    adds    r0, r4, r0                      // odd[1]
    ldrh    r2, [r2, #10]                   // b5
    mov     r4, r2
    muls    r4, r5, r4                      // a0 * b5
    adcs    r7, r4                          // odd[2]
    mov     r4, r11                         // a3
    muls    r4, r6, r4                      // a3 * b4
    adcs    r1, r4                          // odd[3]
    lsrs    r4, r0, #16                     // odd[1] >> 16
    lsls    r0, r0, #16                     // odd[1] << 16
    adds    r0, r3, r0                      // even[1]
    muls    r5, r6, r5                      // a0 * b4
    adcs    r4, r5                          // even[2]
    mov     r3, r10                         // a2
    mov     r5, r12                         // b3
    muls    r5, r3, r5                      // a2 * b3
    adds    r5, r7, r5                      // odd[2]
    muls    r3, r2, r3                      // a2 * b5
    adcs    r1, r3                          // odd[3]
    movs    r7, #0
    adcs    r7, r7                          // odd[4]
    mov     r3, r10                         // a2
    mov     r10, r2                         // b5
    ldr     r2, [sp, #0]                    // b0
    muls    r2, r3, r2                      // a2 * b0
    adds    r0, r0, r2                      // even[1]
    mov     r2, r8                          // b2
    muls    r2, r3, r2                      // a2 * b2
    adcs    r4, r2                          // even[2]
    muls    r3, r6, r3                      // a2 * b4
    movs    r2, #0
    adcs    r3, r2                          // even[3]
    mov     r2, r8                          // b2
    mov     r8, r0                          // even[1]
    mov     r0, r11                         // a3
    muls    r0, r2, r0                      // a3 * b2
    adds    r0, r5, r0                      // odd[2]
    ldr     r5, [sp, #4]                    // a5
    muls    r5, r2, r5                      // a5 * b2
    adcs    r1, r5                          // odd[3]
    ldr     r5, [sp, #4]                    // a5
    muls    r5, r6, r5                      // a5 * b4
    adcs    r7, r5                          // odd[4]
    lsls    r5, r0, #16                     // odd[2] << 16
    lsrs    r0, r0, #16                     // odd[2] >> 16
    adds    r4, r4, r5                      // even[2]
    adcs    r3, r0                          // even[3]
    ldr     r0, [sp, #8]                    // a4
    mov     r5, r12                         // b3
    muls    r5, r0, r5                      // a4 * b3
    adds    r1, r1, r5                      // odd[3]
    mov     r5, r10                         // b5
    muls    r5, r0, r5                      // a4 * b5
    adcs    r7, r5                          // odd[4]
    movs    r5, #0
    adcs    r5, r5                          // odd[5]
    muls    r2, r0, r2                      // a4 * b2
    lsls    r5, r5, #16                     // odd[5] << 16
    adds    r2, r3, r2                      // even[3]
    muls    r6, r0, r6                      // a4 * b4
    movs    r3, #0
    adcs    r6, r3                          // even[4]
    ldr     r3, [sp, #0]                    // b0
    muls    r0, r3, r0                      // a4 * b0
    lsls    r3, r1, #16                     // odd[3] << 16
    lsrs    r1, r1, #16                     // odd[3] >> 16
    adds    r0, r4, r0                      // even[2]
    adcs    r2, r3                          // even[3]
    adcs    r6, r1                          // even[4]
    ldr     r1, [sp, #12]                   // a1
    mov     r3, r12                         // b3
    muls    r3, r1, r3                      // a1 * b3
    lsls    r4, r7, #16                     // odd[4] << 16
    adds    r3, r0, r3                      // even[2]
    mov     r0, r10                         // b5
    muls    r0, r1, r0                      // a1 * b5
    adcs    r2, r0                          // even[3]
    adcs    r6, r4                          // even[4]
    movs    r0, #0
    adcs    r5, r0                          // even[5]
    mov     r0, r12                         // b3
    mov     r4, r11                         // a3
    muls    r4, r0, r4                      // a3 * b3
    lsrs    r7, r7, #16                     // odd[4] >> 16
    adds    r4, r2, r4                      // even[3]
    ldr     r2, [sp, #4]                    // a5
    muls    r0, r2, r0                      // a5 * b3
    adcs    r6, r0                          // even[4]
    adcs    r5, r7                          // even[5]
    ldr     r0, [sp, #20]                   // b1
    muls    r1, r0, r1                      // a1 * b1
    mov     r7, r8                          // even[1]
    adds    r1, r7, r1                      // even[1]
    mov     r7, r11                         // a3
    muls    r7, r0, r7                      // a3 * b1
    adcs    r3, r7                          // even[2]
    muls    r0, r2, r0                      // a5 * b1
    adcs    r4, r0                          // even[3]
    mov     r0, r10                         // b5
    mov     r7, r11                         // a3
    muls    r7, r0, r7                      // a3 * b5
    adcs    r6, r7                          // even[4]
    muls    r2, r0, r2                      // a5 * b5
    adcs    r5, r2                          // even[5]
    ldr     r0, [sp, #16]                   // even[0]
    ldr     r2, [sp, #24]                   // out
    stm     r2!, {r0, r1, r3, r4, r6}
    stm     r2!, {r5}
    add     sp, #28
    .cfi_def_cfa_offset 0
    bx      lr
END rung_m0_mul96

/* out = a^2, exactly.
 * In: r0 = out (6 words, apart from the input), r1 = a (3 words). */
LOCAL_FUNCTION rung_m0_square96
    sub     sp, #16
    .cfi_def_cfa_offset 16
    ldm     r1!, {r2, r3}                   // a[0] to a[2]
    ldm     r1, {r1}
    lsrs    r4, r2, #16                     // a1
    uxth    r2, r2                          // a0
    mov     r5, r4
    muls    r5, r2, r5                      // a0 * a1
    lsrs    r6, r3, #16                     // a3
    mov     r7, r6
    muls    r7, r2, r7                      // a0 * a3
    str     r0, [sp, #12]                   // out
    lsrs    r0, r1, #16                     // a5
    str     r0, [sp, #8]                    // a5
    muls    r0, r2, r0                      // a0 * a5
    uxth    r3, r3                          // a2
    str     r3, [sp, #0]                    // a2
    muls    r3, r2, r3                      // a0 * a2
    uxth    r1, r1                          // a4
    str     r1, [sp, #4]                    // a4
    muls    r1, r2, r1                      // a0 * a4
    mov     r12, r1                         // a0 * a4
    lsls    r1, r5, #16                     // odd[0] << 16
    lsrs    r5, r5, #16                     // odd[0] >> 16
    add     r3, r5                          // even[1]
    adds    r1, r1, r1                      // square[0]
    movs    r5, #0
    adcs    r5, r5                          // square[1]
    muls    r2, r2, r2                      // a0 * a0
    adds    r1, r1, r2                      // square[0]
    movs    r2, #0
    adcs    r5, r2                          // square[1]
    mov     r8, r1                          // square[0]
    ldr     r1, [sp, #0]                    // a2
    muls    r1, r4, r1                      // a1 * a2
    adds    r1, r7, r1                      // odd[1]
    ldr     r7, [sp, #4]                    // a4
    muls    r7, r4, r7                      // a1 * a4
    adcs    r0, r7                          // odd[2]
    mov     r7, r2
    adcs    r7, r7                          // odd[3]
    mov     r11, r6                         // a3
    muls    r6, r4, r6                      // a1 * a3
    mov     r10, r7                         // odd[3]
    mov     r7, r12                         // a0 * a4
    adds    r6, r7, r6                      // even[2]
    ldr     r7, [sp, #8]                    // a5
    muls    r7, r4, r7                      // a1 * a5
    adcs    r7, r2                          // even[3]
    mov     r12, r0                         // odd[2]
    lsls    r0, r1, #16                     // odd[1] << 16
    lsrs    r1, r1, #16                     // odd[1] >> 16
    adds    r0, r3, r0                      // even[1]
    adcs    r6, r1                          // even[2]
    adcs    r7, r2                          // even[3]
    adds    r1, r5, r0                      // square[1]
    mov     r3, r2
    adcs    r3, r3                          // square[2]
    adds    r0, r1, r0                      // square[1]
    adcs    r3, r2                          // square[2]
    muls    r4, r4, r4                      // a1 * a1
    adds    r5, r0, r4                      // square[1]
    adcs    r3, r2                          // square[2]
    mov     r1, r8                          // square[0]
    ldr     r0, [sp, #12]                   // out
    stm     r0!, {r1, r5}
    ldr     r1, [sp, #0]                    // a2
    mov     r4, r11                         // a3
    muls    r4, r1, r4                      // a2 * a3
    mov     r5, r12                         // odd[2]
    adds    r4, r5, r4                      // odd[2]
    ldr     r5, [sp, #8]                    // a5
    muls    r5, r1, r5                      // a2 * a5
    mov     r12, r0                         // out
    mov     r0, r10                         // odd[3]
    adcs    r0, r5                          // odd[3]
    ldr     r5, [sp, #4]                    // a4
    muls    r5, r1, r5                      // a2 * a4
    adds    r5, r7, r5                      // even[3]
    mov     r7, r2
    adcs    r7, r7                          // even[4]
    lsls    r1, r4, #16                     // odd[2] << 16
    lsrs    r4, r4, #16                     // odd[2] >> 16
    adds    r1, r6, r1                      // even[2]
    adcs    r5, r4                          // even[3]
    adcs    r7, r2                          // even[4]
    adds    r3, r3, r1                      // square[2]
    mov     r4, r2
    adcs    r4, r4                          // square[3]
    adds    r1, r3, r1                      // square[2]
    adcs    r4, r2                          // square[3]
    ldr     r3, [sp, #0]                    // a2
    muls    r3, r3, r3                      // a2 * a2
    adds    r1, r1, r3                      // square[2]
    adcs    r4, r2                          // square[3]
    mov     r3, r11                         // a3
    ldr     r6, [sp, #4]                    // a4
    muls    r6, r3, r6                      // a3 * a4
    adds    r0, r0, r6                      // odd[3]
    mov     r6, r2
    adcs    r6, r6                          // odd[4]
    ldr     r2, [sp, #8]                    // a5
    muls    r2, r3, r2                      // a3 * a5
    add     r7, r2                          // even[4]
    lsls    r2, r0, #16                     // odd[3] << 16
    lsrs    r0, r0, #16                     // odd[3] >> 16
    adds    r2, r5, r2                      // even[3]
    adcs    r7, r0                          // even[4]
    adds    r0, r4, r2                      // square[3]
    movs    r4, #0
    adcs    r4, r4                          // square[4]
    adds    r0, r0, r2                      // square[3]
    movs    r2, #0
    adcs    r4, r2                          // square[4]
    muls    r3, r3, r3                      // a3 * a3
    adds    r5, r0, r3                      // square[3]
    adcs    r4, r2                          // square[4]
    mov     r0, r12                         // out
    stm     r0!, {r1, r5}
    ldr     r1, [sp, #4]                    // a4
    ldr     r3, [sp, #8]                    // a5
    muls    r3, r1, r3                      // a4 * a5
    add     r6, r3                          // odd[4]
    lsls    r3, r6, #16                     // odd[4] << 16
    lsrs    r5, r6, #16                     // odd[4] >> 16
    adds    r3, r7, r3                      // even[4]
    adcs    r5, r2                          // even[5]
    adds    r4, r4, r3                      // square[4]
    mov     r6, r2
    adcs    r6, r6                          // square[5]
    adds    r3, r4, r3                      // square[4]
    adcs    r6, r2                          // square[5]
    muls    r1, r1, r1                      // a4 * a4
    adds    r1, r3, r1                      // square[4]
    adcs    r6, r2                          // square[5]
    adds    r2, r6, r5                      // square[5]
    adds    r2, r2, r5                      // square[5]
    ldr     r3, [sp, #8]                    // a5
    muls    r3, r3, r3                      // a5 * a5
    adds    r5, r2, r3                      // square[5]
    stm     r0!, {r1, r5}
    add     sp, #16
    .cfi_def_cfa_offset 0
    bx      lr
END rung_m0_square96

/* out = a^2, exactly.
 * In: r0 = out (8 words, apart from the input), r1 = a (4 words). */
LOCAL_FUNCTION rung_m0_square128
    push    {lr}
    .cfi_def_cfa_offset 4
    .cfi_offset lr, -4
    sub     sp, #12
    .cfi_def_cfa_offset 16
    ldm     r1!, {r2, r3, r4}               // a[0] to a[3]
    ldm     r1, {r1}
    lsrs    r5, r4, #16                     // a5
    uxth    r6, r2                          // a0
    mov     lr, r5                          // a5
    muls    r5, r6, r5                      // a0 * a5
    lsrs    r7, r1, #16                     // a7
    str     r7, [sp, #8]                    // a7
    muls    r7, r6, r7                      // a0 * a7
    str     r0, [sp, #4]                    // out
    lsrs    r0, r3, #16                     // a3
    uxth    r4, r4                          // a4
    mov     r8, r4                          // a4
    muls    r4, r0, r4                      // a3 * a4
    adds    r4, r7, r4                      // odd[3]
    uxth    r1, r1                          // a6
    mov     r10, r1                         // a6
    muls    r1, r0, r1                      // a3 * a6
    movs    r7, #0
    adcs    r1, r7                          // odd[4]
    uxth    r3, r3                          // a2
    mov     r11, r0                         // a3
    muls    r0, r3, r0                      // a2 * a3
    adds    r0, r5, r0                      // odd[2]
    mov     r5, lr                          // a5
    muls    r5, r3, r5                      // a2 * a5
    adcs    r4, r5                          // odd[3]
    adcs    r1, r7                          // odd[4]
    mov     r5, r11                         // a3
    muls    r5, r6, r5                      // a0 * a3
    lsrs    r2, r2, #16                     // a1
    mov     r12, r3                         // a2
    muls    r3, r2, r3                      // a1 * a2
    adds    r3, r5, r3                      // odd[1]
    mov     r5, r8                          // a4
    muls    r5, r2, r5                      // a1 * a4
    adcs    r0, r5                          // odd[2]
    mov     r5, r10                         // a6
    muls    r5, r2, r5                      // a1 * a6
    adcs    r4, r5                          // odd[3]
    adcs    r1, r7                          // odd[4]
    mov     r5, r2
    muls    r5, r6, r5                      // a0 * a1
    str     r1, [sp, #0]                    // odd[4]
    lsls    r1, r5, #16                     // odd[0] << 16
    lsls    r7, r3, #16                     // odd[1] << 16
    lsrs    r3, r3, #16                     // odd[1] >> 16
    lsrs    r5, r5, #16                     // odd[0] >> 16
    add     r7, r5                          // even[1]
    lsls    r5, r0, #16                     // odd[2] << 16
    add     r3, r5                          // even[2]
    lsrs    r5, r0, #16                     // odd[2] >> 16
    lsrs    r0, r4, #16                     // odd[3] >> 16
    lsls    r4, r4, #16                     // odd[3] << 16
    add     r5, r4                          // even[3]
    mov     r4, r8                          // a4
    muls    r4, r6, r4                      // a0 * a4
    adds    r4, r3, r4                      // even[2]
    mov     r3, lr                          // a5
    muls    r3, r2, r3                      // a1 * a5
    adcs    r5, r3                          // even[3]
    movs    r3, #0
    adcs    r0, r3                          // even[4]
    mov     r3, r12                         // a2
    muls    r3, r6, r3                      // a0 * a2
    adds    r3, r7, r3                      // even[1]
    mov     r7, r11                         // a3
    muls    r7, r2, r7                      // a1 * a3
    adcs    r4, r7                          // even[2]
    mov     r7, r10                         // a6
    muls    r7, r6, r7                      // a0 * a6
    adcs    r5, r7                          // even[3]
    mov     r7, r12                         // a2
    mov     r12, r2                         // a1
    mov     r2, r10                         // a6
    muls    r2, r7, r2                      // a2 * a6
    adcs    r0, r2                          // even[4]
    mov     r2, r8                          // a4
    muls    r2, r7, r2                      // a2 * a4
    adds    r5, r5, r2                      // even[3]
    movs    r2, #0
    adcs    r0, r2                          // even[4]
    muls    r6, r6, r6                      // a0 * a0
    adds    r6, r6, r1                      // square[0]
    adcs    r3, r3                          // square[1]
    adcs    r4, r4                          // square[2]
    adcs    r5, r5                          // square[3]
    adcs    r2, r2                          // square[4]
    adds    r1, r6, r1                      // square[0]
    mov     r6, r12                         // a1
    muls    r6, r6, r6                      // a1 * a1
    adcs    r3, r6                          // square[1]
    mov     r6, r7
    muls    r6, r6, r6                      // a2 * a2
    adcs    r4, r6                          // square[2]
    mov     r6, r11                         // a3
    muls    r6, r6, r6                      // a3 * a3
    adcs    r5, r6                          // square[3]
    mov     r6, r8                          // a4
    muls    r6, r6, r6                      // a4 * a4
    adcs    r2, r6                          // square[4]
    ldr     r6, [sp, #4]                    // out
    stm     r6!, {r1, r3, r4, r5}
    mov     r1, lr                          // a5
    mov     r3, r11                         // a3
    muls    r3, r1, r3                      // a3 * a5
    adds    r0, r0, r3                      // even[4]
    mov     r4, r8                          // a4
    mov     r3, r10                         // a6
    muls    r3, r4, r3                      // a4 * a6
    movs    r5, #0
    adcs    r3, r5                          // even[5]
    muls    r1, r4, r1                      // a4 * a5
    mov     r8, r6                          // out
    ldr     r6, [sp, #0]                    // odd[4]
    adds    r1, r6, r1                      // odd[4]
    ldr     r6, [sp, #8]                    // a7
    muls    r4, r6, r4                      // a4 * a7
    adcs    r4, r5                          // odd[5]
    muls    r7, r6, r7                      // a2 * a7
    adds    r1, r1, r7                      // odd[4]
    adcs    r4, r5                          // odd[5]
    lsls    r7, r1, #16                     // odd[4] << 16
    lsrs    r1, r1, #16                     // odd[4] >> 16
    adds    r0, r0, r7                      // even[4]
    adcs    r3, r1                          // even[5]
    mov     r1, r10                         // a6
    mov     r7, lr                          // a5
    muls    r7, r1, r7                      // a5 * a6
    adds    r7, r4, r7                      // odd[5]
    muls    r1, r6, r1                      // a6 * a7
    adcs    r1, r5                          // odd[6]
    mov     r4, lr                          // a5
    muls    r4, r6, r4                      // a5 * a7
    lsls    r5, r7, #16                     // odd[5] << 16
    lsrs    r7, r7, #16                     // odd[5] >> 16
    adds    r3, r3, r5                      // even[5]
    adcs    r4, r7                          // even[6]
    mov     r5, r12                         // a1
    muls    r5, r6, r5                      // a1 * a7
    lsls    r7, r1, #16                     // odd[6] << 16
    lsrs    r1, r1, #16                     // odd[6] >> 16
    adds    r0, r0, r5                      // even[4]
    mov     r5, r11                         // a3
    muls    r5, r6, r5                      // a3 * a7
    adcs    r3, r5                          // even[5]
    adcs    r4, r7                          // even[6]
    movs    r5, #0
    adcs    r5, r1                          // even[7]
    muls    r6, r6, r6                      // a7 * a7
    adds    r1, r2, r0                      // square[4]
    mov     r2, lr                          // a5
    muls    r2, r2, r2                      // a5 * a5
    adcs    r2, r3                          // square[5]
    adcs    r4, r4                          // square[6]
    adcs    r6, r5                          // square[7]
    adds    r0, r1, r0                      // square[4]
    adcs    r2, r3                          // square[5]
    mov     r1, r10                         // a6
    muls    r1, r1, r1                      // a6 * a6
    adcs    r4, r1                          // square[6]
    adcs    r6, r5                          // square[7]
    mov     r1, r8                          // out
    stm     r1!, {r0, r2, r4, r6}
    add     sp, #12
    .cfi_def_cfa_offset 4
    pop     {pc}
END rung_m0_square128

/* out = a * b, exactly.
 * In: r0 = out (14 words, apart from the input), r1 = a, r2 = b (7 words). */
LOCAL_FUNCTION rung_m0_mul224
    push    {lr}
    .cfi_def_cfa_offset 4
    .cfi_offset lr, -4
    sub     sp, #80
    .cfi_def_cfa_offset 84

    // M = (a0 - a1) (b1 - b0)
    mov     r6, r1
    ldm     r6!, {r3, r4, r5, r7}           // a[0] to a[3]
    str     r0, [sp, #68]                   // out
    str     r1, [sp, #72]                   // a
    ldm     r6, {r0, r1, r6}                // a[4] to a[6]
    subs    r0, r3, r0
    sbcs    r4, r1
    sbcs    r5, r6
    movs    r6, #0
    sbcs    r7, r6
    mov     r1, r6
    sbcs    r1, r1                          // sign of a0 - a1
    eors    r0, r1
    subs    r0, r0, r1                      // |a0 - a1|[0]
    eors    r4, r1
    sbcs    r4, r1                          // |a0 - a1|[1]
    eors    r5, r1
    sbcs    r5, r1                          // |a0 - a1|[2]
    eors    r7, r1
    sbcs    r7, r1                          // |a0 - a1|[3]
    add     r3, sp, #32
    stm     r3!, {r0, r4, r5, r7}
    mov     r4, r2
    ldm     r4!, {r0, r3, r5, r7}           // b[0] to b[3]
    str     r2, [sp, #64]                   // b
    mov     r12, r1                         // sign of a0 - a1
    ldm     r4, {r1, r2, r4}                // b[4] to b[6]
    subs    r0, r1, r0
    sbcs    r2, r3
    sbcs    r4, r5
    mov     r5, r6
    sbcs    r5, r7
    mov     r1, r6
    sbcs    r1, r1                          // sign of b1 - b0
    eors    r0, r1
    subs    r0, r0, r1                      // |b1 - b0|[0]
    eors    r2, r1
    sbcs    r2, r1                          // |b1 - b0|[1]
    eors    r4, r1
    sbcs    r4, r1                          // |b1 - b0|[2]
    eors    r5, r1
    sbcs    r5, r1                          // |b1 - b0|[3]
    add     r3, sp, #48
    stm     r3!, {r0, r2, r4, r5}
    mov     r0, r12                         // sign of a0 - a1
    eors    r0, r1                          // sign of M
    str     r0, [sp, #76]                   // sign of M
    add     r0, sp, #0                      // |M|
    add     r1, sp, #32                     // |a0 - a1|
    add     r2, sp, #48                     // |b1 - b0|
    bl      rung_m0_mul128

    // L and H
    ldr     r0, [sp, #68]                   // out
    ldr     r1, [sp, #72]                   // a
    ldr     r2, [sp, #64]                   // b
    bl      rung_m0_mul128
    ldr     r0, [sp, #68]                   // out
    adds    r0, #32                         // out
    ldr     r1, [sp, #72]                   // a
    adds    r1, #16                         // a
    ldr     r2, [sp, #64]                   // b
    adds    r2, #16                         // b
    bl      rung_m0_mul96

    // The low half of H' = H + L div 2^128
    ldr     r6, [sp, #68]                   // out
    adds    r6, #16                         // out
    ldm     r6!, {r0, r2, r4, r7}           // out[4] to out[7]
    ldm     r6!, {r1, r5}                   // out[8] to out[9]
    adds    r3, r0, r1                      // H'[0]
    adcs    r2, r5                          // H'[1]
    ldm     r6!, {r1, r5}                   // out[10] to out[11]
    adcs    r4, r1                          // H'[2]
    adcs    r7, r5                          // H'[3]
    movs    r0, #0
    adcs    r0, r0                          // carry

    // Words 4 to 7: add L mod 2^128, then M
    ldr     r5, [sp, #68]                   // out
    mov     r8, r0                          // carry
    ldm     r5!, {r0, r1}                   // out[0] to out[1]
    adds    r0, r0, r3
    adcs    r1, r2
    mov     lr, r2                          // H'[1]
    mov     r11, r3                         // H'[0]
    ldm     r5!, {r2, r3}                   // out[2] to out[3]
    adcs    r2, r4
    adcs    r3, r7
    str     r7, [sp, #64]                   // H'[3]
    movs    r7, #0
    adcs    r7, r7                          // carry
    mov     r10, r4                         // H'[2]
    ldr     r4, [sp, #76]                   // sign of M
    mov     r12, r7                         // carry
    lsrs    r7, r4, #1
    ldr     r7, [sp, #0]                    // |M|[0]
    eors    r7, r4
    adcs    r0, r7                          // out[4]
    ldr     r7, [sp, #4]                    // |M|[1]
    eors    r7, r4
    adcs    r1, r7                          // out[5]
    ldr     r7, [sp, #8]                    // |M|[2]
    eors    r7, r4
    adcs    r2, r7                          // out[6]
    ldr     r7, [sp, #12]                   // |M|[3]
    eors    r7, r4
    adcs    r3, r7                          // out[7]
    movs    r7, #0
    adcs    r7, r7                          // carry
    stm     r5!, {r0, r1, r2, r3}

    // The rest of H', which cannot overflow 8 words, and the rest of the product
    ldm     r6, {r1, r6}                    // out[12] to out[13]
    mov     r0, r8                          // carry
    adds    r1, r1, r0                      // H'[4]
    movs    r2, #0
    adcs    r6, r2                          // H'[5]
    mov     r3, r2
    adcs    r3, r3                          // H'[6]
    mov     r0, r12                         // carry
    lsrs    r0, r0, #1
    mov     r0, r11                         // H'[0]
    adcs    r0, r1
    mov     r4, lr                          // H'[1]
    adcs    r4, r6
    mov     r12, r5                         // out
    mov     r5, r10                         // H'[2]
    adcs    r5, r3
    ldr     r3, [sp, #64]                   // H'[3]
    adcs    r3, r2
    adcs    r1, r2
    adcs    r6, r2
    lsrs    r2, r7, #1
    ldr     r2, [sp, #76]                   // sign of M
    ldr     r7, [sp, #16]                   // |M|[4]
    eors    r7, r2
    adcs    r0, r7                          // out[8]
    ldr     r7, [sp, #20]                   // |M|[5]
    eors    r7, r2
    adcs    r4, r7                          // out[9]
    ldr     r7, [sp, #24]                   // |M|[6]
    eors    r7, r2
    adcs    r5, r7                          // out[10]
    ldr     r7, [sp, #28]                   // |M|[7]
    eors    r7, r2
    adcs    r3, r7                          // out[11]
    adcs    r1, r2                          // out[12]
    adcs    r6, r2                          // out[13]
    mov     r2, r12                         // out
    stm     r2!, {r0, r4, r5}
    stm     r2!, {r3}
    stm     r2!, {r1, r6}
    add     sp, #80
    .cfi_def_cfa_offset 4
    pop     {pc}
END rung_m0_mul224

/* out = a * b, exactly.
 * In: r0 = out (16 words, apart from the input), r1 = a, r2 = b (8 words). */
LOCAL_FUNCTION rung_m0_mul256
    push    {lr}
    .cfi_def_cfa_offset 4
    .cfi_offset lr, -4
    sub     sp, #80
    .cfi_def_cfa_offset 84

    // M = (a0 - a1) (b1 - b0)
    mov     r6, r1
    ldm     r6!, {r3, r4, r5, r7}           // a[0] to a[3]
    str     r0, [sp, #68]                   // out
    str     r1, [sp, #72]                   // a
    str     r2, [sp, #64]                   // b
    ldm     r6, {r0, r1, r2, r6}            // a[4] to a[7]
    subs    r0, r3, r0
    sbcs    r4, r1
    sbcs    r5, r2
    sbcs    r7, r6
    movs    r1, #0
    sbcs    r1, r1                          // sign of a0 - a1
    eors    r0, r1
    subs    r0, r0, r1                      // |a0 - a1|[0]
    eors    r4, r1
    sbcs    r4, r1                          // |a0 - a1|[1]
    eors    r5, r1
    sbcs    r5, r1                          // |a0 - a1|[2]
    eors    r7, r1
    sbcs    r7, r1                          // |a0 - a1|[3]
    add     r2, sp, #32
    stm     r2!, {r0, r4, r5, r7}
    ldr     r6, [sp, #64]                   // b
    ldm     r6!, {r0, r2, r4, r7}           // b[0] to b[3]
    mov     r12, r1                         // sign of a0 - a1
    ldm     r6, {r1, r3, r5, r6}            // b[4] to b[7]
    subs    r0, r1, r0
    sbcs    r3, r2
    sbcs    r5, r4
    sbcs    r6, r7
    movs    r1, #0
    sbcs    r1, r1                          // sign of b1 - b0
    eors    r0, r1
    subs    r0, r0, r1                      // |b1 - b0|[0]
    eors    r3, r1
    sbcs    r3, r1                          // |b1 - b0|[1]
    eors    r5, r1
    sbcs    r5, r1                          // |b1 - b0|[2]
    eors    r6, r1
    sbcs    r6, r1                          // |b1 - b0|[3]
    add     r2, sp, #48
    stm     r2!, {r0, r3, r5, r6}
    mov     r0, r12                         // sign of a0 - a1
    eors    r0, r1                          // sign of M
    str     r0, [sp, #76]                   // sign of M
    add     r0, sp, #0                      // |M|
    add     r1, sp, #32                     // |a0 - a1|
    add     r2, sp, #48                     // |b1 - b0|
    bl      rung_m0_mul128

    // L and H
    ldr     r0, [sp, #68]                   // out
    ldr     r1, [sp, #72]                   // a
    ldr     r2, [sp, #64]                   // b
    bl      rung_m0_mul128
    ldr     r0, [sp, #68]                   // out
    adds    r0, #32                         // out
    ldr     r1, [sp, #72]                   // a
    adds    r1, #16                         // a
    ldr     r2, [sp, #64]                   // b
    adds    r2, #16                         // b
    bl      rung_m0_mul128

    // The low half of H' = H + L div 2^128
    ldr     r7, [sp, #68]                   // out
    adds    r7, #16                         // out
    ldm     r7!, {r0, r2, r4, r6}           // out[4] to out[7]
    ldm     r7!, {r1, r5}                   // out[8] to out[9]
    adds    r3, r0, r1                      // H'[0]
    adcs    r2, r5                          // H'[1]
    ldm     r7!, {r1, r5}                   // out[10] to out[11]
    adcs    r4, r1                          // H'[2]
    adcs    r6, r5                          // H'[3]
    movs    r0, #0
    adcs    r0, r0                          // carry

    // Words 4 to 7: add L mod 2^128, then M
    ldr     r5, [sp, #68]                   // out
    mov     r8, r0                          // carry
    ldm     r5!, {r0, r1}                   // out[0] to out[1]
    adds    r0, r0, r3
    adcs    r1, r2
    mov     lr, r2                          // H'[1]
    mov     r11, r3                         // H'[0]
    ldm     r5!, {r2, r3}                   // out[2] to out[3]
    adcs    r2, r4
    adcs    r3, r6
    str     r6, [sp, #64]                   // H'[3]
    movs    r6, #0
    adcs    r6, r6                          // carry
    mov     r10, r4                         // H'[2]
    ldr     r4, [sp, #76]                   // sign of M
    mov     r12, r6                         // carry
    lsrs    r6, r4, #1
    ldr     r6, [sp, #0]                    // |M|[0]
    eors    r6, r4
    adcs    r0, r6                          // out[4]
    ldr     r6, [sp, #4]                    // |M|[1]
    eors    r6, r4
    adcs    r1, r6                          // out[5]
    ldr     r6, [sp, #8]                    // |M|[2]
    eors    r6, r4
    adcs    r2, r6                          // out[6]
    ldr     r6, [sp, #12]                   // |M|[3]
    eors    r6, r4
    adcs    r3, r6                          // out[7]
    movs    r6, #0
    adcs    r6, r6                          // carry
    stm     r5!, {r0, r1, r2, r3}

    // The rest of H', which cannot overflow 8 words, and the rest of the product
    ldm     r7, {r0, r2, r3, r7}            // out[12] to out[15]
    mov     r1, r8                          // carry
    adds    r0, r0, r1                      // H'[4]
    movs    r1, #0
    adcs    r2, r1                          // H'[5]
    adcs    r3, r1                          // H'[6]
    adcs    r7, r1                          // H'[7]
    mov     r4, r12                         // carry
    lsrs    r4, r4, #1
    mov     r4, r11                         // H'[0]
    adcs    r4, r0
    mov     r11, r5                         // out
    mov     r5, lr                          // H'[1]
    adcs    r5, r2
    mov     r12, r5
    mov     r5, r10                         // H'[2]
    adcs    r5, r3
    mov     r10, r5
    ldr     r5, [sp, #64]                   // H'[3]
    adcs    r5, r7
    adcs    r0, r1
    adcs    r2, r1
    adcs    r3, r1
    adcs    r7, r1
    lsrs    r1, r6, #1
    ldr     r1, [sp, #76]                   // sign of M
    ldr     r6, [sp, #16]                   // |M|[4]
    eors    r6, r1
    adcs    r4, r6                          // out[8]
    ldr     r6, [sp, #20]                   // |M|[5]
    eors    r6, r1
    mov     r8, r4                          // out[8]
    mov     r4, r12
    adcs    r4, r6                          // out[9]
    ldr     r6, [sp, #24]                   // |M|[6]
    eors    r6, r1
    mov     r12, r4                         // out[9]
    mov     r4, r10
    adcs    r4, r6                          // out[10]
    ldr     r6, [sp, #28]                   // |M|[7]
    eors    r6, r1
    adcs    r5, r6                          // out[11]
    adcs    r0, r1                          // out[12]
    adcs    r2, r1                          // out[13]
    adcs    r3, r1                          // out[14]
    adcs    r7, r1                          // out[15]
    mov     r1, r8                          // out[8]
    mov     r6, r12                         // out[9]
    mov     r12, r0                         // out[12]
    mov     r0, r11                         // out
    stm     r0!, {r1, r6}
    stm     r0!, {r4, r5}
    mov     r1, r12                         // out[12]
    stm     r0!, {r1, r2, r3, r7}
    add     sp, #80
    .cfi_def_cfa_offset 4
    pop     {pc}
END rung_m0_mul256

/* out = a^2, exactly.
 * In: r0 = out (14 words, apart from the input), r1 = a (7 words). */
LOCAL_FUNCTION rung_m0_square224
    push    {lr}
    .cfi_def_cfa_offset 4
    .cfi_offset lr, -4
    sub     sp, #56
    .cfi_def_cfa_offset 60

    // M = -(a0 - a1)^2
    mov     r6, r1
    ldm     r6!, {r2, r3, r5, r7}           // a[0] to a[3]
    str     r0, [sp, #52]                   // out
    ldm     r6, {r0, r4, r6}                // a[4] to a[6]
    subs    r0, r2, r0
    sbcs    r3, r4
    sbcs    r5, r6
    movs    r2, #0
    sbcs    r7, r2
    mov     r4, r2
    sbcs    r4, r4                          // sign of a0 - a1
    eors    r0, r4
    subs    r0, r0, r4                      // |a0 - a1|[0]
    eors    r3, r4
    sbcs    r3, r4                          // |a0 - a1|[1]
    eors    r5, r4
    sbcs    r5, r4                          // |a0 - a1|[2]
    eors    r7, r4
    sbcs    r7, r4                          // |a0 - a1|[3]
    add     r4, sp, #32
    stm     r4!, {r0, r3, r5, r7}
    str     r1, [sp, #48]                   // a
    add     r0, sp, #0                      // |M|
    add     r1, sp, #32                     // |a0 - a1|
    bl      rung_m0_square128

    // L and H
    ldr     r0, [sp, #52]                   // out
    ldr     r1, [sp, #48]                   // a
    bl      rung_m0_square128
    ldr     r0, [sp, #52]                   // out
    adds    r0, #32                         // out
    ldr     r1, [sp, #48]                   // a
    adds    r1, #16                         // a
    bl      rung_m0_square96

    // The low half of H' = H + L div 2^128
    ldr     r6, [sp, #52]                   // out
    adds    r6, #16                         // out
    ldm     r6!, {r0, r2, r4, r7}           // out[4] to out[7]
    ldm     r6!, {r1, r5}                   // out[8] to out[9]
    adds    r3, r0, r1                      // H'[0]
    adcs    r2, r5                          // H'[1]
    ldm     r6!, {r1, r5}                   // out[10] to out[11]
    adcs    r4, r1                          // H'[2]
    adcs    r7, r5                          // H'[3]
    movs    r0, #0
    adcs    r0, r0                          // carry

    // Words 4 to 7: add L mod 2^128, then M
    ldr     r5, [sp, #52]                   // out
    mov     r12, r0                         // carry
    ldm     r5!, {r0, r1}                   // out[0] to out[1]
    adds    r0, r0, r3
    adcs    r1, r2
    mov     r11, r2                         // H'[1]
    mov     r10, r3                         // H'[0]
    ldm     r5!, {r2, r3}                   // out[2] to out[3]
    adcs    r2, r4
    adcs    r3, r7
    mov     lr, r7                          // H'[3]
    movs    r7, #0
    adcs    r7, r7                          // carry
    mov     r8, r4                          // H'[2]
    ldr     r4, [sp, #0]                    // |M|[0]
    subs    r0, r0, r4                      // out[4]
    ldr     r4, [sp, #4]                    // |M|[1]
    sbcs    r1, r4                          // out[5]
    ldr     r4, [sp, #8]                    // |M|[2]
    sbcs    r2, r4                          // out[6]
    ldr     r4, [sp, #12]                   // |M|[3]
    sbcs    r3, r4                          // out[7]
    movs    r4, #0
    adcs    r4, r4                          // carry
    stm     r5!, {r0, r1, r2, r3}

    // The rest of H', which cannot overflow 8 words, and the rest of the product
    ldm     r6, {r1, r6}                    // out[12] to out[13]
    mov     r0, r12                         // carry
    adds    r1, r1, r0                      // H'[4]
    movs    r2, #0
    adcs    r6, r2                          // H'[5]
    mov     r3, r2
    adcs    r3, r3                          // H'[6]
    lsrs    r0, r7, #1
    mov     r0, r10                         // H'[0]
    adcs    r0, r1
    mov     r7, r11                         // H'[1]
    adcs    r7, r6
    mov     r12, r5                         // out
    mov     r5, r8                          // H'[2]
    adcs    r5, r3
    mov     r3, lr                          // H'[3]
    adcs    r3, r2
    adcs    r1, r2
    adcs    r6, r2
    lsrs    r4, r4, #1
    ldr     r4, [sp, #16]                   // |M|[4]
    sbcs    r0, r4                          // out[8]
    ldr     r4, [sp, #20]                   // |M|[5]
    sbcs    r7, r4                          // out[9]
    ldr     r4, [sp, #24]                   // |M|[6]
    sbcs    r5, r4                          // out[10]
    ldr     r4, [sp, #28]                   // |M|[7]
    sbcs    r3, r4                          // out[11]
    sbcs    r1, r2                          // out[12]
    sbcs    r6, r2                          // out[13]
    mov     r2, r12                         // out
    stm     r2!, {r0, r7}
    stm     r2!, {r5}
    stm     r2!, {r3}
    stm     r2!, {r1, r6}
    add     sp, #56
    .cfi_def_cfa_offset 4
    pop     {pc}
END rung_m0_square224

/* out = a^2, exactly.
 * In: r0 = out (16 words, apart from the input), r1 = a (8 words). */
LOCAL_FUNCTION rung_m0_square256
    push    {lr}
    .cfi_def_cfa_offset 4
    .cfi_offset lr, -4
    sub     sp, #56
    .cfi_def_cfa_offset 60

    // M = -(a0 - a1)^2
    mov     r6, r1
    ldm     r6!, {r2, r3, r4, r7}           // a[0] to a[3]
    str     r0, [sp, #48]                   // out
    str     r1, [sp, #52]                   // a
    ldm     r6, {r0, r1, r5, r6}            // a[4] to a[7]
    subs    r0, r2, r0
    sbcs    r3, r1
    sbcs    r4, r5
    sbcs    r7, r6
    movs    r1, #0
    sbcs    r1, r1                          // sign of a0 - a1
    eors    r0, r1
    subs    r0, r0, r1                      // |a0 - a1|[0]
    eors    r3, r1
    sbcs    r3, r1                          // |a0 - a1|[1]
    eors    r4, r1
    sbcs    r4, r1                          // |a0 - a1|[2]
    eors    r7, r1
    sbcs    r7, r1                          // |a0 - a1|[3]
    add     r1, sp, #32
    stm     r1!, {r0, r3, r4, r7}
    add     r0, sp, #0                      // |M|
    add     r1, sp, #32                     // |a0 - a1|
    bl      rung_m0_square128

    // L and H
    ldr     r0, [sp, #48]                   // out
    ldr     r1, [sp, #52]                   // a
    bl      rung_m0_square128
    ldr     r0, [sp, #48]                   // out
    adds    r0, #32                         // out
    ldr     r1, [sp, #52]                   // a
    adds    r1, #16                         // a
    bl      rung_m0_square128

    // The low half of H' = H + L div 2^128
    ldr     r7, [sp, #48]                   // out
    adds    r7, #16                         // out
    ldm     r7!, {r0, r2, r4, r6}           // out[4] to out[7]
    ldm     r7!, {r1, r5}                   // out[8] to out[9]
    adds    r3, r0, r1                      // H'[0]
    adcs    r2, r5                          // H'[1]
    ldm     r7!, {r1, r5}                   // out[10] to out[11]
    adcs    r4, r1                          // H'[2]
    adcs    r6, r5                          // H'[3]
    movs    r0, #0
    adcs    r0, r0                          // carry

    // Words 4 to 7: add L mod 2^128, then M
    ldr     r5, [sp, #48]                   // out
    mov     r12, r0                         // carry
    ldm     r5!, {r0, r1}                   // out[0] to out[1]
    adds    r0, r0, r3
    adcs    r1, r2
    mov     r11, r2                         // H'[1]
    mov     r10, r3                         // H'[0]
    ldm     r5!, {r2, r3}                   // out[2] to out[3]
    adcs    r2, r4
    adcs    r3, r6
    mov     lr, r6                          // H'[3]
    movs    r6, #0
    adcs    r6, r6                          // carry
    mov     r8, r4                          // H'[2]
    ldr     r4, [sp, #0]                    // |M|[0]
    subs    r0, r0, r4                      // out[4]
    ldr     r4, [sp, #4]                    // |M|[1]
    sbcs    r1, r4                          // out[5]
    ldr     r4, [sp, #8]                    // |M|[2]
    sbcs    r2, r4                          // out[6]
    ldr     r4, [sp, #12]                   // |M|[3]
    sbcs    r3, r4                          // out[7]
    movs    r4, #0
    adcs    r4, r4                          // carry
    stm     r5!, {r0, r1, r2, r3}

    // The rest of H', which cannot overflow 8 words, and the rest of the product
    ldm     r7, {r0, r2, r3, r7}            // out[12] to out[15]
    mov     r1, r12                         // carry
    adds    r0, r0, r1                      // H'[4]
    movs    r1, #0
    adcs    r2, r1                          // H'[5]
    adcs    r3, r1                          // H'[6]
    adcs    r7, r1                          // H'[7]
    lsrs    r6, r6, #1
    mov     r6, r10                         // H'[0]
    adcs    r6, r0
    mov     r10, r5                         // out
    mov     r5, r11                         // H'[1]
    adcs    r5, r2
    mov     r12, r5
    mov     r5, r8                          // H'[2]
    adcs    r5, r3
    mov     r8, r5
    mov     r5, lr                          // H'[3]
    adcs    r5, r7
    adcs    r0, r1
    adcs    r2, r1
    adcs    r3, r1
    adcs    r7, r1
    lsrs    r4, r4, #1
    ldr     r4, [sp, #16]                   // |M|[4]
    sbcs    r6, r4                          // out[8]
    ldr     r4, [sp, #20]                   // |M|[5]
    mov     r1, r12
    sbcs    r1, r4                          // out[9]
    ldr     r4, [sp, #24]                   // |M|[6]
    mov     r12, r6                         // out[8]
    mov     r6, r8
    sbcs    r6, r4                          // out[10]
    ldr     r4, [sp, #28]                   // |M|[7]
    sbcs    r5, r4                          // out[11]
    movs    r4, #0
    sbcs    r0, r4                          // out[12]
    sbcs    r2, r4                          // out[13]
    sbcs    r3, r4                          // out[14]
    sbcs    r7, r4                          // out[15]
    mov     r4, r12                         // out[8]
    mov     r12, r0                         // out[12]
    mov     r0, r10                         // out
    stm     r0!, {r4}
    stm     r0!, {r1, r6}
    stm     r0!, {r5}
    mov     r1, r12                         // out[12]
    stm     r0!, {r1, r2, r3, r7}
    add     sp, #56
    .cfi_def_cfa_offset 4
    pop     {pc}
END rung_m0_square256
