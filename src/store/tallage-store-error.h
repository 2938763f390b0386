/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Why a file cannot be read or written. The messages are for players. */

#define TALLAGE_STORE_ERROR (tallage_store_error_quark ())

typedef enum
{
  TALLAGE_STORE_ERROR_INVALID,
  TALLAGE_STORE_ERROR_LIMIT,
  TALLAGE_STORE_ERROR_NEWER_VERSION,
  TALLAGE_STORE_ERROR_DIVERGED, /* an outside file has changed since it was copied in */
} TallageStoreError;

GQuark tallage_store_error_quark (void);
