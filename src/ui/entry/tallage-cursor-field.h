/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-number-cursor.h"
#include "tallage-slot.h"

/* The field for one of a draft's numbers. It has the focus while the cursor is on that number, and
 * brings the cursor when it is clicked. */

#define TALLAGE_TYPE_CURSOR_FIELD (tallage_cursor_field_get_type ())
G_DECLARE_FINAL_TYPE (TallageCursorField, tallage_cursor_field, TALLAGE, CURSOR_FIELD, AdwBin)

/* @pad_slot, if any, is turned to @player whenever the cursor arrives. */
GtkWidget *tallage_cursor_field_new (TallageDraft *draft,
                                     TallageNumberCursor *cursor,
                                     const TallageFact *fact,
                                     TallagePlayerId player,
                                     TallageSlot *pad_slot);

/* The field under @widget that the cursor is on, or NULL. */
GtkWidget *tallage_cursor_field_find_current (GtkWidget *widget);
