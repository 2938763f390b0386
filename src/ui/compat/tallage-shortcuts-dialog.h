/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The list of keys. Titles are untranslated, and a row without an accelerator starts a group. */

typedef struct
{
  const char *title;
  const char *accelerator;
} TallageShortcutRow;

void tallage_shortcuts_dialog_present (GtkWidget *parent,
                                       const TallageShortcutRow *rows,
                                       guint n_rows);
