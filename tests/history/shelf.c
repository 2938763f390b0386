/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "shelf.h"

#include <glib/gstdio.h>

static void
close_library (Shelf *self)
{
  /* A reading in the background holds the catalog. */
  if (self->catalog != NULL)
    {
      g_object_add_weak_pointer (G_OBJECT (self->catalog), (gpointer *) &self->catalog);
      g_object_unref (self->catalog);
    }
  while (g_atomic_pointer_get (&self->catalog) != NULL)
    g_main_context_iteration (NULL, FALSE);

  g_clear_object (&self->people);
}

Shelf *
shelf_new (void)
{
  Shelf *self = g_new0 (Shelf, 1);
  g_autofree char *name = g_uuid_string_random ();

  self->root = g_build_filename (g_get_user_data_dir (), name, NULL);
  self->library = tallage_library_new_in (self->root);
  shelf_reopen (self);
  return self;
}

Shelf *
shelf_new_with_samples (void)
{
  Shelf *self = shelf_new ();
  const char *samples = g_test_get_filename (G_TEST_DIST, "history", "library", "games", NULL);
  g_autoptr (GDir) dir = g_dir_open (samples, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *source = g_build_filename (samples, name, NULL);
      g_autofree char *target = g_build_filename ("data", "games", name, NULL);
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (source, &text, NULL, NULL));
      shelf_write (self, target, text);
    }

  shelf_load (self);
  return self;
}

void
shelf_free (Shelf *self)
{
  close_library (self);
  g_object_unref (self->library);
  g_free (self->root);
  g_free (self);
}

void
shelf_reopen (Shelf *self)
{
  close_library (self);
  self->people = tallage_people_new (self->library);
  self->catalog = tallage_catalog_new (self->library, self->people);
  shelf_load (self);
}

void
shelf_load (Shelf *self)
{
  g_autoptr (GError) error = NULL;

  tallage_catalog_load (self->catalog, NULL, &error);
  g_assert_no_error (error);
}

GFile *
shelf_dup_file (Shelf *self, const char *path)
{
  return g_file_new_build_filename (self->root, path, NULL);
}

char *
shelf_read (Shelf *self, const char *path)
{
  g_autoptr (GFile) file = shelf_dup_file (self, path);
  char *text = NULL;

  g_file_load_contents (file, NULL, &text, NULL, NULL, NULL);
  return text;
}

/* In place, as many editors write: the file keeps its inode. */
void
shelf_write (Shelf *self, const char *path, const char *text)
{
  g_autofree char *full = g_build_filename (self->root, path, NULL);
  g_autofree char *folder = g_path_get_dirname (full);
  FILE *stream;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  stream = g_fopen (full, "w");
  g_assert_nonnull (stream);
  g_assert_no_errno (fputs (text, stream));
  g_assert_no_errno (fclose (stream));
}

void
shelf_remove (Shelf *self, const char *path)
{
  g_autoptr (GFile) file = shelf_dup_file (self, path);

  g_assert_true (g_file_delete (file, NULL, NULL));
}

void
shelf_edit (Shelf *self, const char *source, const char *target, const char *old, const char *text)
{
  g_autofree char *contents = shelf_read (self, source);
  g_autoptr (GString) edited = g_string_new (contents);

  g_assert_cmpuint (g_string_replace (edited, old, text, 0), >, 0);
  shelf_write (self, target, edited->str);
}

guint
shelf_count (Shelf *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->catalog));
}

TallageSummary *
shelf_find (Shelf *self, const char *path)
{
  GPtrArray *summaries = tallage_catalog_get_summaries (self->catalog);
  g_autofree char *name = g_path_get_basename (path);

  for (guint i = 0; i < summaries->len; i++)
    if (g_str_equal (tallage_summary_get_name (summaries->pdata[i]), name))
      return summaries->pdata[i];

  return NULL;
}

TallagePerson *
shelf_get_person (Shelf *self, const char *id)
{
  TallagePerson *person = tallage_people_lookup (self->people, id);

  g_assert_nonnull (person);
  return person;
}

void
shelf_assert_careers (Shelf *self, const TallageFilter *filter, const char *expected)
{
  g_autoptr (TallageStatistics) statistics =
    tallage_statistics_new (self->catalog, filter != NULL ? filter : &(TallageFilter){ 0 });
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < statistics->careers->len; i++)
    {
      const TallageCareer *career = statistics->careers->pdata[i];

      g_string_append_printf (line, "%s%s %u/%u %" G_GINT64_FORMAT, i > 0 ? ", " : "",
                              tallage_person_get_name (career->person), career->n_wins,
                              career->outings->len, career->points);
    }

  g_assert_cmpstr (line->str, ==, expected);
}
