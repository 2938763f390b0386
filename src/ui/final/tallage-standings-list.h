/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-game.h"

/* A card with a line for each player and their total. It follows the game's players. */
GtkWidget *tallage_standings_list_new (TallageGame *game);
