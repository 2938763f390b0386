/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-game.h"

/* The words for the turn and the clock, which the turn bar and the table view share. */

/* "Anna’s turn", or "Anna wins" after the game. NULL in a game that is scored without turns. */
char *tallage_turn_text_dup_player (TallageGame *game);
/* "Round 11 · 31 tiles left", or NULL while nobody counts turns and after the game. */
char *tallage_turn_text_dup_progress (TallageGame *game);

/* "52:07" or "1:02:07". */
char *tallage_turn_text_dup_length (TallageClock *clock);
/* Whether the players have times of their own, which a stopwatch gives only to counted turns. */
gboolean tallage_turn_text_has_times (TallageGame *game);
/* What @player has left on the chess clock, or has used on the stopwatch. */
void tallage_turn_text_show_time (GtkLabel *label, TallageClock *clock, TallagePlayerId player);
/* The one figure to show: the length on the stopwatch, else the time of whoever is thinking. */
void tallage_turn_text_show_clock (GtkLabel *label, TallageGame *game);
/* "Out of time: Anna", or NULL. */
char *tallage_turn_text_dup_out_of_time (TallageGame *game);
