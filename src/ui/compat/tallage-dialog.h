/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A dialog inside the window: AdwDialog where there is one, else a sheet in the window's overlay.
 * Either way it has the properties "title", "child", "content-width" and "content-height" and the
 * signal "closed", and a header bar in it shows its title and a close button. Closing destroys it.
 */

#define TALLAGE_TYPE_DIALOG (tallage_dialog_get_type ())

#if ADW_CHECK_VERSION(1, 5, 0)
G_DECLARE_DERIVABLE_TYPE (TallageDialog, tallage_dialog, TALLAGE, DIALOG, AdwDialog)

struct _TallageDialogClass
{
  AdwDialogClass parent_class;
};
#else
G_DECLARE_DERIVABLE_TYPE (TallageDialog, tallage_dialog, TALLAGE, DIALOG, GtkWidget)

struct _TallageDialogClass
{
  GtkWidgetClass parent_class;
};
#endif

/* The content of @parent's window must be a GtkOverlay. */
void tallage_dialog_present (TallageDialog *self, GtkWidget *parent);
void tallage_dialog_close (TallageDialog *self);

/* Holds even if the dialog is not on screen yet. */
void tallage_dialog_set_focus (TallageDialog *self, GtkWidget *focus);

/* Keeps the dialog at its child's natural size, also when that changes. */
void tallage_dialog_follow_content (TallageDialog *self);
