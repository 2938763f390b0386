/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-game.h"
#include "tallage-people.h"

/* Tables for spreadsheets: RFC 4180 in UTF-8 with a byte-order mark. Users' text is never taken for
 * a formula. These are safe on any thread that has its arguments to itself. */

/* A whole file: a row for each entry, a column for each player, and the totals last. */
void tallage_csv_append_entries (GString *csv, TallageGame *game);

/* A file of many games is this header and then, for each game, a row for each player. @csv may be
 * written out and emptied between the calls. Players go by their present names in @people. */
void tallage_csv_append_games_header (GString *csv);
void tallage_csv_append_game (GString *csv, TallageGame *game, TallagePeople *people);
