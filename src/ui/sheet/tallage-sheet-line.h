/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* One line across the sheet: a title, then cells of one width. The columns depend only on the
 * line's width and the number of cells, so that all lines agree. */

#define TALLAGE_TYPE_SHEET_LINE (tallage_sheet_line_get_type ())
G_DECLARE_FINAL_TYPE (TallageSheetLine, tallage_sheet_line, TALLAGE, SHEET_LINE, GtkWidget)

/* @short_title stands in where there is no room. */
void tallage_sheet_line_set_title (TallageSheetLine *self,
                                   const char *title,
                                   const char *short_title);

/* Makes or drops widgets of @type until there are @n_cells. */
void tallage_sheet_line_set_cells (TallageSheetLine *self, GType type, guint n_cells);
gpointer tallage_sheet_line_get_cell (TallageSheetLine *self, guint index);
