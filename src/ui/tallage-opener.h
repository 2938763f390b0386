/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-document.h"

/* Opens one file as a document, and asks the player whatever that takes. "opening" is emitted
 * before the library's file is read or replaced, when the open document has to go. "finished"
 * follows, with the new document or NULL. */

#define TALLAGE_TYPE_OPENER (tallage_opener_get_type ())
G_DECLARE_FINAL_TYPE (TallageOpener, tallage_opener, TALLAGE, OPENER, GObject)

TallageOpener *tallage_opener_new (GtkWidget *window, TallageLibrary *library, GFile *file);
void tallage_opener_run (TallageOpener *self);
