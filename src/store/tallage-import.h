/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-library.h"

/* Copying a game into the library. */

typedef enum
{
  TALLAGE_IMPORT_ASK, /* fails with TALLAGE_STORE_ERROR_DIVERGED if there is a choice to make */
  TALLAGE_IMPORT_KEEP_LIBRARY,
  TALLAGE_IMPORT_KEEP_OUTSIDE,
  TALLAGE_IMPORT_KEEP_BOTH,
} TallageImportChoice;

/* The library's file for @file, which is copied in if it is from outside and new. */
GFile *tallage_import (TallageLibrary *library,
                       GFile *file,
                       TallageImportChoice choice,
                       GPtrArray *warnings,
                       GError **error);
