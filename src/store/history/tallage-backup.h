/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-library.h"
#include "tallage-progress.h"

/* All games, people and rule sets in one file of JSON Lines. Writing and restoring block, work on
 * the library's files alone, and are safe on any thread. */

#define TALLAGE_BACKUP_FORMAT "tallage-backup"
#define TALLAGE_BACKUP_VERSION 1
#define TALLAGE_BACKUP_MAX_LINES 100000

typedef struct
{
  guint n_games;
  guint n_versions; /* restored beside a different version of the same game */
  guint n_people;
  guint n_rule_sets;
  guint n_problems; /* files or lines that could not be read, and were left out */
  char *first_problem;
} TallageTally;

void tallage_tally_clear (TallageTally *self);
void tallage_tally_add_problem (TallageTally *self, const char *message);

gboolean tallage_backup_check_n_lines (guint n_lines, GError **error);

gboolean tallage_backup_write (TallageLibrary *library,
                               GFile *file,
                               TallageTally *tally,
                               const TallageProgress *progress,
                               GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TallageTally, tallage_tally_clear)
