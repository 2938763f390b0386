/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-game.h"

/* A game as a .tallage file. Reading is safe on any thread. @warnings, which may be NULL, collects
 * allocated sentences about what was read but looks like a slip. */

#define TALLAGE_GAME_FILE_SUFFIX ".tallage"
#define TALLAGE_GAME_FILE_MIME_TYPE "application/x-tallage"

TallageGame *tallage_game_file_parse (GBytes *bytes, GPtrArray *warnings, GError **error);

/* Errors and warnings start with the file's name. */
TallageGame *tallage_game_file_load (GFile *file, GPtrArray *warnings, GError **error);

GBytes *tallage_game_file_serialize (TallageGame *game);
