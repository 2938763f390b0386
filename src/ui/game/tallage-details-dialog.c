/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-details-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "tallage-alert.h"
#include "tallage-text.h"

struct _TallageDetailsDialog
{
  TallageDialog parent_instance;

  GtkEditable *title_row;
  GtkEditable *note_row;

  TallageGame *game;
};

G_DEFINE_FINAL_TYPE (TallageDetailsDialog, tallage_details_dialog, TALLAGE_TYPE_DIALOG)

static void
save_cb (TallageDetailsDialog *self)
{
  g_autoptr (TallageSetup) setup = tallage_setup_copy (tallage_game_get_setup (self->game));
  g_autoptr (GError) error = NULL;

  tallage_text_replace (&setup->title, gtk_editable_get_text (self->title_row));
  tallage_text_replace (&setup->note, gtk_editable_get_text (self->note_row));

  if (tallage_game_change_setup (self->game, setup, &error))
    tallage_dialog_close (TALLAGE_DIALOG (self));
  else
    tallage_alert_show (GTK_WIDGET (self), _ ("Could Not Make the Change"), error->message);
}

static void
tallage_details_dialog_finalize (GObject *object)
{
  TallageDetailsDialog *self = TALLAGE_DETAILS_DIALOG (object);

  g_clear_object (&self->game);

  G_OBJECT_CLASS (tallage_details_dialog_parent_class)->finalize (object);
}

static void
tallage_details_dialog_class_init (TallageDetailsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tallage_details_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/game/tallage-details-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TallageDetailsDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, TallageDetailsDialog, note_row);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
  gtk_widget_class_bind_template_callback (widget_class, tallage_dialog_close);
}

static void
tallage_details_dialog_init (TallageDetailsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tallage_details_dialog_present (GtkWidget *parent, TallageGame *game)
{
  TallageDetailsDialog *self = g_object_new (TALLAGE_TYPE_DETAILS_DIALOG, NULL);
  const TallageSetup *setup = tallage_game_get_setup (game);

  self->game = g_object_ref (game);
  gtk_editable_set_text (self->title_row, setup->title != NULL ? setup->title : "");
  gtk_editable_set_text (self->note_row, setup->note != NULL ? setup->note : "");

  tallage_dialog_present (TALLAGE_DIALOG (self), parent);
  tallage_dialog_set_focus (TALLAGE_DIALOG (self), GTK_WIDGET (self->title_row));
}
