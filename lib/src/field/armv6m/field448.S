/* Arithmetic mod 2^448 - 2^224 - 1 for ARMv6-M. Private kernels come first: see armv6m.S.
 * Written by `./rung generate`: change the generator instead. */

/* out = a + b mod 2^448 - 2^224 - 1.
 * In: r0 = out, r1 = a, r2 = b. */
LOCAL_FUNCTION rung_448_m0_add

    // The high half. What leaves its top comes back at 1 and at 2^224
    adds    r0, #28                         // out
    adds    r1, #28                         // a
    adds    r2, #28                         // b
    ldm     r1!, {r3, r4, r6}               // a[7] to a[9]
    mov     r12, r1                         // a
    ldm     r2!, {r1, r5, r7}               // b[7] to b[9]
    adds    r1, r3, r1
    adcs    r4, r5
    adcs    r6, r7
    stm     r0!, {r1, r4, r6}
    mov     r7, r12                         // a
    ldm     r7!, {r1, r5}                   // a[10] to a[11]
    ldm     r2!, {r3, r6}                   // b[10] to b[11]
    adcs    r1, r3
    adcs    r5, r6
    stm     r0!, {r1, r5}
    ldm     r7!, {r1, r5}                   // a[12] to a[13]
    ldm     r2!, {r3, r6}                   // b[12] to b[13]
    adcs    r1, r3
    adcs    r5, r6
    stm     r0!, {r1, r5}
    movs    r3, #0
    adcs    r3, r3                          // carry

    // The low half
    subs    r0, #56                         // out
    subs    r7, #56                         // a
    subs    r2, #56                         // b
    lsrs    r1, r3, #1
    ldm     r7!, {r1, r4, r6}               // a[0] to a[2]
    mov     r8, r3                          // carry
    mov     r12, r7                         // a
    ldm     r2!, {r3, r5, r7}               // b[0] to b[2]
    adcs    r1, r3
    adcs    r4, r5
    adcs    r6, r7
    stm     r0!, {r1, r4, r6}
    mov     r5, r12                         // a
    ldm     r5!, {r1, r6}                   // a[3] to a[4]
    ldm     r2!, {r3, r4}                   // b[3] to b[4]
    adcs    r1, r3
    adcs    r6, r4
    stm     r0!, {r1, r6}
    ldm     r5, {r3, r5}                    // a[5] to a[6]
    ldm     r2, {r1, r2}                    // b[5] to b[6]
    adcs    r3, r1
    adcs    r5, r2
    stm     r0!, {r3, r5}
    movs    r2, #0
    mov     r4, r8                          // carry
    adcs    r4, r2                          // excess

    // Add the excess to the high half
    mov     r6, r0
    ldm     r6!, {r1, r3, r5, r7}           // out[7] to out[10]
    adds    r1, r1, r4
    adcs    r3, r2
    adcs    r5, r2
    adcs    r7, r2
    stm     r0!, {r1, r3, r5, r7}
    ldm     r6, {r1, r3, r6}                // out[11] to out[13]
    adcs    r1, r2
    adcs    r3, r2
    adcs    r6, r2
    stm     r0!, {r1, r3, r6}
    mov     r4, r2
    adcs    r4, r4                          // carry

    // If that wrapped, fold once more. The high half is then next to a multiple of 2^224, and moves
    // away from it, so only its first word changes
    subs    r0, #56                         // out
    mov     r6, r0
    ldm     r6!, {r1, r3, r5, r7}           // out[0] to out[3]
    adds    r1, r1, r4
    adcs    r3, r2
    adcs    r5, r2
    adcs    r7, r2
    stm     r0!, {r1, r3, r5, r7}
    ldm     r6, {r1, r3, r6}                // out[4] to out[6]
    adcs    r1, r2
    adcs    r3, r2
    adcs    r6, r2
    stm     r0!, {r1, r3, r6}
    adcs    r2, r2                          // carry
    ldr     r1, [r0, #0]                    // out[7]
    adds    r1, r1, r4
    adds    r3, r1, r2
    stm     r0!, {r3}
    bx      lr
END rung_448_m0_add

/* out = a - b mod 2^448 - 2^224 - 1.
 * In: r0 = out, r1 = a, r2 = b. */
LOCAL_FUNCTION rung_448_m0_sub

    // The high half. What leaves its top comes back at 1 and at 2^224
    adds    r0, #28                         // out
    adds    r1, #28                         // a
    adds    r2, #28                         // b
    ldm     r1!, {r3, r4, r6}               // a[7] to a[9]
    mov     r12, r1                         // a
    ldm     r2!, {r1, r5, r7}               // b[7] to b[9]
    subs    r1, r3, r1
    sbcs    r4, r5
    sbcs    r6, r7
    stm     r0!, {r1, r4, r6}
    mov     r7, r12                         // a
    ldm     r7!, {r1, r5}                   // a[10] to a[11]
    ldm     r2!, {r3, r6}                   // b[10] to b[11]
    sbcs    r1, r3
    sbcs    r5, r6
    stm     r0!, {r1, r5}
    ldm     r7!, {r1, r5}                   // a[12] to a[13]
    ldm     r2!, {r3, r6}                   // b[12] to b[13]
    sbcs    r1, r3
    sbcs    r5, r6
    stm     r0!, {r1, r5}
    movs    r3, #0
    adcs    r3, r3                          // carry

    // The low half
    subs    r0, #56                         // out
    subs    r7, #56                         // a
    subs    r2, #56                         // b
    lsrs    r1, r3, #1
    ldm     r7!, {r1, r4, r6}               // a[0] to a[2]
    mov     r8, r3                          // carry
    mov     r12, r7                         // a
    ldm     r2!, {r3, r5, r7}               // b[0] to b[2]
    sbcs    r1, r3
    sbcs    r4, r5
    sbcs    r6, r7
    stm     r0!, {r1, r4, r6}
    mov     r5, r12                         // a
    ldm     r5!, {r1, r6}                   // a[3] to a[4]
    ldm     r2!, {r3, r4}                   // b[3] to b[4]
    sbcs    r1, r3
    sbcs    r6, r4
    stm     r0!, {r1, r6}
    ldm     r5, {r3, r5}                    // a[5] to a[6]
    ldm     r2, {r1, r2}                    // b[5] to b[6]
    sbcs    r3, r1
    sbcs    r5, r2
    stm     r0!, {r3, r5}
    movs    r2, #0
    mov     r1, r8                          // carry
    adcs    r1, r2                          // excess
    movs    r3, #2
    subs    r4, r3, r1                      // borrows

    // Add the excess to the high half
    mov     r6, r0
    ldm     r6!, {r1, r3, r5, r7}           // out[7] to out[10]
    subs    r1, r1, r4
    sbcs    r3, r2
    sbcs    r5, r2
    sbcs    r7, r2
    stm     r0!, {r1, r3, r5, r7}
    ldm     r6, {r1, r3, r6}                // out[11] to out[13]
    sbcs    r1, r2
    sbcs    r3, r2
    sbcs    r6, r2
    stm     r0!, {r1, r3, r6}
    mov     r1, r2
    sbcs    r1, r1
    rsbs    r4, r1, #0                      // borrow

    // If that wrapped, fold once more. The high half is then next to a multiple of 2^224, and moves
    // away from it, so only its first word changes
    subs    r0, #56                         // out
    mov     r6, r0
    ldm     r6!, {r1, r3, r5, r7}           // out[0] to out[3]
    subs    r1, r1, r4
    sbcs    r3, r2
    sbcs    r5, r2
    sbcs    r7, r2
    stm     r0!, {r1, r3, r5, r7}
    ldm     r6, {r1, r3, r6}                // out[4] to out[6]
    sbcs    r1, r2
    sbcs    r3, r2
    sbcs    r6, r2
    stm     r0!, {r1, r3, r6}
    sbcs    r2, r2
    rsbs    r1, r2, #0                      // borrow
    ldr     r2, [r0, #0]                    // out[7]
    subs    r2, r2, r4
    subs    r3, r2, r1
    stm     r0!, {r3}
    bx      lr
END rung_448_m0_sub

/* out = a * b mod 2^448 - 2^224 - 1.
 * In: r0 = out, r1 = a, r2 = b. */
LOCAL_FUNCTION rung_448_m0_mul
    push    {lr}
    .cfi_def_cfa_offset 4
    .cfi_offset lr, -4
    sub     sp, #184
    .cfi_def_cfa_offset 188

    // M = (a0 - a1) (b1 - b0)
    mov     r7, r1
    adds    r7, #28                         // a
    mov     r4, r1
    ldm     r4!, {r3, r5}                   // a[0] to a[1]
    str     r0, [sp, #180]                  // out
    ldm     r7!, {r0, r6}                   // a[7] to a[8]
    subs    r0, r3, r0
    sbcs    r5, r6
    ldm     r4!, {r3, r6}                   // a[2] to a[3]
    str     r1, [sp, #172]                  // a
    str     r2, [sp, #168]                  // b
    ldm     r7!, {r1, r2}                   // a[9] to a[10]
    sbcs    r3, r1
    sbcs    r6, r2
    ldm     r4!, {r1, r2}                   // a[4] to a[5]
    mov     r8, r6
    mov     r12, r3
    ldm     r7!, {r3, r6}                   // a[11] to a[12]
    sbcs    r1, r3
    sbcs    r2, r6
    ldm     r4, {r4}                        // a[6]
    ldm     r7, {r7}                        // a[13]
    sbcs    r4, r7
    movs    r3, #0
    sbcs    r3, r3                          // sign of a0 - a1
    eors    r0, r3
    subs    r0, r0, r3
    eors    r5, r3
    sbcs    r5, r3
    mov     r6, r12
    eors    r6, r3
    sbcs    r6, r3
    mov     r7, r8
    eors    r7, r3
    sbcs    r7, r3
    mov     r12, r4
    add     r4, sp, #56
    stm     r4!, {r0, r5, r6, r7}
    eors    r1, r3
    sbcs    r1, r3
    eors    r2, r3
    sbcs    r2, r3
    mov     r6, r12
    eors    r6, r3
    sbcs    r6, r3
    stm     r4!, {r1, r2, r6}
    ldr     r4, [sp, #168]                  // b
    adds    r4, #28                         // b
    ldm     r4!, {r1, r5}                   // b[7] to b[8]
    ldr     r0, [sp, #168]                  // b
    ldm     r0!, {r2, r6}                   // b[0] to b[1]
    subs    r7, r1, r2
    sbcs    r5, r6
    ldm     r4!, {r2, r6}                   // b[9] to b[10]
    mov     r10, r3                         // sign of a0 - a1
    ldm     r0!, {r1, r3}                   // b[2] to b[3]
    sbcs    r2, r1
    sbcs    r6, r3
    ldm     r4!, {r1, r3}                   // b[11] to b[12]
    mov     r8, r6
    mov     r12, r2
    ldm     r0!, {r2, r6}                   // b[4] to b[5]
    sbcs    r1, r2
    sbcs    r3, r6
    ldm     r4, {r4}                        // b[13]
    ldm     r0, {r0}                        // b[6]
    sbcs    r4, r0
    movs    r2, #0
    sbcs    r2, r2                          // sign of b1 - b0
    eors    r7, r2
    subs    r0, r7, r2
    eors    r5, r2
    sbcs    r5, r2
    mov     r6, r12
    eors    r6, r2
    sbcs    r6, r2
    mov     r7, r8
    eors    r7, r2
    sbcs    r7, r2
    mov     r12, r4
    add     r4, sp, #84
    stm     r4!, {r0, r5, r6, r7}
    eors    r1, r2
    sbcs    r1, r2
    eors    r3, r2
    sbcs    r3, r2
    mov     r6, r12
    eors    r6, r2
    sbcs    r6, r2
    stm     r4!, {r1, r3, r6}
    mov     r0, r10                         // sign of a0 - a1
    eors    r0, r2                          // sign of M
    str     r0, [sp, #176]                  // sign of M
    add     r0, sp, #0                      // |M|
    add     r1, sp, #56                     // |a0 - a1|
    add     r2, sp, #84                     // |b1 - b0|
    bl      rung_m0_mul224

    // L = a0 b0 and H = a1 b1
    add     r0, sp, #56                     // L
    ldr     r1, [sp, #172]                  // a
    ldr     r2, [sp, #168]                  // b
    bl      rung_m0_mul224
    ldr     r1, [sp, #172]                  // a
    adds    r1, #28                         // a
    ldr     r2, [sp, #168]                  // b
    adds    r2, #28                         // b
    add     r0, sp, #112                    // H
    bl      rung_m0_mul224

    // Complement |M| if M is negative
    add     r6, sp, #0                      // |M|
    ldm     r6!, {r0, r2, r3, r5, r7}       // |M|[0] to |M|[4]
    ldr     r4, [sp, #176]                  // sign of M
    eors    r0, r4
    eors    r2, r4
    eors    r3, r4
    eors    r5, r4
    eors    r7, r4
    add     r1, sp, #0                      // |M|
    stm     r1!, {r0, r2, r3, r5, r7}
    ldm     r6!, {r0, r2, r3, r5, r7}       // |M|[5] to |M|[9]
    eors    r0, r4
    eors    r2, r4
    eors    r3, r4
    eors    r5, r4
    eors    r7, r4
    stm     r1!, {r0, r2, r3, r5, r7}
    ldm     r6, {r0, r2, r5, r6}            // |M|[10] to |M|[13]
    eors    r0, r4
    eors    r2, r4
    eors    r5, r4
    eors    r6, r4
    stm     r1!, {r0, r2, r5, r6}

    // U = L1 + H0 + H1
    add     r7, sp, #84                     // L
    ldm     r7, {r0, r1, r2, r3, r5, r6, r7} // L[7] to L[13]
    ldr     r4, [sp, #112]                  // H[0]
    adds    r0, r0, r4
    ldr     r4, [sp, #116]                  // H[1]
    adcs    r1, r4
    ldr     r4, [sp, #120]                  // H[2]
    adcs    r2, r4
    ldr     r4, [sp, #124]                  // H[3]
    adcs    r3, r4
    ldr     r4, [sp, #128]                  // H[4]
    adcs    r5, r4
    ldr     r4, [sp, #132]                  // H[5]
    adcs    r6, r4
    ldr     r4, [sp, #136]                  // H[6]
    adcs    r7, r4
    movs    r4, #0
    adcs    r4, r4                          // carry
    mov     r12, r4                         // carry
    ldr     r4, [sp, #140]                  // H[7]
    adds    r0, r0, r4
    ldr     r4, [sp, #144]                  // H[8]
    adcs    r1, r4
    ldr     r4, [sp, #148]                  // H[9]
    adcs    r2, r4
    ldr     r4, [sp, #152]                  // H[10]
    adcs    r3, r4
    ldr     r4, [sp, #156]                  // H[11]
    adcs    r5, r4
    ldr     r4, [sp, #160]                  // H[12]
    adcs    r6, r4
    ldr     r4, [sp, #164]                  // H[13]
    adcs    r7, r4
    movs    r4, #0
    adcs    r4, r4                          // carry
    add     r4, r12                         // carries
    mov     r10, r4                         // carries
    add     r4, sp, #112                    // U
    stm     r4!, {r0, r1, r2, r3, r5, r6, r7}

    // low = U + L0 + H1 + M1
    ldr     r4, [sp, #56]                   // L[0]
    adds    r0, r0, r4
    ldr     r4, [sp, #60]                   // L[1]
    adcs    r1, r4
    ldr     r4, [sp, #64]                   // L[2]
    adcs    r2, r4
    ldr     r4, [sp, #68]                   // L[3]
    adcs    r3, r4
    ldr     r4, [sp, #72]                   // L[4]
    adcs    r5, r4
    ldr     r4, [sp, #76]                   // L[5]
    adcs    r6, r4
    ldr     r4, [sp, #80]                   // L[6]
    adcs    r7, r4
    movs    r4, #0
    adcs    r4, r4                          // carry
    add     r4, r10                         // carries
    mov     r12, r4                         // carries
    ldr     r4, [sp, #140]                  // H[7]
    adds    r0, r0, r4
    ldr     r4, [sp, #144]                  // H[8]
    adcs    r1, r4
    ldr     r4, [sp, #148]                  // H[9]
    adcs    r2, r4
    ldr     r4, [sp, #152]                  // H[10]
    adcs    r3, r4
    ldr     r4, [sp, #156]                  // H[11]
    adcs    r5, r4
    ldr     r4, [sp, #160]                  // H[12]
    adcs    r6, r4
    ldr     r4, [sp, #164]                  // H[13]
    adcs    r7, r4
    movs    r4, #0
    adcs    r4, r4                          // carry
    add     r4, r12                         // carries
    mov     r12, r4                         // carries
    ldr     r4, [sp, #176]                  // sign of M
    mov     r8, r7
    lsrs    r7, r4, #1
    ldr     r7, [sp, #28]                   // |M|[7]
    adcs    r0, r7
    ldr     r7, [sp, #32]                   // |M|[8]
    adcs    r1, r7
    ldr     r7, [sp, #36]                   // |M|[9]
    adcs    r2, r7
    ldr     r7, [sp, #40]                   // |M|[10]
    adcs    r3, r7
    ldr     r7, [sp, #44]                   // |M|[11]
    adcs    r5, r7
    ldr     r7, [sp, #48]                   // |M|[12]
    adcs    r6, r7
    ldr     r7, [sp, #52]                   // |M|[13]
    mov     r4, r8
    adcs    r4, r7
    movs    r7, #0
    adcs    r7, r7                          // carry
    add     r7, r12                         // carries
    mov     r8, r7                          // carries
    add     r7, sp, #56                     // low
    stm     r7!, {r0, r1, r2, r3, r5, r6}
    stm     r7!, {r4}

    // high = low + U + M0
    ldr     r7, [sp, #112]                  // U[0]
    adds    r0, r0, r7
    ldr     r7, [sp, #116]                  // U[1]
    adcs    r1, r7
    ldr     r7, [sp, #120]                  // U[2]
    adcs    r2, r7
    ldr     r7, [sp, #124]                  // U[3]
    adcs    r3, r7
    ldr     r7, [sp, #128]                  // U[4]
    adcs    r5, r7
    ldr     r7, [sp, #132]                  // U[5]
    adcs    r6, r7
    ldr     r7, [sp, #136]                  // U[6]
    adcs    r4, r7
    movs    r7, #0
    adcs    r7, r7                          // carry
    add     r7, r8                          // carries
    mov     r12, r7                         // carries
    ldr     r7, [sp, #176]                  // sign of M
    mov     r11, r4
    lsrs    r4, r7, #1
    ldr     r4, [sp, #0]                    // |M|[0]
    adcs    r0, r4
    ldr     r4, [sp, #4]                    // |M|[1]
    adcs    r1, r4
    ldr     r4, [sp, #8]                    // |M|[2]
    adcs    r2, r4
    ldr     r4, [sp, #12]                   // |M|[3]
    adcs    r3, r4
    ldr     r4, [sp, #16]                   // |M|[4]
    adcs    r5, r4
    ldr     r4, [sp, #20]                   // |M|[5]
    adcs    r6, r4
    ldr     r4, [sp, #24]                   // |M|[6]
    mov     r7, r11
    adcs    r7, r4
    movs    r4, #0
    adcs    r4, r4                          // carry
    add     r4, r12                         // carries
    mov     r12, r4                         // carries
    ldr     r4, [sp, #180]                  // out
    adds    r4, #28                         // out
    stm     r4!, {r0, r1, r2, r3, r5, r6, r7}

    // What left the high half comes back at 1 and at 2^224
    mov     r0, r12                         // carries
    mov     r1, r10                         // carries
    adds    r0, r0, r1
    mov     r1, r8                          // carries
    ldr     r2, [sp, #176]                  // sign of M
    adds    r1, r1, r2
    adds    r0, r0, r2
    adds    r0, r0, r2
    subs    r4, #56                         // out
    adds    r1, r0, r1
    asrs    r2, r0, #31                     // its sign
    add     r6, sp, #56                     // low
    mov     r12, r1
    ldm     r6!, {r1, r3, r5, r7}           // low[0] to low[3]
    adds    r0, r1, r0
    adcs    r3, r2
    adcs    r5, r2
    adcs    r7, r2
    stm     r4!, {r0, r3, r5, r7}
    ldm     r6, {r1, r3, r6}                // low[4] to low[6]
    adcs    r1, r2
    adcs    r3, r2
    adcs    r6, r2
    stm     r4!, {r1, r3, r6}
    movs    r0, #0
    adcs    r2, r0                          // carry
    mov     r1, r12
    adds    r1, r1, r2                      // excess

    // Add the excess to the high half
    asrs    r2, r1, #31                     // its sign
    mov     r6, r4
    ldm     r6!, {r0, r3, r5, r7}           // out[7] to out[10]
    adds    r0, r0, r1
    adcs    r3, r2
    adcs    r5, r2
    adcs    r7, r2
    stm     r4!, {r0, r3, r5, r7}
    ldm     r6, {r1, r3, r6}                // out[11] to out[13]
    adcs    r1, r2
    adcs    r3, r2
    adcs    r6, r2
    stm     r4!, {r1, r3, r6}
    movs    r1, #0
    adcs    r2, r1                          // carry

    // If that wrapped, fold once more. The high half is then next to a multiple of 2^224, and moves
    // away from it, so only its first word changes
    subs    r4, #56                         // out
    asrs    r0, r2, #31                     // its sign
    mov     r6, r4
    ldm     r6!, {r1, r3, r5, r7}           // out[0] to out[3]
    adds    r1, r1, r2
    adcs    r3, r0
    adcs    r5, r0
    adcs    r7, r0
    stm     r4!, {r1, r3, r5, r7}
    ldm     r6, {r1, r3, r6}                // out[4] to out[6]
    adcs    r1, r0
    adcs    r3, r0
    adcs    r6, r0
    stm     r4!, {r1, r3, r6}
    movs    r1, #0
    adcs    r0, r1                          // carry
    ldr     r1, [r4, #0]                    // out[7]
    adds    r1, r1, r2
    adds    r3, r1, r0
    stm     r4!, {r3}
    add     sp, #184
    .cfi_def_cfa_offset 4
    pop     {pc}
END rung_448_m0_mul

/* out = a^2 mod 2^448 - 2^224 - 1.
 * In: r0 = out, r1 = a. */
LOCAL_FUNCTION rung_448_m0_square
    push    {lr}
    .cfi_def_cfa_offset 4
    .cfi_offset lr, -4
    sub     sp, #176
    .cfi_def_cfa_offset 180

    // M = -(a0 - a1)^2
    mov     r5, r1
    adds    r5, #28                         // a
    mov     r7, r1
    ldm     r7!, {r2, r4}                   // a[0] to a[1]
    ldm     r5!, {r3, r6}                   // a[7] to a[8]
    subs    r3, r2, r3
    sbcs    r4, r6
    ldm     r7!, {r2, r6}                   // a[2] to a[3]
    str     r0, [sp, #172]                  // out
    str     r1, [sp, #168]                  // a
    ldm     r5!, {r0, r1}                   // a[9] to a[10]
    sbcs    r2, r0
    sbcs    r6, r1
    ldm     r7!, {r0, r1}                   // a[4] to a[5]
    mov     r8, r6
    mov     r12, r2
    ldm     r5!, {r2, r6}                   // a[11] to a[12]
    sbcs    r0, r2
    sbcs    r1, r6
    ldm     r7, {r7}                        // a[6]
    ldm     r5, {r5}                        // a[13]
    sbcs    r7, r5
    movs    r2, #0
    sbcs    r2, r2                          // sign of a0 - a1
    eors    r3, r2
    subs    r3, r3, r2
    eors    r4, r2
    sbcs    r4, r2
    mov     r5, r12
    eors    r5, r2
    sbcs    r5, r2
    mov     r6, r8
    eors    r6, r2
    sbcs    r6, r2
    mov     r12, r7
    add     r7, sp, #56
    stm     r7!, {r3, r4, r5, r6}
    eors    r0, r2
    sbcs    r0, r2
    eors    r1, r2
    sbcs    r1, r2
    mov     r6, r12
    eors    r6, r2
    sbcs    r6, r2
    stm     r7!, {r0, r1, r6}
    add     r0, sp, #0                      // |M|
    add     r1, sp, #56                     // |a0 - a1|
    bl      rung_m0_square224

    // L = a0 b0 and H = a1 b1
    add     r0, sp, #56                     // L
    ldr     r1, [sp, #168]                  // a
    bl      rung_m0_square224
    ldr     r1, [sp, #168]                  // a
    adds    r1, #28                         // a
    add     r0, sp, #112                    // H
    bl      rung_m0_square224

    // U = L1 + H0 + H1
    add     r7, sp, #84                     // L
    ldm     r7, {r0, r1, r2, r3, r5, r6, r7} // L[7] to L[13]
    ldr     r4, [sp, #112]                  // H[0]
    adds    r0, r0, r4
    ldr     r4, [sp, #116]                  // H[1]
    adcs    r1, r4
    ldr     r4, [sp, #120]                  // H[2]
    adcs    r2, r4
    ldr     r4, [sp, #124]                  // H[3]
    adcs    r3, r4
    ldr     r4, [sp, #128]                  // H[4]
    adcs    r5, r4
    ldr     r4, [sp, #132]                  // H[5]
    adcs    r6, r4
    ldr     r4, [sp, #136]                  // H[6]
    adcs    r7, r4
    movs    r4, #0
    adcs    r4, r4                          // carry
    mov     r12, r4                         // carry
    ldr     r4, [sp, #140]                  // H[7]
    adds    r0, r0, r4
    ldr     r4, [sp, #144]                  // H[8]
    adcs    r1, r4
    ldr     r4, [sp, #148]                  // H[9]
    adcs    r2, r4
    ldr     r4, [sp, #152]                  // H[10]
    adcs    r3, r4
    ldr     r4, [sp, #156]                  // H[11]
    adcs    r5, r4
    ldr     r4, [sp, #160]                  // H[12]
    adcs    r6, r4
    ldr     r4, [sp, #164]                  // H[13]
    adcs    r7, r4
    movs    r4, #0
    adcs    r4, r4                          // carry
    add     r4, r12                         // carries
    mov     r10, r4                         // carries
    add     r4, sp, #112                    // U
    stm     r4!, {r0, r1, r2, r3, r5, r6, r7}

    // low = U + L0 + H1 + M1
    ldr     r4, [sp, #56]                   // L[0]
    adds    r0, r0, r4
    ldr     r4, [sp, #60]                   // L[1]
    adcs    r1, r4
    ldr     r4, [sp, #64]                   // L[2]
    adcs    r2, r4
    ldr     r4, [sp, #68]                   // L[3]
    adcs    r3, r4
    ldr     r4, [sp, #72]                   // L[4]
    adcs    r5, r4
    ldr     r4, [sp, #76]                   // L[5]
    adcs    r6, r4
    ldr     r4, [sp, #80]                   // L[6]
    adcs    r7, r4
    movs    r4, #0
    adcs    r4, r4                          // carry
    add     r4, r10                         // carries
    mov     r12, r4                         // carries
    ldr     r4, [sp, #140]                  // H[7]
    adds    r0, r0, r4
    ldr     r4, [sp, #144]                  // H[8]
    adcs    r1, r4
    ldr     r4, [sp, #148]                  // H[9]
    adcs    r2, r4
    ldr     r4, [sp, #152]                  // H[10]
    adcs    r3, r4
    ldr     r4, [sp, #156]                  // H[11]
    adcs    r5, r4
    ldr     r4, [sp, #160]                  // H[12]
    adcs    r6, r4
    ldr     r4, [sp, #164]                  // H[13]
    adcs    r7, r4
    movs    r4, #0
    adcs    r4, r4                          // carry
    add     r4, r12                         // carries
    mov     r12, r4                         // carries
    ldr     r4, [sp, #28]                   // |M|[7]
    subs    r0, r0, r4
    ldr     r4, [sp, #32]                   // |M|[8]
    sbcs    r1, r4
    ldr     r4, [sp, #36]                   // |M|[9]
    sbcs    r2, r4
    ldr     r4, [sp, #40]                   // |M|[10]
    sbcs    r3, r4
    ldr     r4, [sp, #44]                   // |M|[11]
    sbcs    r5, r4
    ldr     r4, [sp, #48]                   // |M|[12]
    sbcs    r6, r4
    ldr     r4, [sp, #52]                   // |M|[13]
    sbcs    r7, r4
    movs    r4, #0
    adcs    r4, r4                          // carry
    add     r4, r12                         // carries
    mov     r8, r4                          // carries
    add     r4, sp, #56                     // low
    stm     r4!, {r0, r1, r2, r3, r5, r6, r7}

    // high = low + U + M0
    ldr     r4, [sp, #112]                  // U[0]
    adds    r0, r0, r4
    ldr     r4, [sp, #116]                  // U[1]
    adcs    r1, r4
    ldr     r4, [sp, #120]                  // U[2]
    adcs    r2, r4
    ldr     r4, [sp, #124]                  // U[3]
    adcs    r3, r4
    ldr     r4, [sp, #128]                  // U[4]
    adcs    r5, r4
    ldr     r4, [sp, #132]                  // U[5]
    adcs    r6, r4
    ldr     r4, [sp, #136]                  // U[6]
    adcs    r7, r4
    movs    r4, #0
    adcs    r4, r4                          // carry
    add     r4, r8                          // carries
    mov     r12, r4                         // carries
    ldr     r4, [sp, #0]                    // |M|[0]
    subs    r0, r0, r4
    ldr     r4, [sp, #4]                    // |M|[1]
    sbcs    r1, r4
    ldr     r4, [sp, #8]                    // |M|[2]
    sbcs    r2, r4
    ldr     r4, [sp, #12]                   // |M|[3]
    sbcs    r3, r4
    ldr     r4, [sp, #16]                   // |M|[4]
    sbcs    r5, r4
    ldr     r4, [sp, #20]                   // |M|[5]
    sbcs    r6, r4
    ldr     r4, [sp, #24]                   // |M|[6]
    sbcs    r7, r4
    movs    r4, #0
    adcs    r4, r4                          // carry
    add     r4, r12                         // carries
    mov     r12, r4                         // carries
    ldr     r4, [sp, #172]                  // out
    adds    r4, #28                         // out
    stm     r4!, {r0, r1, r2, r3, r5, r6, r7}

    // What left the high half comes back at 1 and at 2^224
    mov     r0, r12                         // carries
    mov     r1, r10                         // carries
    adds    r0, r0, r1
    mov     r1, r8                          // carries
    subs    r1, r1, #1
    subs    r0, r0, #2
    subs    r4, #56                         // out
    adds    r1, r0, r1
    asrs    r2, r0, #31                     // its sign
    add     r6, sp, #56                     // low
    mov     r12, r1
    ldm     r6!, {r1, r3, r5, r7}           // low[0] to low[3]
    adds    r0, r1, r0
    adcs    r3, r2
    adcs    r5, r2
    adcs    r7, r2
    stm     r4!, {r0, r3, r5, r7}
    ldm     r6, {r1, r3, r6}                // low[4] to low[6]
    adcs    r1, r2
    adcs    r3, r2
    adcs    r6, r2
    stm     r4!, {r1, r3, r6}
    movs    r0, #0
    adcs    r2, r0                          // carry
    mov     r1, r12
    adds    r1, r1, r2                      // excess

    // Add the excess to the high half
    asrs    r2, r1, #31                     // its sign
    mov     r6, r4
    ldm     r6!, {r0, r3, r5, r7}           // out[7] to out[10]
    adds    r0, r0, r1
    adcs    r3, r2
    adcs    r5, r2
    adcs    r7, r2
    stm     r4!, {r0, r3, r5, r7}
    ldm     r6, {r1, r3, r6}                // out[11] to out[13]
    adcs    r1, r2
    adcs    r3, r2
    adcs    r6, r2
    stm     r4!, {r1, r3, r6}
    movs    r1, #0
    adcs    r2, r1                          // carry

    // If that wrapped, fold once more. The high half is then next to a multiple of 2^224, and moves
    // away from it, so only its first word changes
    subs    r4, #56                         // out
    asrs    r0, r2, #31                     // its sign
    mov     r6, r4
    ldm     r6!, {r1, r3, r5, r7}           // out[0] to out[3]
    adds    r1, r1, r2
    adcs    r3, r0
    adcs    r5, r0
    adcs    r7, r0
    stm     r4!, {r1, r3, r5, r7}
    ldm     r6, {r1, r3, r6}                // out[4] to out[6]
    adcs    r1, r0
    adcs    r3, r0
    adcs    r6, r0
    stm     r4!, {r1, r3, r6}
    movs    r1, #0
    adcs    r0, r1                          // carry
    ldr     r1, [r4, #0]                    // out[7]
    adds    r1, r1, r2
    adds    r3, r1, r0
    stm     r4!, {r3}
    add     sp, #176
    .cfi_def_cfa_offset 4
    pop     {pc}
END rung_448_m0_square

/* out = a + k * b mod 2^448 - 2^224 - 1.
 * In: r0 = out, r1 = a, r2 = b, r3 = k. k is below 2^16. */
LOCAL_FUNCTION rung_448_m0_scale_add

    // The high half. What leaves its top comes back at 1 and at 2^224
    adds    r0, #28                         // out
    adds    r1, #28                         // a
    adds    r2, #28                         // b
    ldm     r2!, {r4, r5}                   // b[7] to b[8]
    lsrs    r6, r4, #16                     // b[7] >> 16
    muls    r6, r3, r6                      // b[7] >> 16 * k
    uxth    r4, r4                          // b[7] & 65535
    muls    r4, r3, r4                      // b[7] & 65535 * k
    lsrs    r7, r6, #16                     // carry
    lsls    r6, r6, #16
    mov     r12, r2                         // b
    lsrs    r2, r5, #16                     // b[8] >> 16
    muls    r2, r3, r2                      // b[8] >> 16 * k
    uxth    r5, r5                          // b[8] & 65535
    muls    r5, r3, r5                      // b[8] & 65535 * k
    adds    r5, r5, r7
    lsrs    r7, r2, #16                     // carry
    lsls    r2, r2, #16
    adds    r4, r4, r6
    adcs    r5, r2
    movs    r2, #0
    adcs    r7, r2                          // carry
    ldm     r1!, {r2, r6}                   // a[7] to a[8]
    adds    r2, r4, r2
    adcs    r5, r6
    movs    r4, #0
    adcs    r7, r4                          // carry
    stm     r0!, {r2, r5}
    mov     r5, r12                         // b
    ldm     r5!, {r2, r6}                   // b[9] to b[10]
    lsrs    r4, r2, #16                     // b[9] >> 16
    muls    r4, r3, r4                      // b[9] >> 16 * k
    uxth    r2, r2                          // b[9] & 65535
    muls    r2, r3, r2                      // b[9] & 65535 * k
    adds    r2, r2, r7
    lsrs    r7, r4, #16                     // carry
    lsls    r4, r4, #16
    mov     r12, r5                         // b
    lsrs    r5, r6, #16                     // b[10] >> 16
    muls    r5, r3, r5                      // b[10] >> 16 * k
    uxth    r6, r6                          // b[10] & 65535
    muls    r6, r3, r6                      // b[10] & 65535 * k
    adds    r6, r6, r7
    lsrs    r7, r5, #16                     // carry
    lsls    r5, r5, #16
    adds    r4, r2, r4
    adcs    r6, r5
    movs    r2, #0
    adcs    r7, r2                          // carry
    ldm     r1!, {r2, r5}                   // a[9] to a[10]
    adds    r2, r4, r2
    adcs    r6, r5
    movs    r4, #0
    adcs    r7, r4                          // carry
    stm     r0!, {r2, r6}
    mov     r5, r12                         // b
    ldm     r5!, {r2, r6}                   // b[11] to b[12]
    lsrs    r4, r2, #16                     // b[11] >> 16
    muls    r4, r3, r4                      // b[11] >> 16 * k
    uxth    r2, r2                          // b[11] & 65535
    muls    r2, r3, r2                      // b[11] & 65535 * k
    adds    r2, r2, r7
    lsrs    r7, r4, #16                     // carry
    lsls    r4, r4, #16
    mov     r12, r5                         // b
    lsrs    r5, r6, #16                     // b[12] >> 16
    muls    r5, r3, r5                      // b[12] >> 16 * k
    uxth    r6, r6                          // b[12] & 65535
    muls    r6, r3, r6                      // b[12] & 65535 * k
    adds    r6, r6, r7
    lsrs    r7, r5, #16                     // carry
    lsls    r5, r5, #16
    adds    r4, r2, r4
    adcs    r6, r5
    movs    r2, #0
    adcs    r7, r2                          // carry
    ldm     r1!, {r2, r5}                   // a[11] to a[12]
    adds    r2, r4, r2
    adcs    r6, r5
    movs    r5, #0
    adcs    r7, r5                          // carry
    stm     r0!, {r2, r6}
    mov     r2, r12                         // b
    ldm     r2!, {r4}                       // b[13]
    lsrs    r6, r4, #16                     // b[13] >> 16
    muls    r6, r3, r6                      // b[13] >> 16 * k
    uxth    r4, r4                          // b[13] & 65535
    muls    r4, r3, r4                      // b[13] & 65535 * k
    adds    r4, r4, r7
    lsrs    r7, r6, #16                     // carry
    lsls    r6, r6, #16
    adds    r6, r4, r6
    adcs    r7, r5                          // carry
    ldm     r1!, {r4}                       // a[13]
    adds    r4, r6, r4
    adcs    r7, r5                          // carry
    stm     r0!, {r4}

    // The low half
    subs    r0, #56                         // out
    subs    r1, #56                         // a
    subs    r2, #56                         // b
    ldm     r2!, {r4, r6}                   // b[0] to b[1]
    lsrs    r5, r4, #16                     // b[0] >> 16
    muls    r5, r3, r5                      // b[0] >> 16 * k
    uxth    r4, r4                          // b[0] & 65535
    muls    r4, r3, r4                      // b[0] & 65535 * k
    adds    r4, r4, r7
    mov     r8, r7                          // carry
    lsrs    r7, r5, #16                     // carry
    lsls    r5, r5, #16
    mov     r12, r2                         // b
    lsrs    r2, r6, #16                     // b[1] >> 16
    muls    r2, r3, r2                      // b[1] >> 16 * k
    uxth    r6, r6                          // b[1] & 65535
    muls    r6, r3, r6                      // b[1] & 65535 * k
    adds    r6, r6, r7
    lsrs    r7, r2, #16                     // carry
    lsls    r2, r2, #16
    adds    r4, r4, r5
    adcs    r6, r2
    movs    r2, #0
    adcs    r7, r2                          // carry
    ldm     r1!, {r2, r5}                   // a[0] to a[1]
    adds    r2, r4, r2
    adcs    r6, r5
    movs    r4, #0
    adcs    r7, r4                          // carry
    stm     r0!, {r2, r6}
    mov     r5, r12                         // b
    ldm     r5!, {r2, r6}                   // b[2] to b[3]
    lsrs    r4, r2, #16                     // b[2] >> 16
    muls    r4, r3, r4                      // b[2] >> 16 * k
    uxth    r2, r2                          // b[2] & 65535
    muls    r2, r3, r2                      // b[2] & 65535 * k
    adds    r2, r2, r7
    lsrs    r7, r4, #16                     // carry
    lsls    r4, r4, #16
    mov     r12, r5                         // b
    lsrs    r5, r6, #16                     // b[3] >> 16
    muls    r5, r3, r5                      // b[3] >> 16 * k
    uxth    r6, r6                          // b[3] & 65535
    muls    r6, r3, r6                      // b[3] & 65535 * k
    adds    r6, r6, r7
    lsrs    r7, r5, #16                     // carry
    lsls    r5, r5, #16
    adds    r4, r2, r4
    adcs    r6, r5
    movs    r2, #0
    adcs    r7, r2                          // carry
    ldm     r1!, {r2, r5}                   // a[2] to a[3]
    adds    r2, r4, r2
    adcs    r6, r5
    movs    r4, #0
    adcs    r7, r4                          // carry
    stm     r0!, {r2, r6}
    mov     r5, r12                         // b
    ldm     r5!, {r2, r6}                   // b[4] to b[5]
    lsrs    r4, r2, #16                     // b[4] >> 16
    muls    r4, r3, r4                      // b[4] >> 16 * k
    uxth    r2, r2                          // b[4] & 65535
    muls    r2, r3, r2                      // b[4] & 65535 * k
    adds    r2, r2, r7
    lsrs    r7, r4, #16                     // carry
    lsls    r4, r4, #16
    mov     r12, r5                         // b
    lsrs    r5, r6, #16                     // b[5] >> 16
    muls    r5, r3, r5                      // b[5] >> 16 * k
    uxth    r6, r6                          // b[5] & 65535
    muls    r6, r3, r6                      // b[5] & 65535 * k
    adds    r6, r6, r7
    lsrs    r7, r5, #16                     // carry
    lsls    r5, r5, #16
    adds    r4, r2, r4
    adcs    r6, r5
    movs    r2, #0
    adcs    r7, r2                          // carry
    ldm     r1!, {r2, r5}                   // a[4] to a[5]
    adds    r2, r4, r2
    adcs    r6, r5
    movs    r5, #0
    adcs    r7, r5                          // carry
    stm     r0!, {r2, r6}
    mov     r4, r12                         // b
    ldm     r4, {r4}                        // b[6]
    lsrs    r2, r4, #16                     // b[6] >> 16
    muls    r2, r3, r2                      // b[6] >> 16 * k
    uxth    r4, r4                          // b[6] & 65535
    muls    r4, r3, r4                      // b[6] & 65535 * k
    adds    r3, r4, r7
    lsrs    r4, r2, #16                     // carry
    lsls    r2, r2, #16
    adds    r2, r3, r2
    adcs    r4, r5                          // carry
    ldm     r1, {r1}                        // a[6]
    adds    r3, r2, r1
    adcs    r4, r5                          // carry
    stm     r0!, {r3}
    mov     r1, r8                          // carry
    adds    r2, r4, r1                      // excess

    // Add the excess to the high half
    mov     r6, r0
    ldm     r6!, {r1, r3, r4, r7}           // out[7] to out[10]
    adds    r1, r1, r2
    adcs    r3, r5
    adcs    r4, r5
    adcs    r7, r5
    stm     r0!, {r1, r3, r4, r7}
    ldm     r6, {r1, r3, r6}                // out[11] to out[13]
    adcs    r1, r5
    adcs    r3, r5
    adcs    r6, r5
    stm     r0!, {r1, r3, r6}
    mov     r2, r5
    adcs    r2, r2                          // carry

    // If that wrapped, fold once more. The high half is then next to a multiple of 2^224, and moves
    // away from it, so only its first word changes
    subs    r0, #56                         // out
    mov     r6, r0
    ldm     r6!, {r1, r3, r4, r7}           // out[0] to out[3]
    adds    r1, r1, r2
    adcs    r3, r5
    adcs    r4, r5
    adcs    r7, r5
    stm     r0!, {r1, r3, r4, r7}
    ldm     r6, {r1, r3, r6}                // out[4] to out[6]
    adcs    r1, r5
    adcs    r3, r5
    adcs    r6, r5
    stm     r0!, {r1, r3, r6}
    adcs    r5, r5                          // carry
    ldr     r1, [r0, #0]                    // out[7]
    adds    r1, r1, r2
    adds    r3, r1, r5
    stm     r0!, {r3}
    bx      lr
END rung_448_m0_scale_add

/* out = the least a mod 2^448 - 2^224 - 1.
 * In: r0 = out, r1 = a. */
LOCAL_FUNCTION rung_448_m0_canonical

    // a + 2^224 + 1 overflows just if a >= p, and then leaves a - p
    ldm     r1!, {r2, r3, r4, r6}           // a[0] to a[3]
    movs    r7, #1
    adds    r2, r2, r7
    movs    r5, #0
    adcs    r3, r5
    adcs    r4, r5
    adcs    r6, r5
    mov     r12, r0                         // out
    stm     r0!, {r2, r3, r4, r6}
    ldm     r1!, {r2, r3, r6}               // a[4] to a[6]
    adcs    r2, r5
    adcs    r3, r5
    adcs    r6, r5
    stm     r0!, {r2, r3, r6}
    ldm     r1!, {r2, r3, r4, r6}           // a[7] to a[10]
    adcs    r2, r7
    adcs    r3, r5
    adcs    r4, r5
    adcs    r6, r5
    stm     r0!, {r2, r3, r4, r6}
    ldm     r1!, {r2, r3}                   // a[11] to a[13]
    ldm     r1, {r1}
    adcs    r2, r5
    adcs    r3, r5
    adcs    r1, r5
    stm     r0!, {r2, r3}
    stm     r0!, {r1}

    // Otherwise take it off again
    mov     r0, r5
    adcs    r0, r0                          // carry
    eors    r0, r7
    mov     r6, r12                         // out
    ldm     r6!, {r1, r2, r4, r7}           // out[0] to out[3]
    subs    r1, r1, r0
    sbcs    r2, r5
    sbcs    r4, r5
    sbcs    r7, r5
    mov     r3, r12                         // out
    stm     r3!, {r1, r2, r4, r7}
    ldm     r6!, {r1, r4, r7}               // out[4] to out[6]
    sbcs    r1, r5
    sbcs    r4, r5
    sbcs    r7, r5
    stm     r3!, {r1, r4, r7}
    ldm     r6!, {r1, r2, r4, r7}           // out[7] to out[10]
    sbcs    r1, r0
    sbcs    r2, r5
    sbcs    r4, r5
    sbcs    r7, r5
    stm     r3!, {r1, r2, r4, r7}
    ldm     r6, {r1, r4, r6}                // out[11] to out[13]
    sbcs    r1, r5
    sbcs    r4, r5
    sbcs    r6, r5
    stm     r3!, {r1, r4, r6}
    bx      lr
END rung_448_m0_canonical

/* void rung_448_fe_add(fe *out, const fe *a, const fe *b) */
FUNCTION rung_448_fe_add
    push    {r4-r7, lr}
    .cfi_def_cfa_offset 20
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r6, -12
    .cfi_offset r7, -8
    .cfi_offset lr, -4
    mov     r4, r8
    mov     r5, r10
    mov     r6, r11
    push    {r4-r6}
    .cfi_def_cfa_offset 32
    .cfi_offset r8, -32
    .cfi_offset r10, -28
    .cfi_offset r11, -24
    bl      rung_448_m0_add
    pop     {r4-r6}
    .cfi_def_cfa_offset 20
    mov     r8, r4
    mov     r10, r5
    mov     r11, r6
    .cfi_restore r8
    .cfi_restore r10
    .cfi_restore r11
    pop     {r4-r7, pc}
END rung_448_fe_add

/* void rung_448_fe_sub(fe *out, const fe *a, const fe *b) */
FUNCTION rung_448_fe_sub
    push    {r4-r7, lr}
    .cfi_def_cfa_offset 20
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r6, -12
    .cfi_offset r7, -8
    .cfi_offset lr, -4
    mov     r4, r8
    mov     r5, r10
    mov     r6, r11
    push    {r4-r6}
    .cfi_def_cfa_offset 32
    .cfi_offset r8, -32
    .cfi_offset r10, -28
    .cfi_offset r11, -24
    bl      rung_448_m0_sub
    pop     {r4-r6}
    .cfi_def_cfa_offset 20
    mov     r8, r4
    mov     r10, r5
    mov     r11, r6
    .cfi_restore r8
    .cfi_restore r10
    .cfi_restore r11
    pop     {r4-r7, pc}
END rung_448_fe_sub

/* void rung_448_fe_mul(fe *out, const fe *a, const fe *b) */
FUNCTION rung_448_fe_mul
    push    {r4-r7, lr}
    .cfi_def_cfa_offset 20
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r6, -12
    .cfi_offset r7, -8
    .cfi_offset lr, -4
    mov     r4, r8
    mov     r5, r10
    mov     r6, r11
    push    {r4-r6}
    .cfi_def_cfa_offset 32
    .cfi_offset r8, -32
    .cfi_offset r10, -28
    .cfi_offset r11, -24
    bl      rung_448_m0_mul
    pop     {r4-r6}
    .cfi_def_cfa_offset 20
    mov     r8, r4
    mov     r10, r5
    mov     r11, r6
    .cfi_restore r8
    .cfi_restore r10
    .cfi_restore r11
    pop     {r4-r7, pc}
END rung_448_fe_mul

/* void rung_448_fe_canonical(fe *out, const fe *a) */
FUNCTION rung_448_fe_canonical
    push    {r4-r7, lr}
    .cfi_def_cfa_offset 20
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r6, -12
    .cfi_offset r7, -8
    .cfi_offset lr, -4
    mov     r4, r8
    mov     r5, r10
    mov     r6, r11
    push    {r4-r6}
    .cfi_def_cfa_offset 32
    .cfi_offset r8, -32
    .cfi_offset r10, -28
    .cfi_offset r11, -24
    bl      rung_448_m0_canonical
    pop     {r4-r6}
    .cfi_def_cfa_offset 20
    mov     r8, r4
    mov     r10, r5
    mov     r11, r6
    .cfi_restore r8
    .cfi_restore r10
    .cfi_restore r11
    pop     {r4-r7, pc}
END rung_448_fe_canonical

/* void rung_448_fe_mul_small(fe *out, const fe *a, uint32_t small) */
FUNCTION rung_448_fe_mul_small
    push    {r4-r7, lr}
    .cfi_def_cfa_offset 20
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r6, -12
    .cfi_offset r7, -8
    .cfi_offset lr, -4
    mov     r4, r8
    mov     r5, r10
    mov     r6, r11
    push    {r4-r6}
    .cfi_def_cfa_offset 32
    .cfi_offset r8, -32
    .cfi_offset r10, -28
    .cfi_offset r11, -24
    sub     sp, #56
    .cfi_def_cfa_offset 88
    mov     r5, sp
    movs    r3, #0
    stm     r5!, {r2, r3}
    movs    r2, #0
    stm     r5!, {r2, r3}
    stm     r5!, {r2, r3}
    stm     r5!, {r2, r3}
    stm     r5!, {r2, r3}
    stm     r5!, {r2, r3}
    stm     r5!, {r2, r3}
    mov     r2, sp                          // small, as an element
    bl      rung_448_m0_mul
    add     sp, #56
    .cfi_def_cfa_offset 32
    pop     {r4-r6}
    .cfi_def_cfa_offset 20
    mov     r8, r4
    mov     r10, r5
    mov     r11, r6
    .cfi_restore r8
    .cfi_restore r10
    .cfi_restore r11
    pop     {r4-r7, pc}
END rung_448_fe_mul_small

#ifdef RUNG_SMALL
/* void rung_448_fe_square(fe *out, const fe *a, uint32_t times) */
FUNCTION rung_448_fe_square
    push    {r4-r7, lr}
    .cfi_def_cfa_offset 20
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r6, -12
    .cfi_offset r7, -8
    .cfi_offset lr, -4
    mov     r4, r8
    mov     r5, r10
    mov     r6, r11
    push    {r4-r6}
    .cfi_def_cfa_offset 32
    .cfi_offset r8, -32
    .cfi_offset r10, -28
    .cfi_offset r11, -24
    sub     sp, #8
    .cfi_def_cfa_offset 40
    str     r0, [sp, #0]                    // out
1:
    str     r2, [sp, #4]                    // times
    mov     r2, r1
    bl      rung_448_m0_mul
    ldr     r0, [sp, #0]
    mov     r1, r0
    ldr     r2, [sp, #4]
    subs    r2, #1
    bne     1b
    add     sp, #8
    .cfi_def_cfa_offset 32
    pop     {r4-r6}
    .cfi_def_cfa_offset 20
    mov     r8, r4
    mov     r10, r5
    mov     r11, r6
    .cfi_restore r8
    .cfi_restore r10
    .cfi_restore r11
    pop     {r4-r7, pc}
END rung_448_fe_square
#else
/* void rung_448_fe_square(fe *out, const fe *a, uint32_t times) */
FUNCTION rung_448_fe_square
    push    {r4-r7, lr}
    .cfi_def_cfa_offset 20
    .cfi_offset r4, -20
    .cfi_offset r5, -16
    .cfi_offset r6, -12
    .cfi_offset r7, -8
    .cfi_offset lr, -4
    mov     r4, r8
    mov     r5, r10
    mov     r6, r11
    push    {r4-r6}
    .cfi_def_cfa_offset 32
    .cfi_offset r8, -32
    .cfi_offset r10, -28
    .cfi_offset r11, -24
    sub     sp, #8
    .cfi_def_cfa_offset 40
    str     r0, [sp, #0]                    // out
1:
    str     r2, [sp, #4]                    // times
    bl      rung_448_m0_square
    ldr     r0, [sp, #0]
    mov     r1, r0
    ldr     r2, [sp, #4]
    subs    r2, #1
    bne     1b
    add     sp, #8
    .cfi_def_cfa_offset 32
    pop     {r4-r6}
    .cfi_def_cfa_offset 20
    mov     r8, r4
    mov     r10, r5
    mov     r11, r6
    .cfi_restore r8
    .cfi_restore r10
    .cfi_restore r11
    pop     {r4-r7, pc}
END rung_448_fe_square
#endif
