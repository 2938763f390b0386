/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-text.h"

#include "tallage-game-file.h"

char *
game_text_dup_json (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}

TallageGame *
game_text_try (const char *text, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (game_text_dup_json (text), strlen (text));

  return tallage_game_file_parse (bytes, warnings, error);
}

TallageGame *
game_text_parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  TallageGame *game = game_text_try (text, NULL, &error);

  g_assert_no_error (error);
  return game;
}

char *
game_text_dup (TallageGame *game)
{
  g_autoptr (GBytes) bytes = tallage_game_file_serialize (game);

  return g_strdelimit (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)), "\"",
                       '\'');
}

TallageScoreEvent *
points_event_new (TallageGame *game, int points)
{
  TallageScoreEvent *event = tallage_score_event_new (&tallage_kind_points);
  TallageShare share = { tallage_game_get_setup (game)->seats[0].id, points };

  tallage_score_event_set_share (event, &tallage_fact_points, share);
  return event;
}

void
add_points (TallageGame *game, int points)
{
  g_autoptr (TallageScoreEvent) event = points_event_new (game, points);
  g_autoptr (GError) error = NULL;

  tallage_game_add_event (game, event, &error);
  g_assert_no_error (error);
}

gint64
first_total (TallageGame *game)
{
  return tallage_game_get_standings (game)->rows[0].total;
}
