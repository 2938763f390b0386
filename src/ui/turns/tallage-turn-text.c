/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-turn-text.h"

#include <glib/gi18n.h>

#include "tallage-label.h"
#include "tallage-text.h"

#define MS_PER_SECOND 1000

static char *
dup_duration (gint64 milliseconds)
{
  int seconds = (int) MIN (milliseconds / MS_PER_SECOND, G_MAXINT);
  int minutes = seconds / 60;

  if (minutes < 60)
    return g_strdup_printf ("%d:%02d", minutes, seconds % 60);

  return g_strdup_printf ("%d:%02d:%02d", minutes / 60, minutes % 60, seconds % 60);
}

static char *
dup_time (TallageClock *clock, TallagePlayerId player)
{
  /* Rounded up, so that 0:00 shows only when the time is gone. */
  if (tallage_clock_get_mode (clock) == TALLAGE_CLOCK_CHESS)
    return dup_duration (tallage_clock_get_left (clock, player) + MS_PER_SECOND - 1);

  return dup_duration (tallage_clock_get_used (clock, player));
}

char *
tallage_turn_text_dup_player (TallageGame *game)
{
  const TallageSetup *setup = tallage_game_get_setup (game);
  g_autofree char *name = tallage_setup_dup_name (setup, tallage_turns_get_player (setup));

  if (tallage_game_get_finished (game) != NULL)
    return tallage_standings_dup_verdict (tallage_game_get_standings (game), setup);

  /* A chess clock charges someone's time from the start, so it has to say whose. */
  if (tallage_turns_are_counted (setup) || tallage_turn_text_has_times (game))
    /* Translators: %s is a name, which cannot be declined. "Turn: %s" will do. */
    return g_strdup_printf (_ ("%s’s turn"), name);

  return tallage_game_get_n_events (game) == 0 ? g_strdup_printf (_ ("%s starts"), name) : NULL;
}

char *
tallage_turn_text_dup_progress (TallageGame *game)
{
  const TallageSetup *setup = tallage_game_get_setup (game);
  int left = tallage_turns_get_tiles_left (setup);
  g_autofree char *tiles = NULL;
  GString *line;

  if (!tallage_turns_are_counted (setup) || tallage_game_get_finished (game) != NULL)
    return NULL;

  if (!tallage_game_get_tiles_hidden (game))
    tiles = g_strdup_printf (ngettext ("%d tile left", "%d tiles left", left), left);

  line = g_string_new (NULL);
  g_string_printf (line, _ ("Round %u"), setup->turns.round);
  tallage_text_append_part (line, tiles);
  return g_string_free (line, FALSE);
}

char *
tallage_turn_text_dup_length (TallageClock *clock)
{
  return dup_duration (tallage_clock_get_length (clock));
}

gboolean
tallage_turn_text_has_times (TallageGame *game)
{
  TallageClockMode mode = tallage_clock_get_mode (tallage_game_get_clock (game));

  return mode == TALLAGE_CLOCK_CHESS
         || (mode == TALLAGE_CLOCK_STOPWATCH
             && tallage_turns_are_counted (tallage_game_get_setup (game)));
}

void
tallage_turn_text_show_time (GtkLabel *label, TallageClock *clock, TallagePlayerId player)
{
  g_autofree char *time = dup_time (clock, player);

  gtk_label_set_label (label, time);
  tallage_set_css_class (label, "error", tallage_clock_ran_out (clock, player));
}

void
tallage_turn_text_show_clock (GtkLabel *label, TallageGame *game)
{
  TallageClock *clock = tallage_game_get_clock (game);
  g_autofree char *length = tallage_turn_text_dup_length (clock);

  if (tallage_clock_get_mode (clock) == TALLAGE_CLOCK_CHESS)
    tallage_turn_text_show_time (label, clock,
                                 tallage_turns_get_player (tallage_game_get_setup (game)));
  else
    {
      gtk_label_set_label (label, length);
      gtk_widget_remove_css_class (GTK_WIDGET (label), "error");
    }
}

char *
tallage_turn_text_dup_out_of_time (TallageGame *game)
{
  const TallageSetup *setup = tallage_game_get_setup (game);
  TallagePlayerId players[TALLAGE_MAX_PLAYERS];
  g_autofree char *names = NULL;
  guint n_players = 0;

  for (guint i = 0; i < setup->n_seats; i++)
    if (tallage_clock_ran_out (tallage_game_get_clock (game), setup->seats[i].id))
      players[n_players++] = setup->seats[i].id;
  if (n_players == 0)
    return NULL;

  names = tallage_setup_dup_names (setup, players, n_players);
  /* Translators: %s names one or more players whose chess clock has run out. */
  return g_strdup_printf (_ ("Out of time: %s"), names);
}
