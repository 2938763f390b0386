/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-game.h"

/* One player in the table view: figure, name, place, time and total. Pressing it selects them. */

#define TALLAGE_TYPE_TABLE_SEAT (tallage_table_seat_get_type ())
G_DECLARE_FINAL_TYPE (TallageTableSeat, tallage_table_seat, TALLAGE, TABLE_SEAT, GtkButton)

GtkWidget *tallage_table_seat_new (TallagePlayer *player);
void tallage_table_seat_update (TallageTableSeat *self, TallageGame *game, TallagePlayer *selected);
TallagePlayer *tallage_table_seat_get_player (TallageTableSeat *self);
