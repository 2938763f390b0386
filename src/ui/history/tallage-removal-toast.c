/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-removal-toast.h"

#include <glib/gi18n.h>

#include "tallage-toast.h"

#define REMOVAL_KEY "tallage-removal"

static void
undo_cb (AdwToast *toast, GtkWidget *window)
{
  g_autoptr (GError) error = NULL;

  if (!tallage_removal_undo (g_object_get_data (G_OBJECT (toast), REMOVAL_KEY), &error))
    tallage_toast_show (window, error->message);
}

void
tallage_removal_toast_show (GtkWidget *widget,
                            TallageRemoval *removal,
                            const char *text,
                            const GError *error)
{
  AdwToast *toast = tallage_toast_new (removal != NULL ? text : error->message);

  if (removal != NULL)
    {
      g_object_set_data_full (G_OBJECT (toast), REMOVAL_KEY, removal,
                              (GDestroyNotify) tallage_removal_free);
      adw_toast_set_button_label (toast, _ ("Undo"));
      adw_toast_set_timeout (toast, 0);
      g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undo_cb),
                               gtk_widget_get_root (widget), 0);
    }

  tallage_toast_add (widget, toast);
}
