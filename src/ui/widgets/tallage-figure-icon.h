/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-player.h"

/* A player's figure, "size" pixels wide, in their "color" and with their "number" unless it is 0.
 * Screen readers skip it, since a name always stands beside it. */

#define TALLAGE_TYPE_FIGURE_ICON (tallage_figure_icon_get_type ())
G_DECLARE_FINAL_TYPE (TallageFigureIcon, tallage_figure_icon, TALLAGE, FIGURE_ICON, GtkWidget)

GtkWidget *tallage_figure_icon_new (TallageColor color, guint number, int size);
GtkWidget *tallage_figure_icon_new_for_player (TallagePlayer *player, int size);

/* Follows @player from now on. Call it once. */
void tallage_figure_icon_bind (TallageFigureIcon *self, TallagePlayer *player);
