/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-person-row.h"

#include "tallage-figure-icon.h"
#include "tallage-row.h"

AdwActionRow *
tallage_person_row_new (TallagePeople *people, TallagePerson *person, const char *subtitle)
{
  g_autofree char *name = tallage_people_dup_name (people, person);
  AdwActionRow *row = tallage_row_new (name, subtitle);

  adw_action_row_add_prefix (row,
                             tallage_figure_icon_new (tallage_person_get_color (person), 0, 28));
  return row;
}

void
tallage_person_row_add_arrow (AdwActionRow *row)
{
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
}
