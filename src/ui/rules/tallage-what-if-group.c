/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-what-if-group.h"

#include <glib/gi18n.h>

#include "tallage-descendant.h"
#include "tallage-label.h"
#include "tallage-row.h"
#include "tallage-what-if.h"

struct _TallageWhatIfGroup
{
  AdwPreferencesGroup parent_instance;

  GtkListBox *list;
  TallageGame *game;
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (TallageWhatIfGroup, tallage_what_if_group, ADW_TYPE_PREFERENCES_GROUP)

static void
update (TallageWhatIfGroup *self)
{
  g_autoptr (GArray) found = NULL;

  if (!self->is_stale)
    return;

  self->is_stale = FALSE;
  found = tallage_what_if_find (self->game);
  tallage_remove_children (GTK_WIDGET (self->list));
  for (guint i = 0; i < found->len; i++)
    {
      g_autofree char *sentence = tallage_what_if_dup_sentence (
        &g_array_index (found, TallageWhatIf, i), tallage_game_get_setup (self->game));

      gtk_list_box_append (self->list, GTK_WIDGET (tallage_row_new (sentence, NULL)));
    }

  if (found->len == 0)
    gtk_list_box_append (self->list,
                         GTK_WIDGET (tallage_row_new (
                           _ ("No single change of a rule would change the winner"), NULL)));
}

static void
changed_cb (TallageWhatIfGroup *self)
{
  self->is_stale = TRUE;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update (self);
}

static void
tallage_what_if_group_finalize (GObject *object)
{
  TallageWhatIfGroup *self = TALLAGE_WHAT_IF_GROUP (object);

  g_clear_object (&self->game);

  G_OBJECT_CLASS (tallage_what_if_group_parent_class)->finalize (object);
}

static void
tallage_what_if_group_class_init (TallageWhatIfGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tallage_what_if_group_finalize;
}

static void
tallage_what_if_group_init (TallageWhatIfGroup *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  tallage_set_accessible_name (self->list, _ ("What If?"));
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), _ ("What If?"));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->list));
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
}

AdwPreferencesGroup *
tallage_what_if_group_new (TallageGame *game)
{
  TallageWhatIfGroup *self = g_object_new (TALLAGE_TYPE_WHAT_IF_GROUP, NULL);

  self->game = g_object_ref (game);
  self->is_stale = TRUE;
  g_signal_connect_object (game, "items-changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "table-changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  return ADW_PREFERENCES_GROUP (self);
}
