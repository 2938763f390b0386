/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* Turns a file's bytes into a tree. json-glib trusts its input, so all of it is checked first:
 * the encoding (UTF-8, or UTF-16 with a mark), strict syntax, the limits, and what json-glib would
 * misread. Refusals give the line and column. A duplicate key is a warning, and the last counts. */

typedef struct
{
  guint depth;
  guint n_values;
} TallageJsonLimits;

#define TALLAGE_JSON_MAX_SIZE ((gsize) 16 << 20)
#define TALLAGE_JSON_MAX_DEPTH 32
#define TALLAGE_JSON_MAX_VALUES 500000

/* Without @limits, those above hold. The size is for whoever reads the file to check. */
JsonNode *tallage_json_parse (GBytes *bytes,
                              const TallageJsonLimits *limits,
                              GPtrArray *warnings,
                              GError **error);

gboolean tallage_json_check_n_values (guint n_values, guint limit, GError **error);
