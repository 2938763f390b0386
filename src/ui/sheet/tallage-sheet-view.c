/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-sheet-view.h"

GtkWidget *
tallage_sheet_view_new (TallageGame *game)
{
  return adw_bin_new ();
}
