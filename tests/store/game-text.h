/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-game.h"

/* Game files for tests, written with ' for " so that they can be read in C. */

#define HEAD "{'format': 'tallage-game', 'version': 1, "
#define PLAYERS "'players': [{'id': 'red'}, {'id': 'blue'}]"
#define WITH(members) HEAD PLAYERS ", " members "}"
#define EVENT(members) WITH ("'events': [{" members "}]")

char *game_text_dup_json (const char *text);
TallageGame *game_text_try (const char *text, GPtrArray *warnings, GError **error);
TallageGame *game_text_parse (const char *text);

/* The file of @game, with ' for ". */
char *game_text_dup (TallageGame *game);

/* Gives the first player @points. */
TallageScoreEvent *points_event_new (TallageGame *game, int points);
void add_points (TallageGame *game, int points);
gint64 first_total (TallageGame *game);

#define assert_contains(text, part)                                                                \
  g_assert_cmpstr (strstr (text, part) != NULL ? (part) : (text), ==, part)
