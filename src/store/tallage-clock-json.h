/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-game.h"
#include "tallage-setup-json.h"

/* The "clock" of a game's object. */

gboolean tallage_clock_json_read (TallageGame *game,
                                  JsonObject *object,
                                  TallageUnknownKeys *unknown,
                                  GPtrArray *warnings,
                                  GError **error);

/* Writes nothing for a clock that has never been touched. */
void tallage_clock_json_write (TallageJsonWriter *writer,
                               TallageClock *clock,
                               const TallageSetup *setup,
                               TallageUnknownKeys *unknown);
