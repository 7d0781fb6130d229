/* The UMAAL back end. An element mod 2^448 - 2^224 - 1 has a spare limb, which is at most 31. */
#define C25519_SPARE_LIMBS 0
#define C448_SPARE_LIMBS 1

#define FUSED_LADDER 1
#define FUSED_LADDER_STEP 1
#ifdef RUNG_SMALL
#define FUSED_EDWARDS 0
#else
#define FUSED_EDWARDS 1
#endif
