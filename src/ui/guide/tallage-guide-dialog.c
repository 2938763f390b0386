/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-guide-dialog.h"

void
tallage_guide_dialog_present (GtkWidget *parent, TallageRuleset *rules, const TallageKind *kind)
{
}
