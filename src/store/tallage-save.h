/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-library.h"
#include "tallage-undo-file.h"

/* One save of a game in the library. It touches nothing but files, so any thread can run it. */

typedef enum
{
  TALLAGE_SAVE_FAILED,
  TALLAGE_SAVE_NEEDLESS, /* nothing has changed, here or outside */
  TALLAGE_SAVE_WRITTEN,
  TALLAGE_SAVE_RECREATED, /* the file had been removed from outside */
  TALLAGE_SAVE_CONFLICT,  /* the file has been changed from outside, and was left alone */
} TallageSaveOutcome;

/* @previous is what @file is believed to hold, or NULL if it should not exist. With the same
 * snapshot as @next, this only makes sure of that. */
TallageSaveOutcome tallage_save (TallageLibrary *library,
                                 GFile *file,
                                 const TallageSnapshot *previous,
                                 const TallageSnapshot *next,
                                 GError **error);
