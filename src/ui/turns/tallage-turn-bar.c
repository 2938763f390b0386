/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-turn-bar.h"

GtkWidget *
tallage_turn_bar_new (TallageGame *game)
{
  return adw_bin_new ();
}
