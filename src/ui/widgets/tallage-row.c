/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-row.h"

#include "tallage-label.h"

AdwActionRow *
tallage_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle != NULL ? subtitle : "");
  return row;
}

GtkWidget *
tallage_row_add_switch (AdwActionRow *row)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

  adw_action_row_add_suffix (row, toggle);
  adw_action_row_set_activatable_widget (row, toggle);
  tallage_set_accessible_name (toggle, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
  return toggle;
}

void
tallage_row_add_arrow (AdwActionRow *row)
{
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
}
