/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-statistics.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *name;
} feats[TALLAGE_N_FEATS] = {
  [TALLAGE_FEAT_SCORE] = { "highest-score", N_ ("Highest score") },
  [TALLAGE_FEAT_CITY] = { "largest-city", N_ ("Largest city") },
  [TALLAGE_FEAT_ROAD] = { "longest-road", N_ ("Longest road") },
  [TALLAGE_FEAT_FIELD] = { "richest-field", N_ ("Richest field") },
  /* Translators: a record, the game that was won by the fewest points. */
  [TALLAGE_FEAT_FINISH] = { "closest-finish", N_ ("Closest finish") },
  /* Translators: a record, the most points that a winner was behind before final scoring. */
  [TALLAGE_FEAT_COMEBACK] = { "biggest-comeback", N_ ("Biggest comeback") },
};

static void
career_free (gpointer data)
{
  TallageCareer *career = data;

  g_object_unref (career->person);
  g_array_unref (career->outings);
  g_free (career);
}

static TallageCareer *
career_new (TallagePerson *person)
{
  TallageCareer *career = g_new0 (TallageCareer, 1);

  career->person = g_object_ref (person);
  career->outings = g_array_new (FALSE, FALSE, sizeof (TallageOuting));
  return career;
}

static void
add_outing (TallageCareer *career, TallageSummary *game, guint seat)
{
  TallageOuting outing = { game, &tallage_summary_get_standings (game)->rows[seat] };

  g_array_append_val (career->outings, outing);
  career->n_wins += outing.standing->place == 1 ? 1 : 0;
  career->points += outing.standing->total;
  career->best =
    career->outings->len == 1 ? outing.standing->total : MAX (career->best, outing.standing->total);

  if (tallage_summary_is_plain (game))
    return;

  career->n_detailed++;
  for (guint category = 0; category < TALLAGE_N_CATEGORIES; category++)
    career->by_category[category] += outing.standing->by_category[category];
}

static void
challenge_records (TallageStatistics *self, TallageSummary *game, guint seat, TallagePerson *person)
{
  for (TallageFeat feat = 0; feat < TALLAGE_N_FEATS; feat++)
    {
      TallageRecord *record = &self->records[feat];
      gint64 value = tallage_summary_get_feat (game, seat, feat);
      gboolean is_better =
        feat == TALLAGE_FEAT_FINISH ? value < record->value : value > record->value;

      if (value != TALLAGE_NO_FEAT && (record->game == NULL || is_better))
        *record = (TallageRecord){ game, person, value };
    }
}

static int
compare_careers (gconstpointer first, gconstpointer second)
{
  const TallageCareer *a = *(const TallageCareer *const *) first;
  const TallageCareer *b = *(const TallageCareer *const *) second;

  if (a->n_wins != b->n_wins)
    return a->n_wins > b->n_wins ? -1 : 1;
  if (a->outings->len != b->outings->len)
    return a->outings->len < b->outings->len ? -1 : 1;

  return tallage_person_compare (a->person, b->person);
}

static void
add_meeting (TallageRivalry *rivalry, const TallageStanding *a, const TallageStanding *b)
{
  rivalry->n_games++;
  rivalry->points[0] += a->total;
  rivalry->points[1] += b->total;

  if (a->place == b->place)
    rivalry->n_level++;
  else
    rivalry->n_ahead[a->place < b->place ? 0 : 1]++;
}

TallageStatistics *
tallage_statistics_new (TallageCatalog *catalog, const TallageFilter *filter)
{
  TallageStatistics *self = g_new0 (TallageStatistics, 1);
  GPtrArray *summaries = tallage_catalog_get_summaries (catalog);
  g_autoptr (GHashTable) careers = g_hash_table_new (NULL, NULL);

  self->games = g_ptr_array_new_with_free_func (g_object_unref);
  self->careers = g_ptr_array_new_with_free_func (career_free);

  for (guint i = summaries->len; i > 0; i--)
    {
      TallageSummary *game = summaries->pdata[i - 1];
      TallagePerson *people[TALLAGE_MAX_PLAYERS];

      if (!tallage_summary_is_finished (game)
          || tallage_catalog_get_version (catalog, game) == TALLAGE_VERSION_UNCOUNTED
          || !tallage_filter_matches (filter, catalog, game))
        continue;

      g_ptr_array_add (self->games, g_object_ref (game));
      tallage_catalog_get_seated (catalog, game, people);
      for (guint seat = 0; seat < TALLAGE_MAX_PLAYERS; seat++)
        {
          TallageCareer *career = g_hash_table_lookup (careers, people[seat]);

          if (people[seat] == NULL)
            continue;

          if (career == NULL)
            {
              career = career_new (people[seat]);
              g_hash_table_insert (careers, people[seat], career);
              g_ptr_array_add (self->careers, career);
            }
          add_outing (career, game, seat);
          challenge_records (self, game, seat, people[seat]);
        }
    }

  g_ptr_array_sort (self->careers, compare_careers);
  return self;
}

void
tallage_statistics_free (TallageStatistics *self)
{
  g_ptr_array_unref (self->careers);
  g_ptr_array_unref (self->games);
  g_free (self);
}

const TallageCareer *
tallage_statistics_find (const TallageStatistics *self, TallagePerson *person)
{
  for (guint i = 0; i < self->careers->len; i++)
    {
      const TallageCareer *career = self->careers->pdata[i];

      if (career->person == person)
        return career;
    }

  return NULL;
}

double
tallage_career_get_win_rate (const TallageCareer *self)
{
  return (double) self->n_wins / self->outings->len;
}

double
tallage_career_get_average (const TallageCareer *self)
{
  return (double) self->points / self->outings->len;
}

double
tallage_career_get_category_average (const TallageCareer *self, TallageCategory category)
{
  return self->n_detailed > 0 ? (double) self->by_category[category] / self->n_detailed : 0;
}

TallageRivalry
tallage_career_compare (const TallageCareer *self, const TallageCareer *other)
{
  TallageRivalry rivalry = { 0 };

  for (guint i = 0, j = 0; i < self->outings->len && j < other->outings->len;)
    {
      const TallageOuting *a = &g_array_index (self->outings, TallageOuting, i);
      const TallageOuting *b = &g_array_index (other->outings, TallageOuting, j);
      int order = tallage_summary_compare (a->game, b->game);

      if (order == 0)
        add_meeting (&rivalry, a->standing, b->standing);

      /* Whoever is at the older game moves on. */
      i += order >= 0 ? 1 : 0;
      j += order <= 0 ? 1 : 0;
    }

  return rivalry;
}

const char *
tallage_feat_get_id (TallageFeat feat)
{
  return feats[feat].id;
}

const char *
tallage_feat_get_name (TallageFeat feat)
{
  return _ (feats[feat].name);
}

char *
tallage_feat_dup_value (TallageFeat feat, gint64 value)
{
  if (feat == TALLAGE_FEAT_CITY || feat == TALLAGE_FEAT_ROAD)
    return g_strdup_printf (ngettext ("%d tile", "%d tiles", value), (int) value);

  return g_strdup_printf (ngettext ("%ld point", "%ld points", value), (long) value);
}
