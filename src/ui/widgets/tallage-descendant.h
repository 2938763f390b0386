/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The first widget of @type at or under @widget, depth first, or NULL. */
gpointer tallage_find_descendant (GtkWidget *widget, GType type);

/* The first widget at or under @widget that Tab would stop at, or NULL. It need not be mapped. */
GtkWidget *tallage_find_focusable (GtkWidget *widget);

/* For a box, a wrap box, a grid or a list box. */
void tallage_remove_children (GtkWidget *widget);
