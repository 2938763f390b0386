/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include <unistd.h>

#include "tallage-command.h"
#include "tallage-export.h"

static const TallageFormat *
choose_format (const char *id)
{
  const TallageFormat *format = tallage_format_lookup (id != NULL ? id : "");
  g_autoptr (GString) ids = g_string_new (NULL);

  if (format != NULL)
    return format;

  for (format = tallage_formats; format->id != NULL; format++)
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", format->id);

  if (id != NULL)
    tallage_command_complain (_ ("“%s” is not a format. The formats are: %s"), id, ids->str);
  else
    tallage_command_complain (_ ("--format is missing. The formats are: %s"), ids->str);
  return NULL;
}

static TallageExit
export_game (const char *operand, const TallageFormat *format)
{
  g_autoptr (TallageGame) game = tallage_command_load_game (operand);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (game == NULL)
    return TALLAGE_EXIT_FAILURE;

  bytes = format->render (game, &error);
  if (bytes == NULL)
    {
      tallage_command_complain ("%s", error->message);
      return TALLAGE_EXIT_FAILURE;
    }

  tallage_command_write (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return TALLAGE_EXIT_OK;
}

static TallageExit
run (GOptionContext *context, GStrv *arguments)
{
  g_autofree char *id = NULL;
  const GOptionEntry options[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &id,
      /* Translators: the names of the formats stay as they are. */
      N_ ("One of csv, pdf, png, text, bgstats, qr and tallage"), N_ ("FORMAT") },
    G_OPTION_ENTRY_NULL,
  };
  const TallageFormat *format;

  if (!tallage_command_parse (context, options, arguments, 1, 1))
    return TALLAGE_EXIT_USAGE;

  format = choose_format (id);
  if (format == NULL)
    return TALLAGE_EXIT_USAGE;

  if (format->is_binary && isatty (STDOUT_FILENO))
    {
      tallage_command_complain (
        _ ("This format is not for a terminal. Send the output to a file with >"));
      return TALLAGE_EXIT_USAGE;
    }

  return export_game ((*arguments)[1], format);
}

const TallageCommand tallage_command_export = {
  .name = "export",
  .operands = N_ ("FILE"),
  .summary = N_ ("Write a game to standard output in another format"),
  .run = run,
};
