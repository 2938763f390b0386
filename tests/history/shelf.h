/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-statistics.h"

/* A library in a folder of its own, for one test. The sample games are in library/games:
 *
 *   1  9 January   Anna 19 (city 10, final field 9), Marco 14 (road 5, monastery 9)
 *   2  6 February  Anna 14 and Marco 14 (a shared city of 7), Olga 12 (a road of 6 with an inn)
 *   3  6 March     Marco 80, Olga 95, as totals
 *   4  3 April     Anna 20 (a city of 10) but lost on time, an unnamed player 12 (a road of 12)
 *   5  1 May       Anna 120 (a city of 60), Olga 0, unfinished
 *
 * They name three people, and there is no people.json. */

#define ANNA "00000000-0000-4000-a000-000000000001"
#define MARCO "00000000-0000-4000-a000-000000000002"
#define OLGA "00000000-0000-4000-a000-000000000003"
#define GAME_ID(n) "00000000-0000-4000-8000-00000000000" #n
#define GAME(n) "data/games/" GAME_ID (n) ".tallage"

typedef struct
{
  char *root;
  TallageLibrary *library;
  TallagePeople *people;
  TallageCatalog *catalog;
} Shelf;

Shelf *shelf_new (void);
Shelf *shelf_new_with_samples (void);
void shelf_free (Shelf *self);

/* As after a restart. */
void shelf_reopen (Shelf *self);
void shelf_load (Shelf *self);

/* Paths are relative to the root. */
GFile *shelf_dup_file (Shelf *self, const char *path);
char *shelf_read (Shelf *self, const char *path);
void shelf_write (Shelf *self, const char *path, const char *text);
void shelf_remove (Shelf *self, const char *path);

/* Writes the file @source to @target with @old, which must occur, replaced. */
void shelf_edit (Shelf *self,
                 const char *source,
                 const char *target,
                 const char *old,
                 const char *text);

guint shelf_count (Shelf *self);
TallageSummary *shelf_find (Shelf *self, const char *path);
TallagePerson *shelf_get_person (Shelf *self, const char *id);

/* "Anna 2/3 53, …": everyone's wins, games and points. */
void shelf_assert_careers (Shelf *self, const TallageFilter *filter, const char *expected);

#define SAMPLE_CAREERS "Anna 2/3 53, Olga 1/2 107, Marco 1/3 108"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shelf, shelf_free)
