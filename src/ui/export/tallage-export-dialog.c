/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-export-dialog.h"

void
tallage_export_dialog_present (GtkWidget *parent, TallageGame *game)
{
}
