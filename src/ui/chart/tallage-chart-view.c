/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-chart-view.h"

GtkWidget *
tallage_chart_view_new (TallageGame *game)
{
  return adw_bin_new ();
}
