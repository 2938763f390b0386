/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-game.h"

/* Asks for a printer and prints the pages of the PDF export. Canceling is not an error. */
gboolean tallage_print_game (GtkWindow *window, TallageGame *game, GError **error);
