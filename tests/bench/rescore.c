/* SPDX-License-Identifier: GPL-3.0-or-later */

/* rescore FILE prints a line for each round: the milliseconds that the game takes to follow a
 * changed rule, and those that json-glib alone takes to parse the file. */

#include <json-glib/json-glib.h>

#include "tallage-game-file.h"

#define ROUNDS 15

static double
time_rule_change (TallageGame *game)
{
  TallageRuleset *rules = tallage_game_get_rules (game);
  TallagePlayer *player = tallage_game_get_player (game, 0);
  int farmers = tallage_ruleset_get (rules, TALLAGE_RULE_FARMERS);
  gint64 before = tallage_player_get_total (player);
  g_autoptr (GTimer) timer = g_timer_new ();

  tallage_ruleset_set (rules, TALLAGE_RULE_FARMERS, farmers == 3 ? 4 : 3);
  g_assert_cmpint (tallage_player_get_total (player), !=, before);
  return 1000 * g_timer_elapsed (timer, NULL);
}

static double
time_parsing (GBytes *bytes)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GTimer) timer = g_timer_new ();

  g_assert_true (json_parser_load_from_data (parser, g_bytes_get_data (bytes, NULL),
                                             g_bytes_get_size (bytes), NULL));
  return 1000 * g_timer_elapsed (timer, NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (TallageGame) game = NULL;

  g_return_val_if_fail (argc == 2, 2);

  file = g_file_new_for_commandline_arg (argv[1]);
  bytes = g_file_load_bytes (file, NULL, NULL, &error);
  g_assert_no_error (error);
  game = tallage_game_file_parse (bytes, NULL, &error);
  g_assert_no_error (error);

  for (int round = 0; round < ROUNDS; round++)
    g_print ("%.3f %.3f\n", time_rule_change (game), time_parsing (bytes));
  return 0;
}
