/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "shelf.h"
#include "tallage-past-game.h"
#include "tallage-removal.h"
#include "tallage-summary-cache.h"

#define OTHER_VERSION "data/games/" GAME_ID (3) " (conflicted copy).tallage"

/* A file that has only just been written is read again each time. */
static void
wait_until_settled (Shelf *shelf)
{
  for (guint i = 0; i < shelf_count (shelf); i++)
    while (
      tallage_summary_get_stamp (tallage_catalog_get_summaries (shelf->catalog)->pdata[i])->changed
      == 0)
      shelf_load (shelf);
}

static void
wait_for_count (Shelf *shelf, guint count)
{
  while (shelf_count (shelf) != count)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_outside_changes (void)
{
  g_autoptr (Shelf) shelf = shelf_new_with_samples ();

  wait_until_settled (shelf);

  /* The same size and the same inode, while the app is not running. */
  shelf_edit (shelf, GAME (3), GAME (3), "\"blue\": 80", "\"blue\": 99");
  shelf_reopen (shelf);
  shelf_assert_careers (shelf, NULL, "Anna 2/3 53, Marco 2/3 127, Olga 0/2 107");

  shelf_edit (shelf, GAME (3), GAME (6), GAME_ID (3), GAME_ID (6));
  shelf_remove (shelf, GAME (1));
  shelf_reopen (shelf);
  shelf_assert_careers (shelf, NULL, "Marco 3/3 212, Anna 1/2 34, Olga 0/3 202");
}

static void
test_cache (void)
{
  g_autoptr (Shelf) shelf = shelf_new_with_samples ();
  g_autoptr (GFile) file = shelf_dup_file (shelf, "cache/summaries");
  g_autoptr (GPtrArray) cached = NULL;
  g_autofree char *bytes = NULL;
  gsize size;

  wait_until_settled (shelf);
  cached = tallage_summary_cache_read (shelf->library);
  g_assert_cmpuint (cached->len, ==, 5);
  for (guint i = 0; i < cached->len; i++)
    {
      g_autoptr (GVariant) fresh =
        tallage_summary_to_variant (tallage_catalog_get_summaries (shelf->catalog)->pdata[i]);
      g_autoptr (GVariant) read = tallage_summary_to_variant (cached->pdata[i]);

      g_assert_cmpvariant (fresh, read);
    }

  g_assert_true (g_file_load_contents (file, NULL, &bytes, &size, NULL, NULL));
  for (gsize i = 0; i < size; i += 37)
    {
      bytes[i] ^= 1;
      g_assert_true (g_file_set_contents_full (g_file_peek_path (file), bytes, (gssize) size,
                                               G_FILE_SET_CONTENTS_NONE, 0600, NULL));
      shelf_reopen (shelf);
      shelf_assert_careers (shelf, NULL, SAMPLE_CAREERS);
      bytes[i] ^= 1;
    }

  shelf_remove (shelf, "cache/summaries");
  shelf_reopen (shelf);
  shelf_assert_careers (shelf, NULL, SAMPLE_CAREERS);
  g_assert_true (g_file_query_exists (file, NULL));
}

static void
test_cache_spares_reading (void)
{
  g_autoptr (Shelf) shelf = shelf_new_with_samples ();
  g_autoptr (GPtrArray) forged = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (TallageSetup) setup = NULL;
  g_autoptr (TallageGame) game = NULL;
  TallageSummary *real;

  wait_until_settled (shelf);
  real = shelf_find (shelf, GAME (1));
  setup = tallage_summary_dup_setup (real);
  setup->title = g_strdup ("From the cache");
  game = tallage_game_start (setup);
  g_ptr_array_add (forged, tallage_summary_new (tallage_summary_get_name (real),
                                                tallage_summary_get_stamp (real), game));
  tallage_summary_cache_write (shelf->library, forged);

  shelf_reopen (shelf);
  g_assert_cmpstr (tallage_summary_get_title (shelf_find (shelf, GAME (1))), ==, "From the cache");
}

static void
test_damaged_files (void)
{
  g_autoptr (Shelf) shelf = shelf_new_with_samples ();

  shelf_write (shelf, "data/games/cut.tallage", "{\"format\": \"tallage-g");
  shelf_write (shelf, "data/games/folder.tallage/inside", "");
  shelf_write (shelf, "data/games/notes.txt", "not a game");
  shelf_edit (shelf, GAME (1), "data/games/newer.tallage", "\"version\": 1", "\"version\": 2");
  shelf_load (shelf);

  g_assert_cmpuint (shelf_count (shelf), ==, 5 + 3);
  g_assert_true (g_str_has_prefix (tallage_summary_get_problem (shelf_find (shelf, "cut.tallage")),
                                   "cut.tallage: "));
  g_assert_nonnull (
    strstr (tallage_summary_get_problem (shelf_find (shelf, "newer.tallage")), "version 2"));
  shelf_assert_careers (shelf, NULL, SAMPLE_CAREERS);
}

static void
test_watch (void)
{
  g_autoptr (Shelf) shelf = shelf_new_with_samples ();

  shelf_remove (shelf, GAME (5));
  tallage_catalog_watch (shelf->catalog);
  g_assert_cmpuint (shelf_count (shelf), ==, 5);
  wait_for_count (shelf, 4);

  shelf_edit (shelf, GAME (3), GAME (6), GAME_ID (3), GAME_ID (6));
  wait_for_count (shelf, 5);
  tallage_catalog_unwatch (shelf->catalog);
}

static void
test_delete (void)
{
  g_autoptr (Shelf) shelf = shelf_new_with_samples ();
  g_autofree char *before = shelf_read (shelf, GAME (3));
  g_autoptr (GFile) expired = shelf_dup_file (shelf, "data/deleted/1000.tallage");
  g_autoptr (TallageRemoval) first = NULL;
  g_autoptr (TallageRemoval) second = NULL;
  g_autofree char *after = NULL;

  shelf_write (shelf, "data/deleted/1000.tallage", before);
  first = tallage_removal_delete (shelf->catalog, shelf_find (shelf, GAME (3)), NULL);
  second = tallage_removal_delete (shelf->catalog, shelf_find (shelf, GAME (5)), NULL);
  wait_for_count (shelf, 3);
  g_assert_false (g_file_query_exists (expired, NULL));

  g_assert_true (tallage_removal_undo (first, NULL));
  after = shelf_read (shelf, GAME (3));
  g_assert_cmpstr (after, ==, before);

  shelf_write (shelf, GAME (5), "in its place");
  g_assert_false (tallage_removal_undo (second, NULL));
}

static void
test_versions (void)
{
  g_autoptr (Shelf) shelf = shelf_new_with_samples ();
  g_autoptr (TallageRemoval) removal = NULL;

  shelf_edit (shelf, GAME (3), OTHER_VERSION, "\"blue\": 80", "\"blue\": 99");
  shelf_load (shelf);
  g_assert_cmpint (tallage_catalog_get_version (shelf->catalog, shelf_find (shelf, GAME (1))), ==,
                   TALLAGE_VERSION_ONLY);
  g_assert_cmpint (tallage_catalog_get_version (shelf->catalog, shelf_find (shelf, GAME (3))), ==,
                   TALLAGE_VERSION_COUNTED);
  shelf_assert_careers (shelf, NULL, SAMPLE_CAREERS);

  removal = tallage_removal_keep_version (shelf->catalog, shelf_find (shelf, OTHER_VERSION), NULL);
  wait_for_count (shelf, 5);
  g_assert_nonnull (shelf_find (shelf, GAME (3)));
  shelf_assert_careers (shelf, NULL, "Anna 2/3 53, Marco 2/3 127, Olga 0/2 107");

  g_assert_true (tallage_removal_undo (removal, NULL));
  wait_for_count (shelf, 6);
  shelf_assert_careers (shelf, NULL, SAMPLE_CAREERS);
}

static void
test_past_game (void)
{
  g_autoptr (Shelf) shelf = shelf_new_with_samples ();
  g_autoptr (TallageSetup) setup = tallage_summary_dup_setup (shelf_find (shelf, GAME (1)));
  g_autoptr (GDateTime) date = g_date_time_new_utc (2019, 5, 1, 12, 0, 0);
  TallageSummary *oldest;

  g_assert_false (tallage_past_game_add (shelf->library, setup,
                                         (int[]){ 0, TALLAGE_MAX_POINTS + 1 }, date, NULL));
  g_assert_true (tallage_past_game_add (shelf->library, setup, (int[]){ 0, 70 }, date, NULL));
  shelf_load (shelf);

  oldest = tallage_catalog_get_summaries (shelf->catalog)->pdata[5];
  g_assert_true (tallage_summary_is_plain (oldest));
  g_assert_cmpint (tallage_summary_get_standings (oldest)->rows[1].total, ==, 70);
  shelf_assert_careers (shelf, NULL, "Anna 2/4 53, Marco 2/4 178, Olga 1/2 107");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/catalog/outside-changes", test_outside_changes);
  g_test_add_func ("/catalog/cache", test_cache);
  g_test_add_func ("/catalog/cache-spares-reading", test_cache_spares_reading);
  g_test_add_func ("/catalog/damaged-files", test_damaged_files);
  g_test_add_func ("/catalog/watch", test_watch);
  g_test_add_func ("/catalog/delete", test_delete);
  g_test_add_func ("/catalog/versions", test_versions);
  g_test_add_func ("/catalog/past-game", test_past_game);
  return g_test_run ();
}
