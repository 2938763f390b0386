/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-guide-example.h"

static int
parse_count (const char *text)
{
  gint64 count = 0;

  if (!g_ascii_string_to_signed (text, 10, 0, TALLAGE_MAX_COUNT, &count, NULL))
    g_critical ("The guide has \"%s\" for a count", text);

  return (int) count;
}

static int
parse_choice (const TallageFact *fact, const char *id)
{
  for (int i = 0; fact->choices[i].id != NULL; i++)
    if (g_str_equal (fact->choices[i].id, id))
      return i + 1;

  g_return_val_if_reached (0);
}

static TallageFigures
parse_figure (const char *key)
{
  for (guint i = 0; i < TALLAGE_N_FIGURES; i++)
    if (g_str_equal (tallage_figure_at (i)->key, key))
      return tallage_figure_at (i)->flag;

  g_return_val_if_reached (0);
}

static void
set_shares (TallageScoreEvent *event,
            const TallageFact *fact,
            const char *text,
            const TallageSetup *setup)
{
  g_auto (GStrv) shares = g_strsplit (text, ",", (int) setup->n_seats);

  for (guint seat = 0; shares[seat] != NULL; seat++)
    {
      g_auto (GStrv) parts = g_strsplit (shares[seat], "+", 2);
      TallageShare share = { setup->seats[seat].id, parse_count (parts[0]) };

      if (parts[1] != NULL)
        share.figures = parse_figure (parts[1]);
      if (share.count > 0 || share.figures != 0)
        tallage_score_event_set_share (event, fact, share);
    }
}

static void
set_fact (TallageScoreEvent *event, const char *word, const TallageSetup *setup)
{
  g_auto (GStrv) pair = g_strsplit (word, "=", 2);
  const TallageFact *fact = tallage_kind_find_fact (tallage_score_event_get_kind (event), pair[0]);

  g_return_if_fail (fact != NULL && pair[1] != NULL);

  if (tallage_fact_names_players (fact))
    set_shares (event, fact, pair[1], setup);
  else if (fact->type == TALLAGE_FACT_CHOICE)
    tallage_score_event_set_number (event, fact, parse_choice (fact, pair[1]));
  else
    tallage_score_event_set_number (event, fact, parse_count (pair[1]));
}

TallageSetup *
tallage_guide_example_new_setup (TallageRuleset *rules)
{
  TallageSetup *setup = tallage_setup_new ();

  tallage_ruleset_assign (setup->rules, rules);
  tallage_setup_fill_seats (setup);

  return setup;
}

TallageScoreEvent *
tallage_guide_example_parse (const char *example, const TallageSetup *setup)
{
  g_auto (GStrv) words = g_strsplit (example, " ", -1);
  const TallageKind *kind = tallage_kind_lookup (words[0]);
  TallageScoreEvent *event;

  g_return_val_if_fail (kind != NULL, NULL);

  event = tallage_score_event_new (kind);
  for (guint i = 1; words[i] != NULL; i++)
    if (g_str_equal (words[i], "final"))
      tallage_score_event_set_final (event, TRUE);
    else
      set_fact (event, words[i], setup);

  return event;
}
