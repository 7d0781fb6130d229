/* The ARMv6-M back end: no spare limb, and no fused formula. */
#define C25519_SPARE_LIMBS 0
#define C448_SPARE_LIMBS 0

#define FUSED_LADDER 0
#define FUSED_LADDER_STEP 0
#define FUSED_EDWARDS 0
