/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Sentences about what was read but looks like a slip. @warnings frees them, and may be NULL. */

/* Adds one, unless it is there several times already or the list is full. */
void tallage_warnings_add (GPtrArray *warnings, const char *format, ...) G_GNUC_PRINTF (2, 3);

gboolean tallage_warnings_are_wanted (GPtrArray *warnings);
guint tallage_warnings_count (GPtrArray *warnings);

/* Puts a place and a colon before @error, if it is set, and before the warnings from @first on. */
void tallage_warnings_locate (GPtrArray *warnings,
                              guint first,
                              GError **error,
                              const char *format,
                              ...) G_GNUC_PRINTF (4, 5);
