/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-shortcuts.h"

#include <glib/gi18n.h>

#include "tallage-dialog-stack.h"
#include "tallage-entry-dialog.h"
#include "tallage-game-view.h"
#include "tallage-key.h"
#include "tallage-shortcuts-dialog.h"
#include "tallage-toast.h"

typedef enum
{
  SCOPE_ANYWHERE,
  SCOPE_PAGE, /* off while a dialog is open */
} Scope;

static const struct
{
  guint keyval;
  GdkModifierType modifiers;
  const char *action;
  Scope scope;
} bindings[] = {
  { GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", SCOPE_PAGE },
  { GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.redo", SCOPE_PAGE },
  { GDK_KEY_F11, 0, "game.table-view", SCOPE_PAGE },
  { GDK_KEY_f, GDK_CONTROL_MASK, "history.search", SCOPE_ANYWHERE },
  { GDK_KEY_comma, GDK_CONTROL_MASK, "win.preferences", SCOPE_ANYWHERE },
  { GDK_KEY_question, GDK_CONTROL_MASK, "win.shortcuts", SCOPE_ANYWHERE },
  { GDK_KEY_slash, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.shortcuts", SCOPE_ANYWHERE },
  { GDK_KEY_F1, 0, "win.guide", SCOPE_ANYWHERE },
  { GDK_KEY_n, GDK_CONTROL_MASK, "win.new-game", SCOPE_ANYWHERE },
  { GDK_KEY_o, GDK_CONTROL_MASK, "win.open", SCOPE_ANYWHERE },
  { GDK_KEY_q, GDK_CONTROL_MASK, "app.quit", SCOPE_ANYWHERE },
};

static const TallageShortcutRow game_rows[] = {
  { N_ ("Game") },
  { N_ ("Select a player"), "1...8" },
  { N_ ("More Scorings"), "e" },
  { N_ ("Next Turn"), "n" },
  { N_ ("Final Scoring"), "f" },
  { N_ ("Table View"), "F11" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Entering a Scoring") },
  { N_ ("Type the number"), "0...9" },
  { N_ ("Next number"), "Tab" },
  { N_ ("One more meeple for that player"), "<Alt>1...8" },
  { N_ ("One meeple fewer for that player"), "<Control>1...8" },
  { N_ ("Score the entry"), "Return" },
  { N_ ("Cancel"), "Escape" },
  { N_ ("Next step of final scoring"), "<Control>Page_Down" },
  { N_ ("Previous step of final scoring"), "<Control>Page_Up" },
  { N_ ("General") },
  { N_ ("New Game"), "<Control>n" },
  { N_ ("Open a Game"), "<Control>o" },
  { N_ ("Search games"), "<Control>f" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Rules Guide"), "F1" },
  { N_ ("Quit"), "<Control>q" },
};

/* The kinds' own keys are listed after this many of the rows above. */
#define ROWS_BEFORE_KINDS 2

static gboolean
activate_binding (GtkWidget *page, const TallageKey *key, gboolean only_anywhere)
{
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    if (tallage_key_is (key, bindings[i].keyval, bindings[i].modifiers)
        && !(only_anywhere && bindings[i].scope == SCOPE_PAGE))
      return gtk_widget_activate_action (page, bindings[i].action, NULL);

  return FALSE;
}

static gboolean
key_pressed_cb (GtkEventController *controller,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                AdwBin *page_bin)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  GtkWidget *page = adw_bin_get_child (page_bin);
  GtkWidget *dialog = tallage_dialog_stack_get_top (window);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  TallageKey key = tallage_key_from_event (keyval, keycode, state);

  if (focus != NULL && (!gtk_widget_get_mapped (focus) || tallage_dialog_stack_is_leaving (focus)))
    focus = NULL;

  /* An open menu has the keys to itself. */
  if (page == NULL || (focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus))))
    return FALSE;

  /* Text that is being typed has an undo of its own. */
  if (key.keyval == GDK_KEY_z && GTK_IS_EDITABLE (focus)
      && gtk_editable_get_enable_undo (GTK_EDITABLE (focus))
      && gtk_editable_get_text (GTK_EDITABLE (focus))[0] != '\0')
    return FALSE;
  if (tallage_key_is (&key, GDK_KEY_z, GDK_CONTROL_MASK)
      && tallage_toast_undo (focus != NULL ? focus : page))
    return TRUE;
  if (activate_binding (page, &key, dialog != NULL || !TALLAGE_IS_GAME_VIEW (page)))
    return TRUE;
  if (dialog != NULL)
    return TALLAGE_IS_ENTRY_DIALOG (dialog)
           && tallage_entry_dialog_handle_key (TALLAGE_ENTRY_DIALOG (dialog), &key);

  return TALLAGE_IS_GAME_VIEW (page)
         && tallage_game_view_handle_key (TALLAGE_GAME_VIEW (page), &key, GTK_IS_EDITABLE (focus));
}

void
tallage_shortcuts_attach (GtkWindow *window, GtkWidget *page_bin)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  g_signal_connect_object (controller, "key-pressed", G_CALLBACK (key_pressed_cb), page_bin, 0);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

void
tallage_shortcuts_present (GtkWidget *parent)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (TallageShortcutRow));

  g_array_append_vals (rows, game_rows, ROWS_BEFORE_KINDS);
  for (guint i = 0; i < tallage_kind_count (); i++)
    if (tallage_kind_at (i)->key != '\0')
      g_array_append_vals (rows,
                           &(TallageShortcutRow){ tallage_kind_at (i)->button,
                                                  gdk_keyval_name (tallage_kind_at (i)->key) },
                           1);
  g_array_append_vals (rows, game_rows + ROWS_BEFORE_KINDS,
                       G_N_ELEMENTS (game_rows) - ROWS_BEFORE_KINDS);

  tallage_shortcuts_dialog_present (parent, &g_array_index (rows, TallageShortcutRow, 0),
                                    rows->len);
}
