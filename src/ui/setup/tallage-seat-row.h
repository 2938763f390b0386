/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-setup.h"

/* One seat in TallageSeatsEditor, whose "seats" actions it activates. */

#define TALLAGE_TYPE_SEAT_ROW (tallage_seat_row_get_type ())
G_DECLARE_FINAL_TYPE (TallageSeatRow, tallage_seat_row, TALLAGE, SEAT_ROW, GtkListBoxRow)

TallageSeatRow *tallage_seat_row_new (guint index);
void tallage_seat_row_show (TallageSeatRow *self,
                            const TallageSetup *setup,
                            gboolean can_move,
                            gboolean can_remove);
