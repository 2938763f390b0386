/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-store-error.h"

G_DEFINE_QUARK (TallageStoreError, tallage_store_error)
