/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-track-view.h"

GtkWidget *
tallage_track_view_new (TallageGame *game)
{
  return adw_bin_new ();
}
