/* Everything that exists once per curve, each layer after the ones it stands on. */
#include "curve.h"

#include "../field/field.c"
#include "../scalar/scalar.c"
#include "../edwards/edwards.c"
#include "../xdh/xdh.c"
#include "../xdh/public_key.c"
#include "../eddsa/eddsa.c"
#include "../hardened/hardened.c"
