/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-dialog.h"
#include "tallage-game.h"

/* The dialog for a game's title and note. */

#define TALLAGE_TYPE_DETAILS_DIALOG (tallage_details_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TallageDetailsDialog,
                      tallage_details_dialog,
                      TALLAGE,
                      DETAILS_DIALOG,
                      TallageDialog)

void tallage_details_dialog_present (GtkWidget *parent, TallageGame *game);
