/* Rung: X25519, X448, Ed25519 and Ed448 for Arm Cortex-M. SPDX-License-Identifier: Apache-2.0 */
#ifndef RUNG_RUNG_H
#define RUNG_RUNG_H

#include "common.h"
#include "ed25519.h"
#include "ed448.h"
#include "sha512.h"
#include "shake256.h"
#include "x25519.h"
#include "x448.h"

#endif
