/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-game.h"

/* The head of a player's column on the sheet: figure, name and total. */

#define TALLAGE_TYPE_SHEET_HEADING (tallage_sheet_heading_get_type ())
G_DECLARE_FINAL_TYPE (TallageSheetHeading, tallage_sheet_heading, TALLAGE, SHEET_HEADING, GtkBox)

void tallage_sheet_heading_show (TallageSheetHeading *self, TallageGame *game, guint seat);
