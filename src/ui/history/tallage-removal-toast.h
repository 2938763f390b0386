/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-removal.h"

/* Says @text and offers to undo @removal, which it takes. Without one it shows @error. */
void tallage_removal_toast_show (GtkWidget *widget,
                                 TallageRemoval *removal,
                                 const char *text,
                                 const GError *error);
