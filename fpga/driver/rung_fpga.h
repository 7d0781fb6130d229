/* The driver for Rung's FPGA core. It needs only this header, rung_fpga.c and <rung/common.h>.
 *
 * Byte buffers have any alignment and the RFCs' byte order, and an output may overlap any input.
 * After a failure the output is all zero. Each call polls until the core is done, and clears it
 * before returning. Let one call at a time use a core. */
#ifndef RUNG_FPGA_H
#define RUNG_FPGA_H

#include <rung/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/* These values never change. */
#define RUNG_ERR_FPGA_ABSENT (-64)      /* no core there, or another major version of it */
#define RUNG_ERR_FPGA_UNSUPPORTED (-65) /* the core's configuration lacks this operation */
#define RUNG_ERR_FPGA_TIMEOUT (-66)     /* the core was still busy after `max_polls` reads */
#define RUNG_ERR_FPGA_DISTURBED (-67)   /* it refused a write, or was reset or cleared meanwhile */

/* A read takes 3 cycles or more, so this is ample for any command. */
#define RUNG_FPGA_DEFAULT_POLLS 1000000u

/* Zero-initialise this, then set `base`, or both `read` and `write`. */
typedef struct {
  volatile uint32_t *base;                          /* the registers, if they are memory-mapped */
  uint32_t (*read)(void *context, uint32_t offset); /* or else these; offsets are in bytes */
  void (*write)(void *context, uint32_t offset, uint32_t value);
  void *context;
  uint32_t max_polls; /* the time-out, in reads of the status; 0 is RUNG_FPGA_DEFAULT_POLLS */
  /* If set, calls with a secret use random coordinates. Returns 0 on success. */
  int (*random)(void *context, uint8_t *out, size_t length);
  void *random_context;
} rung_fpga;

/* RFC 7748. Takes every peer value. An all-zero result is RUNG_ERR_SMALL_ORDER. */
RUNG_MUST_CHECK int rung_fpga_x25519(uint8_t shared[32], const uint8_t secret_key[32],
                                     const uint8_t peer_key[32], const rung_fpga *core);
RUNG_MUST_CHECK int rung_fpga_x448(uint8_t shared[56], const uint8_t secret_key[56],
                                   const uint8_t peer_key[56], const rung_fpga *core);

/* product = scalar * point on Ed25519, in constant time. A point is its affine x, then its y.
 * The scalar is not clamped. Errors: a scalar of 2^255 or more is RUNG_ERR_NON_CANONICAL_SCALAR,
 * a coordinate of 2^255 or more is RUNG_ERR_NON_CANONICAL_POINT, and a point off the curve is
 * RUNG_ERR_NOT_ON_CURVE. */
RUNG_MUST_CHECK int rung_fpga_ed25519_multiply_secret(uint8_t product[64], const uint8_t scalar[32],
                                                      const uint8_t point[64],
                                                      const rung_fpga *core);

/* The same product, sooner. NEVER FOR A SECRET: the time and the power reveal the scalar. */
RUNG_MUST_CHECK int rung_fpga_ed25519_multiply_public_binary(uint8_t product[64],
                                                             const uint8_t public_scalar[32],
                                                             const uint8_t point[64],
                                                             const rung_fpga *core);
RUNG_MUST_CHECK int rung_fpga_ed25519_multiply_public_naf(uint8_t product[64],
                                                          const uint8_t public_scalar[32],
                                                          const uint8_t point[64],
                                                          const rung_fpga *core);

#ifdef __cplusplus
}
#endif
#endif
