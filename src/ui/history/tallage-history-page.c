/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-history-page.h"

GtkWidget *
tallage_history_page_new (TallageCatalog *catalog, TallageRuleBook *rule_book)
{
  return adw_bin_new ();
}
