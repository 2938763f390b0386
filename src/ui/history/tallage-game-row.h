/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-catalog.h"

/* One game in a list: its outcome, scores, date and boxes, or why it cannot be read. It follows
 * changes of names. */

#define TALLAGE_TYPE_GAME_ROW (tallage_game_row_get_type ())
G_DECLARE_FINAL_TYPE (TallageGameRow, tallage_game_row, TALLAGE, GAME_ROW, GtkBox)

/* With @has_controls it offers to delete the game and to choose between its versions. */
TallageGameRow *tallage_game_row_new (TallageCatalog *catalog, gboolean has_controls);

/* @summary may be NULL. */
void tallage_game_row_set_summary (TallageGameRow *self, TallageSummary *summary);

/* A row for a list box that shows @summary and opens it. */
GtkWidget *tallage_game_row_new_for_list (TallageCatalog *catalog, TallageSummary *summary);
