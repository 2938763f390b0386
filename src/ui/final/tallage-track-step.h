/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-game.h"
#include "tallage-key.h"

/* The first step of a final-only game: each player's points on the track, typed whole or as laps
 * and a space. "changed" is emitted when a number is edited. */

#define TALLAGE_TYPE_TRACK_STEP (tallage_track_step_get_type ())
G_DECLARE_FINAL_TYPE (TallageTrackStep, tallage_track_step, TALLAGE, TRACK_STEP, GtkBox)

TallageTrackStep *tallage_track_step_new (TallageGame *game);

gboolean tallage_track_step_is_filled (TallageTrackStep *self);
gboolean tallage_track_step_commit (TallageTrackStep *self, GError **error);

/* Types a digit that the field would miss, as on a French keyboard without Shift. */
gboolean tallage_track_step_handle_key (TallageTrackStep *self, const TallageKey *key);
