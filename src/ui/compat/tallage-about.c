/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-about.h"

#include <glib/gi18n.h>

#include "config.h"
#include "tallage-dialog-stack.h"

#if ADW_CHECK_VERSION(1, 5, 0)
#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
#else
#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
#endif

void
tallage_about_present (GtkWidget *parent)
{
  GtkWidget *about =
    g_object_new (ABOUT_TYPE, "application-name", "Tallage", "application-icon", APP_ID, "version",
                  PACKAGE_VERSION, "license-type", GTK_LICENSE_GPL_3_0, NULL);

  /* This line is on the front page, where nobody can miss it. */
  g_object_set (about, "developer-name",
                _ ("An independent aid, not connected with the game’s publisher"), NULL);
  g_object_set (
    about, "comments",
    _ (
      "A score keeper for the board game Carcassonne. Its translations are model-translated and have not had a native speaker’s review."),
    NULL);
  tallage_dialog_stack_present (about, parent);
}
