/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-game.h"

/* Every total in a line or two, with what the last change of rules did to it. */

#define TALLAGE_TYPE_STANDINGS_STRIP (tallage_standings_strip_get_type ())
G_DECLARE_FINAL_TYPE (TallageStandingsStrip,
                      tallage_standings_strip,
                      TALLAGE,
                      STANDINGS_STRIP,
                      GtkBox)

GtkWidget *tallage_standings_strip_new (TallageGame *game);
