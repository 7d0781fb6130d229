/* The ARMv6-M back end: no spare limb. The small profile takes its formulas from C. */
#define C25519_SPARE_LIMBS 0
#define C448_SPARE_LIMBS 0

#ifdef RUNG_SMALL
#define FUSED_LADDER 0
#define FUSED_LADDER_STEP 0
#define FUSED_EDWARDS 0
#else
#define FUSED_LADDER 1
#define FUSED_LADDER_STEP 1
#define FUSED_EDWARDS 1
#endif
