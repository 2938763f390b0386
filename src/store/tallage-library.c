/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-library.h"

#include "tallage-game-file.h"

struct _TallageLibrary
{
  GObject parent_instance;

  GFile *data_folder;
  GFile *games_folder;
  GFile *state_folder;
  GFile *cache_folder;
};

G_DEFINE_FINAL_TYPE (TallageLibrary, tallage_library, G_TYPE_OBJECT)

static TallageLibrary *
new_with_folders (GFile *data, GFile *state, GFile *cache)
{
  TallageLibrary *self = g_object_new (TALLAGE_TYPE_LIBRARY, NULL);

  self->data_folder = data;
  self->games_folder = g_file_get_child (data, "games");
  self->state_folder = state;
  self->cache_folder = cache;
  return self;
}

static void
tallage_library_finalize (GObject *object)
{
  TallageLibrary *self = TALLAGE_LIBRARY (object);

  g_clear_object (&self->data_folder);
  g_clear_object (&self->games_folder);
  g_clear_object (&self->state_folder);
  g_clear_object (&self->cache_folder);

  G_OBJECT_CLASS (tallage_library_parent_class)->finalize (object);
}

static void
tallage_library_class_init (TallageLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tallage_library_finalize;
}

static void
tallage_library_init (TallageLibrary *self)
{
}

TallageLibrary *
tallage_library_new (void)
{
  return new_with_folders (g_file_new_build_filename (g_get_user_data_dir (), "tallage", NULL),
                           g_file_new_build_filename (g_get_user_state_dir (), "tallage", NULL),
                           g_file_new_build_filename (g_get_user_cache_dir (), "tallage", NULL));
}

TallageLibrary *
tallage_library_new_in (const char *root)
{
  g_return_val_if_fail (root != NULL, NULL);

  return new_with_folders (g_file_new_build_filename (root, "data", NULL),
                           g_file_new_build_filename (root, "state", NULL),
                           g_file_new_build_filename (root, "cache", NULL));
}

GFile *
tallage_library_get_data_folder (TallageLibrary *self)
{
  g_return_val_if_fail (TALLAGE_IS_LIBRARY (self), NULL);

  return self->data_folder;
}

GFile *
tallage_library_get_games_folder (TallageLibrary *self)
{
  g_return_val_if_fail (TALLAGE_IS_LIBRARY (self), NULL);

  return self->games_folder;
}

GFile *
tallage_library_get_state_folder (TallageLibrary *self)
{
  g_return_val_if_fail (TALLAGE_IS_LIBRARY (self), NULL);

  return self->state_folder;
}

GFile *
tallage_library_get_cache_folder (TallageLibrary *self)
{
  g_return_val_if_fail (TALLAGE_IS_LIBRARY (self), NULL);

  return self->cache_folder;
}

GFile *
tallage_library_dup_file (TallageLibrary *self, const char *id)
{
  g_autofree char *name = NULL;

  g_return_val_if_fail (TALLAGE_IS_LIBRARY (self), NULL);
  g_return_val_if_fail (id != NULL && g_uuid_string_is_valid (id), NULL);

  name = g_strconcat (id, TALLAGE_GAME_FILE_SUFFIX, NULL);
  return g_file_get_child (self->games_folder, name);
}
