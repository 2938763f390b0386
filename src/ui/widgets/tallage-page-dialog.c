/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-page-dialog.h"

#include "tallage-dialog.h"

void
tallage_page_dialog_present (GtkWidget *parent, const char *title, AdwPreferencesPage *page)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *header_bar = adw_header_bar_new ();

  gtk_widget_add_css_class (header_bar, "flat");
  gtk_box_append (GTK_BOX (box), header_bar);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", page, "vexpand", TRUE, NULL));
  tallage_dialog_present (g_object_new (TALLAGE_TYPE_DIALOG, "title", title, "child", box,
                                        "content-width", 660, "content-height", 680, NULL),
                          parent);
}
