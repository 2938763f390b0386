/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-clock-json.h"

#include "tallage-json-reader.h"
#include "tallage-warnings.h"

/* More than 24 days. */
#define MAX_MILLISECONDS G_MAXINT

static const char *const modes[] = {
  [TALLAGE_CLOCK_OFF] = "off",
  [TALLAGE_CLOCK_STOPWATCH] = "stopwatch",
  [TALLAGE_CLOCK_CHESS] = "chess",
  NULL,
};

static gboolean
read_used (TallageGame *game, JsonObject *used, GError **error)
{
  g_autoptr (GList) ids = json_object_get_members (used);

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      TallagePlayerId player =
        tallage_setup_json_find_player (tallage_game_get_setup (game), id->data, "used", error);
      int time = 0;

      if (player == TALLAGE_NOBODY
          || !tallage_json_get_int (used, id->data, 0, MAX_MILLISECONDS, &time, error))
        return FALSE;
      tallage_clock_set_used (tallage_game_get_clock (game), player, time);
    }

  return TRUE;
}

static gboolean
read_members (TallageGame *game, JsonObject *members, GError **error)
{
  TallageClock *clock = tallage_game_get_clock (game);
  int mode = TALLAGE_CLOCK_OFF;
  int minutes = TALLAGE_CLOCK_DEFAULT_MINUTES;
  gboolean paused = FALSE;
  int length = 0;
  JsonObject *used = NULL;

  if (!tallage_json_get_choice (members, "mode", modes, &mode, error)
      || !tallage_json_get_int (members, "minutes", 1, TALLAGE_CLOCK_MAX_MINUTES, &minutes, error)
      || !tallage_json_get_boolean (members, "paused", &paused, error)
      || !tallage_json_get_int (members, "length", 0, MAX_MILLISECONDS, &length, error)
      || !tallage_json_get_object (members, "used", &used, error))
    return FALSE;

  tallage_clock_set_mode (clock, mode);
  tallage_clock_set_minutes (clock, minutes);
  tallage_clock_set_paused (clock, paused);
  tallage_clock_set_length (clock, length);
  return used == NULL || read_used (game, used, error);
}

gboolean
tallage_clock_json_read (TallageGame *game,
                         JsonObject *object,
                         TallageUnknownKeys *unknown,
                         GPtrArray *warnings,
                         GError **error)
{
  static const char *const keys[] = { "mode", "minutes", "paused", "length", "used", NULL };
  guint first = tallage_warnings_count (warnings);
  JsonObject *members = NULL;
  gboolean ok;

  if (!tallage_json_get_object (object, "clock", &members, error))
    return FALSE;
  if (members == NULL)
    return TRUE;

  tallage_unknown_keys_keep (unknown, "clock", tallage_json_dup_unknown (members, keys, warnings));
  ok = read_members (game, members, error);
  tallage_warnings_locate (warnings, first, error, "clock");
  return ok;
}

void
tallage_clock_json_write (TallageJsonWriter *writer,
                          TallageClock *clock,
                          const TallageSetup *setup,
                          TallageUnknownKeys *unknown)
{
  if (tallage_clock_get_mode (clock) == TALLAGE_CLOCK_OFF && tallage_clock_get_length (clock) == 0
      && tallage_clock_get_minutes (clock) == TALLAGE_CLOCK_DEFAULT_MINUTES
      && !tallage_unknown_keys_has (unknown, "clock"))
    return;

  tallage_json_begin_object (writer, "clock", TALLAGE_JSON_INLINE);
  tallage_json_write_string (writer, "mode", modes[tallage_clock_get_mode (clock)]);
  tallage_json_write_int (writer, "minutes", tallage_clock_get_minutes (clock));
  if (tallage_clock_get_paused (clock))
    tallage_json_write_boolean (writer, "paused", TRUE);
  tallage_json_write_int (writer, "length",
                          MIN (tallage_clock_get_length (clock), MAX_MILLISECONDS));

  tallage_json_begin_object (writer, "used", TALLAGE_JSON_INLINE);
  for (guint i = 0; i < setup->n_seats; i++)
    {
      gint64 used = tallage_clock_get_used (clock, setup->seats[i].id);

      tallage_json_write_int (writer, g_quark_to_string (setup->seats[i].id),
                              MIN (used, MAX_MILLISECONDS));
    }
  tallage_json_end_object (writer);

  tallage_unknown_keys_write (unknown, "clock", writer);
  tallage_json_end_object (writer);
}
