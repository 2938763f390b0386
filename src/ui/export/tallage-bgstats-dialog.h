/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-dialog.h"
#include "tallage-game.h"

/* A game's BG Stats link as a QR code for a phone, and for copying. */

#define TALLAGE_TYPE_BGSTATS_DIALOG (tallage_bgstats_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TallageBgstatsDialog,
                      tallage_bgstats_dialog,
                      TALLAGE,
                      BGSTATS_DIALOG,
                      TallageDialog)

void tallage_bgstats_dialog_present (GtkWidget *parent, TallageGame *game);
