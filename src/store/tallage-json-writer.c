/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-json-writer.h"

static void
append_string (GString *text, const char *string)
{
  g_string_append_c (text, '"');
  for (const guchar *p = (const guchar *) string; *p != '\0'; p++)
    {
      if (*p == '"' || *p == '\\')
        g_string_append_printf (text, "\\%c", *p);
      else if (*p == '\n')
        g_string_append (text, "\\n");
      else if (*p < ' ' || *p == 0x7F)
        g_string_append_printf (text, "\\u%04x", *p);
      else if (*p == 0xC2 && p[1] >= 0x80 && p[1] <= 0x9F) /* a terminal obeys these too */
        g_string_append_printf (text, "\\u%04x", *++p);
      else
        g_string_append_c (text, (char) *p);
    }
  g_string_append_c (text, '"');
}

static void
break_line (TallageJsonWriter *self)
{
  g_string_append_c (self->text, '\n');
  for (guint i = 0; i < self->depth; i++)
    g_string_append (self->text, "  ");
}

static void
begin_value (TallageJsonWriter *self, const char *key)
{
  if (self->has_items)
    g_string_append_c (self->text, ',');

  if (self->depth > 0 && self->depth == self->lines_depth)
    break_line (self);
  else if (self->has_items)
    g_string_append_c (self->text, ' ');

  if (key != NULL)
    {
      append_string (self->text, key);
      g_string_append (self->text, ": ");
    }

  self->has_items = TRUE;
  self->n_values++;
}

static void
begin_container (TallageJsonWriter *self, const char *key, char opener, TallageJsonLayout layout)
{
  begin_value (self, key);
  g_string_append_c (self->text, opener);
  self->has_items = FALSE;
  self->depth++;
  if (layout == TALLAGE_JSON_LINES)
    self->lines_depth = self->depth;
}

static void
end_container (TallageJsonWriter *self, char closer)
{
  if (self->depth-- == self->lines_depth)
    {
      self->lines_depth--;
      if (self->has_items)
        break_line (self);
    }

  g_string_append_c (self->text, closer);
  self->has_items = TRUE;
}

/* With as few digits as give the same number back. */
static void
write_double (TallageJsonWriter *self, const char *key, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (digits, sizeof digits, "%.15g", value);
  if (g_ascii_strtod (digits, NULL) != value)
    g_ascii_dtostr (digits, sizeof digits, value);

  tallage_json_write_raw (self, key, digits, 1);
  if (strpbrk (digits, ".e") == NULL)
    g_string_append (self->text, ".0");
}

static void
write_scalar (TallageJsonWriter *self, const char *key, JsonNode *node)
{
  switch (json_node_get_value_type (node))
    {
    case G_TYPE_STRING:
      tallage_json_write_string (self, key, json_node_get_string (node));
      break;
    case G_TYPE_INT64:
      tallage_json_write_int (self, key, json_node_get_int (node));
      break;
    case G_TYPE_DOUBLE:
      write_double (self, key, json_node_get_double (node));
      break;
    case G_TYPE_BOOLEAN:
      tallage_json_write_boolean (self, key, json_node_get_boolean (node));
      break;
    default:
      tallage_json_write_raw (self, key, "null", 1);
    }
}

TallageJsonWriter *
tallage_json_writer_new (void)
{
  TallageJsonWriter *self = g_new0 (TallageJsonWriter, 1);

  self->text = g_string_new (NULL);
  return self;
}

void
tallage_json_writer_free (TallageJsonWriter *self)
{
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
  g_free (self);
}

GBytes *
tallage_json_writer_finish (TallageJsonWriter *self)
{
  g_return_val_if_fail (self->depth == 0, NULL);

  g_string_append_c (self->text, '\n');
  return g_string_free_to_bytes (g_steal_pointer (&self->text));
}

void
tallage_json_begin_object (TallageJsonWriter *self, const char *key, TallageJsonLayout layout)
{
  begin_container (self, key, '{', layout);
}

void
tallage_json_end_object (TallageJsonWriter *self)
{
  end_container (self, '}');
}

void
tallage_json_begin_array (TallageJsonWriter *self, const char *key, TallageJsonLayout layout)
{
  begin_container (self, key, '[', layout);
}

void
tallage_json_end_array (TallageJsonWriter *self)
{
  end_container (self, ']');
}

void
tallage_json_begin_file (TallageJsonWriter *self,
                         const char *format,
                         int version,
                         TallageJsonLayout layout)
{
  tallage_json_begin_object (self, NULL, layout);
  tallage_json_write_string (self, "format", format);
  tallage_json_write_int (self, "version", version);
}

void
tallage_json_write_boolean (TallageJsonWriter *self, const char *key, gboolean value)
{
  tallage_json_write_raw (self, key, value ? "true" : "false", 1);
}

void
tallage_json_write_int (TallageJsonWriter *self, const char *key, gint64 value)
{
  begin_value (self, key);
  g_string_append_printf (self->text, "%" G_GINT64_FORMAT, value);
}

void
tallage_json_write_node (TallageJsonWriter *self, const char *key, JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      tallage_json_begin_object (self, key, TALLAGE_JSON_INLINE);
      tallage_json_write_members (self, json_node_get_object (node));
      tallage_json_end_object (self);
    }
  else if (JSON_NODE_HOLDS_ARRAY (node))
    {
      JsonArray *array = json_node_get_array (node);

      tallage_json_begin_array (self, key, TALLAGE_JSON_INLINE);
      for (guint i = 0; i < json_array_get_length (array); i++)
        tallage_json_write_node (self, NULL, json_array_get_element (array, i));
      tallage_json_end_array (self);
    }
  else
    {
      write_scalar (self, key, node);
    }
}

void
tallage_json_write_string (TallageJsonWriter *self, const char *key, const char *value)
{
  if (value == NULL)
    return;

  begin_value (self, key);
  append_string (self->text, value);
}

/* g_date_time_format_iso8601 () leaves the minutes out of an offset, which many readers refuse. */
void
tallage_json_write_date (TallageJsonWriter *self, const char *key, GDateTime *value)
{
  g_autofree char *text = NULL;

  if (value == NULL)
    return;

  if (g_date_time_get_microsecond (value) == 0)
    text = g_date_time_format (value, "%C%y-%m-%dT%H:%M:%S%:z");
  else
    text = g_date_time_format (value, "%C%y-%m-%dT%H:%M:%S.%f%:z");
  tallage_json_write_string (self, key, text);
}

void
tallage_json_write_members (TallageJsonWriter *self, JsonObject *object)
{
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  if (object == NULL)
    return;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &key, &node))
    tallage_json_write_node (self, key, node);
}

void
tallage_json_write_raw (TallageJsonWriter *self, const char *key, const char *json, guint n_values)
{
  begin_value (self, key);
  g_string_append (self->text, json);
  self->n_values += n_values - 1;
}
