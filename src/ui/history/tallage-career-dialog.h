/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-career.h"
#include "tallage-dialog.h"

/* One player's statistics: the figures, points by category, form and head to head. */

#define TALLAGE_TYPE_CAREER_DIALOG (tallage_career_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TallageCareerDialog,
                      tallage_career_dialog,
                      TALLAGE,
                      CAREER_DIALOG,
                      TallageDialog)

void tallage_career_dialog_present (TallageCatalog *catalog,
                                    const TallageCareer *career,
                                    GtkWidget *parent);
