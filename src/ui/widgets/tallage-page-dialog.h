/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Shows a preferences page as a dialog of its own. */
void tallage_page_dialog_present (GtkWidget *parent, const char *title, AdwPreferencesPage *page);
