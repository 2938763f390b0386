/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* Writes JSON the same in every locale, with one item a line where that is asked for, which
 * JsonGenerator cannot. @key is NULL for the root and for the items of an array. */

typedef enum
{
  TALLAGE_JSON_INLINE,
  TALLAGE_JSON_LINES, /* only inside containers that are laid out in lines too */
} TallageJsonLayout;

typedef struct
{
  GString *text;
  guint n_values;

  /*< private >*/
  guint depth;
  guint lines_depth;
  gboolean has_items;
} TallageJsonWriter;

TallageJsonWriter *tallage_json_writer_new (void);
void tallage_json_writer_free (TallageJsonWriter *self);

/* Hands over the text with a final newline. The writer can then only be freed. */
GBytes *tallage_json_writer_finish (TallageJsonWriter *self);

void tallage_json_begin_object (TallageJsonWriter *self, const char *key, TallageJsonLayout layout);
void tallage_json_end_object (TallageJsonWriter *self);
void tallage_json_begin_array (TallageJsonWriter *self, const char *key, TallageJsonLayout layout);
void tallage_json_end_array (TallageJsonWriter *self);

/* Begins the root object with its "format" and "version". */
void tallage_json_begin_file (TallageJsonWriter *self,
                              const char *format,
                              int version,
                              TallageJsonLayout layout);

void tallage_json_write_boolean (TallageJsonWriter *self, const char *key, gboolean value);
void tallage_json_write_int (TallageJsonWriter *self, const char *key, gint64 value);
void tallage_json_write_node (TallageJsonWriter *self, const char *key, JsonNode *node);

/* These three write nothing for NULL. */
void tallage_json_write_string (TallageJsonWriter *self, const char *key, const char *value);
void tallage_json_write_date (TallageJsonWriter *self, const char *key, GDateTime *value);
void tallage_json_write_members (TallageJsonWriter *self, JsonObject *object);

/* A value that is JSON already, and is made of @n_values. */
void tallage_json_write_raw (TallageJsonWriter *self,
                             const char *key,
                             const char *json,
                             guint n_values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TallageJsonWriter, tallage_json_writer_free)
