/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-unknown-keys.h"

TallageUnknownKeys *
tallage_unknown_keys_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) json_object_unref);
}

void
tallage_unknown_keys_keep (TallageUnknownKeys *self, const char *path, JsonObject *members)
{
  if (self != NULL && members != NULL)
    g_hash_table_insert (self, g_strdup (path), members);
  else if (members != NULL)
    json_object_unref (members);
}

void
tallage_unknown_keys_write (TallageUnknownKeys *self, const char *path, TallageJsonWriter *writer)
{
  if (self != NULL)
    tallage_json_write_members (writer, g_hash_table_lookup (self, path));
}

gboolean
tallage_unknown_keys_has (TallageUnknownKeys *self, const char *path)
{
  return self != NULL && g_hash_table_contains (self, path);
}
