/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-catalog.h"
#include "tallage-dialog.h"

/* Shows the versions of one game, so that the user can keep one. */

#define TALLAGE_TYPE_VERSIONS_DIALOG (tallage_versions_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TallageVersionsDialog,
                      tallage_versions_dialog,
                      TALLAGE,
                      VERSIONS_DIALOG,
                      TallageDialog)

void tallage_versions_dialog_present (TallageCatalog *catalog,
                                      TallageSummary *summary,
                                      GtkWidget *parent);
