/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-removal-toast.h"

#include "tallage-toast.h"

void
tallage_removal_toast_show (GtkWidget *widget,
                            TallageRemoval *removal,
                            const char *text,
                            const GError *error)
{
  if (removal != NULL)
    tallage_toast_show_undo (widget, text, (TallageUndoFunc) tallage_removal_undo, removal,
                             (GDestroyNotify) tallage_removal_free);
  else
    tallage_toast_show (widget, error->message);
}
