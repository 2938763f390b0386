/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-warnings.h"

#define MAX_WARNINGS 100

/* A key that another program puts on every event must not crowd out a misspelled one. */
#define MAX_REPEATS 5

void
tallage_warnings_add (GPtrArray *warnings, const char *format, ...)
{
  g_autofree char *message = NULL;
  guint n_repeats = 0;
  va_list arguments;

  if (!tallage_warnings_are_wanted (warnings))
    return;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  for (guint i = 0; i < warnings->len; i++)
    if (g_str_has_suffix (warnings->pdata[i], message) && ++n_repeats == MAX_REPEATS)
      return;

  g_ptr_array_add (warnings, g_steal_pointer (&message));
}

gboolean
tallage_warnings_are_wanted (GPtrArray *warnings)
{
  return warnings != NULL && warnings->len < MAX_WARNINGS;
}

guint
tallage_warnings_count (GPtrArray *warnings)
{
  return warnings != NULL ? warnings->len : 0;
}

void
tallage_warnings_locate (GPtrArray *warnings, guint first, GError **error, const char *format, ...)
{
  g_autofree char *place = NULL;
  va_list arguments;

  va_start (arguments, format);
  place = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_prefix_error (error, "%s: ", place);
  for (guint i = first; i < tallage_warnings_count (warnings); i++)
    {
      g_autofree char *message = warnings->pdata[i];

      warnings->pdata[i] = g_strconcat (place, ": ", message, NULL);
    }
}
