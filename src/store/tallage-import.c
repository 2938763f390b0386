/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-import.h"

#include <glib/gi18n.h>

#include "tallage-file.h"
#include "tallage-game-file.h"
#include "tallage-store-error.h"
#include "tallage-text.h"

#define CHECKSUM_LENGTH 64

static void
remember_origin (TallageLibrary *library, GFile *target, const char *checksum)
{
  g_autoptr (GBytes) bytes = g_bytes_new (checksum, CHECKSUM_LENGTH);

  tallage_library_write_companion (library, target, TALLAGE_COMPANION_ORIGIN, bytes);
}

static gboolean
has_origin (TallageLibrary *library, GFile *target, const char *checksum)
{
  g_autoptr (GFile) origin =
    tallage_library_dup_companion (library, target, TALLAGE_COMPANION_ORIGIN);
  g_autoptr (GBytes) found = tallage_file_read (origin, CHECKSUM_LENGTH, NULL);
  g_autoptr (GBytes) wanted = g_bytes_new (checksum, CHECKSUM_LENGTH);

  return found != NULL && g_bytes_equal (found, wanted);
}

static gboolean
holds_same_game (GFile *target, TallageGame *game)
{
  g_autoptr (TallageGame) other = tallage_game_file_load (target, NULL, NULL);
  g_autoptr (GBytes) ours = tallage_game_file_serialize (game);
  g_autoptr (GBytes) theirs = other != NULL ? tallage_game_file_serialize (other) : NULL;

  return theirs != NULL && g_bytes_equal (ours, theirs);
}

static GFile *
copy_in (TallageLibrary *library, TallageGame *game, const char *checksum, GError **error)
{
  g_autoptr (GFile) target = tallage_library_dup_file (library, tallage_game_get_id (game));
  g_autoptr (GBytes) contents = tallage_game_file_serialize_checked (game, error);

  if (contents == NULL || !tallage_library_replace (library, target, contents, error))
    return NULL;

  remember_origin (library, target, checksum);
  return g_steal_pointer (&target);
}

static GFile *
import_game (TallageLibrary *library,
             TallageGame *game,
             const char *checksum,
             TallageImportChoice choice,
             GError **error)
{
  /* The same contents always give the same id, so a file without one is known again. */
  g_autofree char *derived_id = tallage_text_dup_uuid (checksum);
  g_autoptr (GFile) derived = tallage_library_dup_file (library, derived_id);
  g_autoptr (GFile) target = NULL;

  if (g_file_query_exists (derived, NULL))
    return g_steal_pointer (&derived);

  if (tallage_game_get_id (game) == NULL)
    tallage_game_set_id (game, derived_id);

  target = tallage_library_dup_file (library, tallage_game_get_id (game));
  if (!g_file_query_exists (target, NULL))
    return copy_in (library, game, checksum, error);
  if (has_origin (library, target, checksum))
    return g_steal_pointer (&target);

  if (choice == TALLAGE_IMPORT_KEEP_LIBRARY || holds_same_game (target, game))
    {
      remember_origin (library, target, checksum);
      return g_steal_pointer (&target);
    }

  if (choice == TALLAGE_IMPORT_ASK)
    {
      g_set_error_literal (error, TALLAGE_STORE_ERROR, TALLAGE_STORE_ERROR_DIVERGED,
                           _ ("this file differs from Tallage’s copy of the same game"));
      return NULL;
    }

  if (choice == TALLAGE_IMPORT_KEEP_BOTH)
    tallage_game_set_id (game, derived_id);

  return copy_in (library, game, checksum, error);
}

GFile *
tallage_import (TallageLibrary *library,
                GFile *file,
                TallageImportChoice choice,
                GPtrArray *warnings,
                GError **error)
{
  g_autoptr (TallageGame) game = NULL;
  g_autoptr (GBytes) contents = NULL;
  g_autofree char *checksum = NULL;
  GFile *target;

  g_return_val_if_fail (TALLAGE_IS_LIBRARY (library), NULL);
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  if (g_file_has_parent (file, tallage_library_get_games_folder (library)))
    return g_object_ref (file);

  game = tallage_game_file_load_full (file, &contents, warnings, error);
  if (game == NULL)
    return NULL;

  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
  target = import_game (library, game, checksum, choice, error);
  if (target == NULL)
    tallage_file_prefix_error (error, file);

  return target;
}
