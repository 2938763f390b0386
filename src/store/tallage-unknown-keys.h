/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-json-writer.h"

/* The unknown members of a file's objects, each under the path of its object: "rules",
 * "player/red". */
typedef GHashTable TallageUnknownKeys;

TallageUnknownKeys *tallage_unknown_keys_new (void);

/* The rest do nothing without @self. The first takes @members, which may be NULL. */
void tallage_unknown_keys_keep (TallageUnknownKeys *self, const char *path, JsonObject *members);
void tallage_unknown_keys_write (TallageUnknownKeys *self,
                                 const char *path,
                                 TallageJsonWriter *writer);
gboolean tallage_unknown_keys_has (TallageUnknownKeys *self, const char *path);
