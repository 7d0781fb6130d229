/* Ed25519 and Ed448 (RFC 8032). */
#include "../declassify.h"
#include "../wipe/wipe.h"

#define SIGNATURE_BYTES (POINT_BYTES + POINT_BYTES)

#include "hashing.c"
#include "sign.c"
#include "equation.c"
#include "verify.c"
