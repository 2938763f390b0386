/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-versions-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "tallage-game-row.h"
#include "tallage-removal-toast.h"

struct _TallageVersionsDialog
{
  TallageDialog parent_instance;

  TallageCatalog *catalog;
  GPtrArray *versions;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (TallageVersionsDialog, tallage_versions_dialog, TALLAGE_TYPE_DIALOG)

static void
keep_action (GtkWidget *widget, const char *name, GVariant *index)
{
  TallageVersionsDialog *self = TALLAGE_VERSIONS_DIALOG (widget);
  g_autoptr (GError) error = NULL;
  TallageRemoval *removal = tallage_removal_keep_version (
    self->catalog, self->versions->pdata[g_variant_get_uint32 (index)], &error);

  tallage_removal_toast_show (widget, removal, _ ("Other version deleted"), error);
  tallage_dialog_close (TALLAGE_DIALOG (self));
}

static void
add_version (TallageVersionsDialog *self, TallageSummary *summary)
{
  TallageGameRow *game = tallage_game_row_new (self->catalog, FALSE);
  GtkWidget *button = gtk_button_new_with_label (_ ("Keep"));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", self->versions->len);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "versions.keep");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);

  tallage_game_row_set_summary (game, summary);
  gtk_box_append (GTK_BOX (game), button);
  gtk_list_box_append (self->list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", game,
                                                 "activatable", FALSE, "focusable", FALSE, NULL));
  g_ptr_array_add (self->versions, g_object_ref (summary));
}

static void
tallage_versions_dialog_dispose (GObject *object)
{
  TallageVersionsDialog *self = TALLAGE_VERSIONS_DIALOG (object);

  g_clear_pointer (&self->versions, g_ptr_array_unref);
  g_clear_object (&self->catalog);

  G_OBJECT_CLASS (tallage_versions_dialog_parent_class)->dispose (object);
}

static void
tallage_versions_dialog_class_init (TallageVersionsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tallage_versions_dialog_dispose;

  gtk_widget_class_install_action (widget_class, "versions.keep", "u", keep_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/history/tallage-versions-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TallageVersionsDialog, list);
}

static void
tallage_versions_dialog_init (TallageVersionsDialog *self)
{
  self->versions = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tallage_versions_dialog_present (TallageCatalog *catalog,
                                 TallageSummary *summary,
                                 GtkWidget *parent)
{
  TallageVersionsDialog *self = g_object_new (TALLAGE_TYPE_VERSIONS_DIALOG, NULL);
  GPtrArray *versions = tallage_catalog_get_versions (catalog, summary);

  self->catalog = g_object_ref (catalog);
  for (guint i = 0; versions != NULL && i < versions->len; i++)
    add_version (self, versions->pdata[i]);

  tallage_dialog_present (TALLAGE_DIALOG (self), parent);
}
