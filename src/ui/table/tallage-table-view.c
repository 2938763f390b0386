/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-table-view.h"

GtkWidget *
tallage_table_view_new (TallageGame *game, GtkSingleSelection *selected_player)
{
  return adw_bin_new ();
}
