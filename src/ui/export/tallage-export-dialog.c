/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-export-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "tallage-alert.h"
#include "tallage-bgstats-dialog.h"
#include "tallage-export.h"
#include "tallage-file-chooser.h"
#include "tallage-file.h"
#include "tallage-label.h"
#include "tallage-print.h"
#include "tallage-row.h"
#include "tallage-toast.h"

struct _TallageExportDialog
{
  TallageDialog parent_instance;

  GtkListBox *list;

  TallageGame *game;
  const TallageFormat *saving;
};

G_DEFINE_FINAL_TYPE (TallageExportDialog, tallage_export_dialog, TALLAGE_TYPE_DIALOG)

typedef struct
{
  const char *action;
  const char *label;
  const char *icon;
} Way;

static const Way save = { "export.save", N_ ("Save…"), "document-save-symbolic" };
static const Way copy = { "export.copy", N_ ("Copy"), "edit-copy-symbolic" };
static const Way print = { "export.print", N_ ("Print…"), "printer-symbolic" };
static const Way show_code = { "export.show-code", N_ ("Show QR Code"),
                               "tallage-qr-code-symbolic" };

static const struct
{
  const char *format;
  const char *title;
  const char *subtitle;
  const Way *ways[2];
} offers[] = {
  { "png", N_ ("Result Card"), N_ ("A picture to send to the group"), { &copy, &save } },
  { "text", N_ ("Text"), N_ ("A few lines for a chat"), { &copy, &save } },
  { "pdf", N_ ("Score Sheet"), N_ ("A PDF with the result and the chart"), { &print, &save } },
  { "csv", N_ ("Spreadsheet"), N_ ("A CSV file with every entry"), { &save } },
  /* Translators: BG Stats is the name of an app. */
  { "bgstats", N_ ("BG Stats"), N_ ("Log the play on a phone"), { &show_code, &save } },
  { "tallage", N_ ("Game File"), N_ ("Opens in Tallage"), { &save } },
};

static void
add_button (AdwActionRow *row, const Way *way, const char *format)
{
  GtkWidget *button = gtk_button_new_from_icon_name (way->icon);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text (button, _ (way->label));
  gtk_widget_add_css_class (button, "flat");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", format);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), way->action);
  tallage_set_accessible_name_about (
    button, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), _ (way->label));
  adw_action_row_add_suffix (row, button);
}

static void
report_failure (GtkWidget *widget, const GError *error)
{
  tallage_alert_show (widget, _ ("Could Not Export"), error->message);
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TallageExportDialog) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = tallage_file_dup_name (G_FILE (source));
  g_autofree char *message = g_strdup_printf (_ ("Saved as “%s”"), name);
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  /* The dialog may have been closed meanwhile. */
  GtkWidget *place = gtk_widget_get_mapped (GTK_WIDGET (self))
                       ? GTK_WIDGET (self->list)
                       : GTK_WIDGET (gtk_application_get_active_window (application));
  gboolean is_saved = tallage_format_save_finish (result, &error);

  if (place != NULL && is_saved)
    tallage_toast_show (place, message);
  else if (place != NULL)
    report_failure (place, error);

  g_application_release (G_APPLICATION (application));
}

static void
file_chosen_cb (GFile *file, gpointer data)
{
  TallageExportDialog *self = data;

  g_application_hold (g_application_get_default ());
  tallage_format_save_async (self->saving, self->game, file, saved_cb, g_object_ref (self));
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TallageExportDialog *self = TALLAGE_EXPORT_DIALOG (widget);
  g_autofree char *name = NULL;

  self->saving = tallage_format_lookup (g_variant_get_string (parameter, NULL));
  name = tallage_format_suggest_name (self->saving, self->game);
  tallage_file_chooser_save (widget, _ ("Export"), name, file_chosen_cb, self);
}

static void
copy_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TallageExportDialog *self = TALLAGE_EXPORT_DIALOG (widget);
  const TallageFormat *format = tallage_format_lookup (g_variant_get_string (parameter, NULL));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = format->render (self->game, &error);
  g_autoptr (GdkContentProvider) content = NULL;
  g_autofree char *text = NULL;

  if (bytes == NULL)
    {
      report_failure (widget, error);
      return;
    }

  if (format->is_binary)
    content = gdk_content_provider_new_for_bytes ("image/png", bytes);
  else
    {
      text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      content = gdk_content_provider_new_typed (G_TYPE_STRING, text);
    }

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
  tallage_toast_show (GTK_WIDGET (self->list), _ ("Copied"));
}

static void
print_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (TallageExportDialog) self = g_object_ref (TALLAGE_EXPORT_DIALOG (widget));
  g_autoptr (GError) error = NULL;

  if (!tallage_print_game (GTK_WINDOW (gtk_widget_get_root (widget)), self->game, &error)
      && gtk_widget_get_mapped (widget))
    report_failure (widget, error);
}

static void
show_code_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tallage_bgstats_dialog_present (widget, TALLAGE_EXPORT_DIALOG (widget)->game);
}

static void
tallage_export_dialog_finalize (GObject *object)
{
  g_clear_object (&TALLAGE_EXPORT_DIALOG (object)->game);

  G_OBJECT_CLASS (tallage_export_dialog_parent_class)->finalize (object);
}

static void
tallage_export_dialog_class_init (TallageExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tallage_export_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/export/tallage-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TallageExportDialog, list);
  gtk_widget_class_install_action (widget_class, save.action, "s", save_action);
  gtk_widget_class_install_action (widget_class, copy.action, "s", copy_action);
  gtk_widget_class_install_action (widget_class, print.action, "s", print_action);
  gtk_widget_class_install_action (widget_class, show_code.action, "s", show_code_action);
}

static void
tallage_export_dialog_init (TallageExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (offers); i++)
    {
      AdwActionRow *row = tallage_row_new (_ (offers[i].title), _ (offers[i].subtitle));

      gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
      for (guint way = 0; way < G_N_ELEMENTS (offers[i].ways) && offers[i].ways[way] != NULL; way++)
        add_button (row, offers[i].ways[way], offers[i].format);
      gtk_list_box_append (self->list, GTK_WIDGET (row));
    }
}

void
tallage_export_dialog_present (GtkWidget *parent, TallageGame *game)
{
  TallageExportDialog *self = g_object_new (TALLAGE_TYPE_EXPORT_DIALOG, NULL);

  self->game = g_object_ref (game);
  tallage_dialog_present (TALLAGE_DIALOG (self), parent);
}
