/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-catalog.h"

/* New Game, the unfinished games to resume and the way to past ones. It shows at once, and the
 * games follow when the catalog has been read. */

#define TALLAGE_TYPE_START_PAGE (tallage_start_page_get_type ())
G_DECLARE_FINAL_TYPE (TallageStartPage, tallage_start_page, TALLAGE, START_PAGE, AdwBin)

GtkWidget *tallage_start_page_new (TallageCatalog *catalog);
