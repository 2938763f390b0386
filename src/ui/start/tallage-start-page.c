/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-start-page.h"

GtkWidget *
tallage_start_page_new (TallageCatalog *catalog)
{
  return adw_bin_new ();
}
