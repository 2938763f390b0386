/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-library.h"

/* An open game of the library, which saves itself and its undo history after every change, off the
 * main thread. It is flushed when it is disposed.
 *
 * "problem" is a string property: why saving fails, or NULL. Meanwhile it keeps trying.
 * "notice" is a signal with a sentence for the player, such as that the file was changed from
 * outside. "saved" follows each finished save. */

#define TALLAGE_TYPE_DOCUMENT (tallage_document_get_type ())
G_DECLARE_FINAL_TYPE (TallageDocument, tallage_document, TALLAGE, DOCUMENT, GObject)

/* Adds @game, which has an id, to the library. */
TallageDocument *tallage_document_new (TallageLibrary *library, TallageGame *game);

/* @file is in the library. */
TallageDocument *tallage_document_open (TallageLibrary *library,
                                        GFile *file,
                                        GPtrArray *warnings,
                                        GError **error);

TallageGame *tallage_document_get_game (TallageDocument *self);

/* It is another one after the file has been changed from outside. */
GFile *tallage_document_get_file (TallageDocument *self);
const char *tallage_document_get_problem (TallageDocument *self);

/* Waits for the pending save, and tries a failed one again. */
gboolean tallage_document_flush (TallageDocument *self, GError **error);
