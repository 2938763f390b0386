/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-store-error.h"

G_DEFINE_QUARK (tallage - store - error - quark, tallage_store_error)
