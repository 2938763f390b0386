/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The widgets on screen as JSON: an array of windows, each with its descendants. */
char *probe_tree_dup_json (void);

/* The widget on screen that has @id in that tree, or NULL. */
GtkWidget *probe_tree_find (guint id);

/* Where the widget's surface has its origin. The window manager puts every window at 0, 0. */
graphene_point_t probe_tree_get_origin (GtkNative *native);
