/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-filter.h"

/* The figures of the finished games that pass a filter. Unnamed players and versions of a game that
 * do not count are left out. It keeps alive the people and summaries that it points to. */

typedef struct
{
  TallageSummary *game;
  const TallageStanding *standing;
} TallageOuting;

typedef struct
{
  TallagePerson *person;
  GArray *outings; /* of TallageOuting, oldest first, and never empty */
  guint n_wins;
  gint64 points;
  gint64 best;
  guint n_detailed;                         /* the games that were not kept as plain numbers */
  gint64 by_category[TALLAGE_N_CATEGORIES]; /* in those games */
} TallageCareer;

/* Whoever reached the value first holds it. Without a game there is no record yet. */
typedef struct
{
  TallageSummary *game;
  TallagePerson *person;
  gint64 value;
} TallageRecord;

typedef struct
{
  GPtrArray *games;   /* oldest first */
  GPtrArray *careers; /* most wins first, then fewest games, then by name */
  TallageRecord records[TALLAGE_N_FEATS];
} TallageStatistics;

/* The games that two people played together. */
typedef struct
{
  guint n_games;
  guint n_level;
  guint n_ahead[2];
  gint64 points[2];
} TallageRivalry;

TallageStatistics *tallage_statistics_new (TallageCatalog *catalog, const TallageFilter *filter);
void tallage_statistics_free (TallageStatistics *self);

/* NULL for someone who has no game here. */
const TallageCareer *tallage_statistics_find (const TallageStatistics *self, TallagePerson *person);

/* From 0 to 1. */
double tallage_career_get_win_rate (const TallageCareer *self);
double tallage_career_get_average (const TallageCareer *self);

/* 0 without a detailed game. */
double tallage_career_get_category_average (const TallageCareer *self, TallageCategory category);

TallageRivalry tallage_career_compare (const TallageCareer *self, const TallageCareer *other);

const char *tallage_feat_get_id (TallageFeat feat);
const char *tallage_feat_get_name (TallageFeat feat);

/* "12 tiles" or "96 points". */
char *tallage_feat_dup_value (TallageFeat feat, gint64 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TallageStatistics, tallage_statistics_free)
