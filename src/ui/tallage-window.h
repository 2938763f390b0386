/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The one window. It shows one page at a time, owns the open document, and has the "win" actions.
 */

#define TALLAGE_TYPE_WINDOW (tallage_window_get_type ())
G_DECLARE_FINAL_TYPE (TallageWindow, tallage_window, TALLAGE, WINDOW, AdwApplicationWindow)

TallageWindow *tallage_window_new (GtkApplication *application, GSettings *settings);

/* The game that was open last if it is unfinished, else the start page. */
void tallage_window_resume (TallageWindow *self);
void tallage_window_open (TallageWindow *self, GFile *file);

/* Saves what is pending, without asking anything. */
void tallage_window_flush (TallageWindow *self);

/* Closes the window whatever dialog is open, unless an unsaved game makes the player stay. */
void tallage_window_quit (TallageWindow *self);

/* Saves what it can, also what is typed but not yet entered, and closes the window. */
void tallage_window_close_now (TallageWindow *self);
