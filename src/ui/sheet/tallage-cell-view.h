/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-sheet-cursor.h"

/* A player's points in a row of the sheet and their total so far, or what is being typed there. A
 * click activates "sheet.go-to" with its row and seat. */

#define TALLAGE_TYPE_CELL_VIEW (tallage_cell_view_get_type ())
G_DECLARE_FINAL_TYPE (TallageCellView, tallage_cell_view, TALLAGE, CELL_VIEW, GtkBox)

/* @title is the row's. */
void tallage_cell_view_show (TallageCellView *self,
                             TallageSheetCursor *cursor,
                             guint row,
                             guint seat,
                             const char *title);
