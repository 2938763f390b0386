/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-ruleset.h"

/* The switch for one box, with what it changes and adds, or why it cannot be chosen. */

#define TALLAGE_TYPE_BOX_ROW (tallage_box_row_get_type ())
G_DECLARE_FINAL_TYPE (TallageBoxRow, tallage_box_row, TALLAGE, BOX_ROW, AdwActionRow)

GtkWidget *tallage_box_row_new (const TallageBox *box, TallageRuleset *rules);
