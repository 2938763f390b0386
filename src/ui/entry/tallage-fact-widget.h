/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-number-cursor.h"

/* The controls for one fact of a draft, under its label. There is one layout for each type. */

GtkWidget *tallage_fact_widget_new (TallageDraft *draft,
                                    TallageNumberCursor *cursor,
                                    const TallageFact *fact);
