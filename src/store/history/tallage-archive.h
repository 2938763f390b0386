/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-catalog.h"

/* One file made of many games, written a game at a time. It replaces an existing file only once it
 * is complete. This blocks. */

typedef gboolean (*TallageArchiveFunc) (GString *text,
                                        TallageGame *game,
                                        TallageCatalog *catalog,
                                        GError **error);

/* Writes @head and then what @func appends for the game of each of @summaries. */
gboolean tallage_archive_write (GFile *file,
                                const char *head,
                                TallageCatalog *catalog,
                                GPtrArray *summaries,
                                TallageArchiveFunc func,
                                const TallageProgress *progress,
                                GError **error);
