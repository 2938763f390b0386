/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-save-notice.h"

#include <glib/gi18n.h>

#include "config.h"
#include "tallage-alert.h"
#include "tallage-desktop.h"
#include "tallage-file-chooser.h"
#include "tallage-file.h"
#include "tallage-game-file.h"
#include "tallage-toast.h"

struct _TallageSaveNotice
{
  AdwBin parent_instance;

  GtkLabel *problem_label;

  TallageDocument *document;
  gboolean is_abandoned;
  char *action;
  GVariant *parameter;
};

G_DEFINE_FINAL_TYPE (TallageSaveNotice, tallage_save_notice, ADW_TYPE_BIN)

static void
update (TallageSaveNotice *self)
{
  const char *problem =
    self->document != NULL ? tallage_document_get_problem (self->document) : NULL;
  g_autofree char *text =
    problem != NULL ? g_strdup_printf (_ ("This game is not saved: %s"), problem) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  if (text != NULL)
    {
      gtk_label_set_text (self->problem_label, text);
      tallage_desktop_announce (GTK_WIDGET (self), text);
    }
}

static void
retry_cb (TallageSaveNotice *self)
{
  tallage_document_flush (self->document, NULL);
}

static void
copy_chosen_cb (GFile *file, gpointer data)
{
  TallageSaveNotice *self = data;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;

  if (self->document == NULL)
    return;

  bytes = tallage_game_file_serialize (tallage_document_get_game (self->document));
  if (tallage_file_write (file, bytes, &error))
    tallage_toast_show (GTK_WIDGET (self), _ ("The copy is saved"));
  else
    tallage_alert_show (GTK_WIDGET (self), _ ("Could Not Save the Copy"), error->message);
}

static void
save_copy_cb (TallageSaveNotice *self)
{
  g_autofree char *name = g_strconcat (_ ("Game"), TALLAGE_GAME_FILE_SUFFIX, NULL);

  tallage_file_chooser_save (GTK_WIDGET (self), _ ("Save a Copy"), name, copy_chosen_cb, self);
}

static void
response_cb (TallageSaveNotice *self, const char *response)
{
  g_autofree char *action = g_steal_pointer (&self->action);
  g_autoptr (GVariant) parameter = g_steal_pointer (&self->parameter);
  g_autoptr (TallageSaveNotice) held = g_object_ref (self);

  if (g_str_equal (response, "copy"))
    {
      save_copy_cb (held);
    }
  else if (g_str_equal (response, "discard") && action != NULL)
    {
      held->is_abandoned = TRUE;
      gtk_widget_activate_action_variant (GTK_WIDGET (held), action, parameter);
      held->is_abandoned = FALSE;
    }
}

static void
tallage_save_notice_finalize (GObject *object)
{
  TallageSaveNotice *self = TALLAGE_SAVE_NOTICE (object);

  g_clear_object (&self->document);
  g_free (self->action);
  g_clear_pointer (&self->parameter, g_variant_unref);

  G_OBJECT_CLASS (tallage_save_notice_parent_class)->finalize (object);
}

static void
tallage_save_notice_class_init (TallageSaveNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tallage_save_notice_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/tallage-save-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, TallageSaveNotice, problem_label);
  gtk_widget_class_bind_template_callback (widget_class, retry_cb);
  gtk_widget_class_bind_template_callback (widget_class, save_copy_cb);
}

static void
tallage_save_notice_init (TallageSaveNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tallage_save_notice_set_document (TallageSaveNotice *self, TallageDocument *document)
{
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);

  g_set_object (&self->document, document);
  if (document != NULL)
    {
      g_signal_connect_object (document, "notify::problem", G_CALLBACK (update), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (document, "notice", G_CALLBACK (tallage_toast_show_lasting), self,
                               G_CONNECT_SWAPPED);
    }
  update (self);
}

gboolean
tallage_save_notice_release (TallageSaveNotice *self, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  GtkWidget *alert;

  if (self->document == NULL || self->is_abandoned
      || tallage_document_flush (self->document, &error))
    return TRUE;
  if (self->action != NULL)
    return FALSE;

  self->action = g_strdup (action);
  self->parameter = parameter != NULL ? g_variant_ref (parameter) : NULL;

  alert = tallage_alert_new (_ ("Leave the Game Unsaved?"), error->message);
  tallage_alert_add_response (alert, "cancel", _ ("Cancel"), ADW_RESPONSE_DEFAULT);
  tallage_alert_add_response (alert, "discard", _ ("Discard Changes"), ADW_RESPONSE_DESTRUCTIVE);
  tallage_alert_add_response (alert, "copy", _ ("Save a Copy"), ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (alert, "response", G_CALLBACK (response_cb), self, G_CONNECT_SWAPPED);
  tallage_alert_present (alert, GTK_WIDGET (self));
  return FALSE;
}
