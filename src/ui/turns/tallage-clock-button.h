/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-game.h"

/* The running time with a pause button. It opens to each player's time and the chess clock's
 * minutes, and hides itself while the clock is off. */

#define TALLAGE_TYPE_CLOCK_BUTTON (tallage_clock_button_get_type ())
G_DECLARE_FINAL_TYPE (TallageClockButton, tallage_clock_button, TALLAGE, CLOCK_BUTTON, GtkBox)

GtkWidget *tallage_clock_button_new (TallageGame *game);
