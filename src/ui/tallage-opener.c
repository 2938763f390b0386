/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-opener.h"

#include <glib/gi18n.h>

#include "tallage-alert.h"
#include "tallage-import.h"
#include "tallage-store-error.h"
#include "tallage-toast.h"

struct _TallageOpener
{
  GObject parent_instance;

  GtkWidget *window;
  TallageLibrary *library;
  GFile *file;
  GPtrArray *warnings;
};

G_DEFINE_FINAL_TYPE (TallageOpener, tallage_opener, G_TYPE_OBJECT)

static guint opening_signal;
static guint finished_signal;

static void open_with (TallageOpener *self, TallageImportChoice choice);

/* The alert keeps the opener alive until it is answered. */
static void
ask (TallageOpener *self, GtkWidget *alert, GCallback answered)
{
  g_signal_connect_data (alert, "response", answered, g_object_ref (self),
                         (GClosureNotify) (GCallback) g_object_unref, G_CONNECT_SWAPPED);
  tallage_alert_present (alert, self->window);
}

static void
version_chosen_cb (TallageOpener *self, const char *response)
{
  if (g_str_equal (response, "library"))
    open_with (self, TALLAGE_IMPORT_KEEP_LIBRARY);
  else if (g_str_equal (response, "outside"))
    open_with (self, TALLAGE_IMPORT_KEEP_OUTSIDE);
  else if (g_str_equal (response, "both"))
    open_with (self, TALLAGE_IMPORT_KEEP_BOTH);
}

static void
ask_which_version (TallageOpener *self, const GError *error)
{
  GtkWidget *alert = tallage_alert_new (_ ("Which Version Do You Want to Keep?"), error->message);

  tallage_alert_add_response (alert, "cancel", _ ("Cancel"), ADW_RESPONSE_DEFAULT);
  tallage_alert_add_response (alert, "library", _ ("Keep Tallage’s Copy"), ADW_RESPONSE_DEFAULT);
  tallage_alert_add_response (alert, "outside", _ ("Use the File"), ADW_RESPONSE_DESTRUCTIVE);
  tallage_alert_add_response (alert, "both", _ ("Keep Both"), ADW_RESPONSE_SUGGESTED);
  ask (self, alert, G_CALLBACK (version_chosen_cb));
}

static void
restore_cb (TallageOpener *self, const char *response)
{
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (response, "restore"))
    return;

  if (tallage_library_restore_previous_save (self->library, self->file, &error))
    open_with (self, TALLAGE_IMPORT_ASK);
  else
    tallage_alert_show (self->window, _ ("Could Not Open the Game"), error->message);
}

static void
report (TallageOpener *self, const GError *error)
{
  GtkWidget *alert = tallage_alert_new (_ ("Could Not Open the Game"), error->message);
  gboolean is_newer =
    g_error_matches (error, TALLAGE_STORE_ERROR, TALLAGE_STORE_ERROR_NEWER_VERSION);

  tallage_alert_add_response (alert, "close", _ ("Close"), ADW_RESPONSE_DEFAULT);
  if (!is_newer && tallage_library_has_previous_save (self->library, self->file))
    tallage_alert_add_response (alert, "restore", _ ("Open the Previous Save"),
                                ADW_RESPONSE_SUGGESTED);
  ask (self, alert, G_CALLBACK (restore_cb));
}

static void
details_cb (AdwToast *toast, GtkWidget *window)
{
  tallage_alert_show (window, _ ("Check This File"),
                      g_object_get_data (G_OBJECT (toast), "warnings"));
}

/* A notice and not an alert, so that the game is ready for scoring keys. */
static void
show_warnings (TallageOpener *self)
{
  AdwToast *toast = tallage_toast_new (g_ptr_array_index (self->warnings, 0));

  if (self->warnings->len > 1)
    {
      g_object_set_data_full (G_OBJECT (toast), "warnings",
                              g_strjoinv ("\n", (char **) self->warnings->pdata), g_free);
      adw_toast_set_button_label (toast, _ ("More"));
      g_signal_connect_object (toast, "button-clicked", G_CALLBACK (details_cb), self->window, 0);
    }
  adw_toast_set_timeout (toast, 0);
  tallage_toast_add (self->window, toast);
}

static void
open_with (TallageOpener *self, TallageImportChoice choice)
{
  g_autoptr (TallageDocument) document = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) kept = NULL;

  if (choice != TALLAGE_IMPORT_ASK)
    g_signal_emit (self, opening_signal, 0);

  g_ptr_array_set_size (self->warnings, 0);
  kept = tallage_import (self->library, self->file, choice, self->warnings, &error);
  if (kept != NULL)
    {
      g_set_object (&self->file, kept);
      g_signal_emit (self, opening_signal, 0);
      document = tallage_document_open (self->library, kept,
                                        self->warnings->len == 0 ? self->warnings : NULL, &error);
    }
  g_signal_emit (self, finished_signal, 0, document);

  if (g_error_matches (error, TALLAGE_STORE_ERROR, TALLAGE_STORE_ERROR_DIVERGED))
    ask_which_version (self, error);
  else if (error != NULL)
    report (self, error);
  else if (self->warnings->len > 0)
    show_warnings (self);
}

static void
tallage_opener_finalize (GObject *object)
{
  TallageOpener *self = TALLAGE_OPENER (object);

  g_clear_object (&self->library);
  g_clear_object (&self->file);
  g_clear_pointer (&self->warnings, g_ptr_array_unref);

  G_OBJECT_CLASS (tallage_opener_parent_class)->finalize (object);
}

static void
tallage_opener_class_init (TallageOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tallage_opener_finalize;

  opening_signal = g_signal_new ("opening", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, TALLAGE_TYPE_DOCUMENT);
}

static void
tallage_opener_init (TallageOpener *self)
{
  self->warnings = g_ptr_array_new_null_terminated (0, g_free, TRUE);
}

TallageOpener *
tallage_opener_new (GtkWidget *window, TallageLibrary *library, GFile *file)
{
  TallageOpener *self = g_object_new (TALLAGE_TYPE_OPENER, NULL);

  self->window = window;
  self->library = g_object_ref (library);
  self->file = g_object_ref (file);
  return self;
}

void
tallage_opener_run (TallageOpener *self)
{
  open_with (self, TALLAGE_IMPORT_ASK);
}
