/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-fact-json.h"

#include "tallage-json-reader.h"
#include "tallage-setup-json.h"

typedef gboolean (*ShareReader) (TallageFactContext *context,
                                 const TallageFact *fact,
                                 JsonObject *players,
                                 const char *id,
                                 TallageShare *share,
                                 GError **error);

static gboolean
add_share (TallageFactContext *context, const TallageFact *fact, TallageShare share, GError **error)
{
  guint n_shares;

  if (share.player == TALLAGE_NOBODY)
    return FALSE;

  /* Only without a setup can there be more ids than seats. */
  tallage_score_event_get_shares (context->event, fact, &n_shares);
  if (context->setup == NULL && n_shares == TALLAGE_MAX_PLAYERS)
    return tallage_json_fail (error, "too many players");

  tallage_score_event_set_share (context->event, fact, share);
  return TRUE;
}

static gboolean
read_count (TallageFactContext *context,
            const TallageFact *fact,
            JsonObject *object,
            GError **error)
{
  int number = fact->fallback;

  if (!tallage_json_get_int (object, fact->key, fact->min, fact->max, &number, error))
    return FALSE;

  tallage_score_event_set_number (context->event, fact, number);
  return TRUE;
}

static gboolean
read_flag (TallageFactContext *context, const TallageFact *fact, JsonObject *object, GError **error)
{
  gboolean flag = fact->fallback;

  if (!tallage_json_get_boolean (object, fact->key, &flag, error))
    return FALSE;

  tallage_score_event_set_number (context->event, fact, flag);
  return TRUE;
}

static gboolean
read_choice (TallageFactContext *context,
             const TallageFact *fact,
             JsonObject *object,
             GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  int index = 0;

  for (const TallageChoice *choice = fact->choices; choice->id != NULL; choice++)
    g_ptr_array_add (ids, (gpointer) choice->id);

  if (!tallage_json_get_choice (object, fact->key, (const char *const *) ids->pdata, &index, error))
    return FALSE;

  tallage_score_event_set_number (context->event, fact, index + 1);
  return TRUE;
}

static gboolean
add_player (TallageFactContext *context, const TallageFact *fact, JsonNode *node, GError **error)
{
  TallagePlayerId player = tallage_setup_json_read_player (context->setup, node, fact->key, error);

  return add_share (context, fact, (TallageShare){ .player = player, .count = 1 }, error);
}

static gboolean
read_player (TallageFactContext *context,
             const TallageFact *fact,
             JsonObject *object,
             GError **error)
{
  return add_player (context, fact, tallage_json_get (object, fact->key), error);
}

static gboolean
read_players (TallageFactContext *context,
              const TallageFact *fact,
              JsonObject *object,
              GError **error)
{
  JsonArray *ids = NULL;

  if (!tallage_json_get_array (object, fact->key, &ids, error))
    return FALSE;

  for (guint i = 0; i < json_array_get_length (ids); i++)
    if (!add_player (context, fact, json_array_get_element (ids, i), error))
      return FALSE;

  return TRUE;
}

static gboolean
read_shares (TallageFactContext *context,
             const TallageFact *fact,
             JsonObject *object,
             ShareReader read_share,
             GError **error)
{
  JsonObject *players = NULL;
  JsonObjectIter iter;
  const char *id;
  JsonNode *node;

  if (!tallage_json_get_object (object, fact->key, &players, error))
    return FALSE;

  json_object_iter_init_ordered (&iter, players);
  while (json_object_iter_next_ordered (&iter, &id, &node))
    {
      TallageShare share = { tallage_setup_json_find_player (context->setup, id, fact->key,
                                                             error) };

      if (share.player == TALLAGE_NOBODY)
        return FALSE;

      if (!read_share (context, fact, players, id, &share, error))
        {
          g_prefix_error (error, "%s: ", fact->key);
          return FALSE;
        }

      if (!add_share (context, fact, share, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_own_count (TallageFactContext *context,
                const TallageFact *fact,
                JsonObject *players,
                const char *id,
                TallageShare *share,
                GError **error)
{
  return tallage_json_get_int (players, id, 0, fact->max, &share->count, error);
}

static gboolean
read_own_figures (TallageFactContext *context,
                  const TallageFact *fact,
                  JsonObject *players,
                  const char *id,
                  TallageShare *share,
                  GError **error)
{
  const char *keys[TALLAGE_N_FIGURES + 2] = { "normal" };
  JsonObject *figures = NULL;
  JsonObject *unknown;

  if (!tallage_json_get_object (players, id, &figures, error))
    return FALSE;
  if (figures == NULL)
    return TRUE;
  if (!tallage_json_get_int (figures, "normal", 0, TALLAGE_MAX_COUNT, &share->count, error))
    return FALSE;

  for (guint i = 0; i < TALLAGE_N_FIGURES; i++)
    {
      const TallageFigure *figure = tallage_figure_at (i);
      int present = 0;

      if (!(figure->is_meeple ? tallage_json_get_int (figures, figure->key, 0, 1, &present, error)
                              : tallage_json_get_boolean (figures, figure->key, &present, error)))
        return FALSE;

      share->figures |= present ? figure->flag : 0;
      keys[i + 1] = figure->key;
    }

  unknown = tallage_json_dup_unknown (figures, keys, context->warnings);
  if (unknown != NULL && context->unknown_figures == NULL)
    context->unknown_figures = json_object_new ();
  if (unknown != NULL)
    json_object_set_object_member (context->unknown_figures, id, unknown);

  return TRUE;
}

static gboolean
read_counts (TallageFactContext *context,
             const TallageFact *fact,
             JsonObject *object,
             GError **error)
{
  return read_shares (context, fact, object, read_own_count, error);
}

static gboolean
read_meeples (TallageFactContext *context,
              const TallageFact *fact,
              JsonObject *object,
              GError **error)
{
  return read_shares (context, fact, object, read_own_figures, error);
}

static void
write_count (const TallageFactContext *context, const TallageFact *fact, TallageJsonWriter *writer)
{
  tallage_json_write_int (writer, fact->key, tallage_score_event_get_number (context->event, fact));
}

static void
write_flag (const TallageFactContext *context, const TallageFact *fact, TallageJsonWriter *writer)
{
  tallage_json_write_boolean (writer, fact->key,
                              tallage_score_event_get_number (context->event, fact));
}

static void
write_choice (const TallageFactContext *context, const TallageFact *fact, TallageJsonWriter *writer)
{
  int number = tallage_score_event_get_number (context->event, fact);

  tallage_json_write_string (writer, fact->key, fact->choices[number - 1].id);
}

static void
write_player (const TallageFactContext *context, const TallageFact *fact, TallageJsonWriter *writer)
{
  TallagePlayerId player = tallage_score_event_get_player (context->event, fact);

  tallage_json_write_string (writer, fact->key, g_quark_to_string (player));
}

static void
write_players (const TallageFactContext *context,
               const TallageFact *fact,
               TallageJsonWriter *writer)
{
  guint n_shares;
  const TallageShare *shares = tallage_score_event_get_shares (context->event, fact, &n_shares);

  tallage_json_begin_array (writer, fact->key, TALLAGE_JSON_INLINE);
  for (guint i = 0; i < n_shares; i++)
    tallage_json_write_string (writer, NULL, g_quark_to_string (shares[i].player));
  tallage_json_end_array (writer);
}

static void
write_counts (const TallageFactContext *context, const TallageFact *fact, TallageJsonWriter *writer)
{
  guint n_shares;
  const TallageShare *shares = tallage_score_event_get_shares (context->event, fact, &n_shares);

  tallage_json_begin_object (writer, fact->key, TALLAGE_JSON_INLINE);
  for (guint i = 0; i < n_shares; i++)
    tallage_json_write_int (writer, g_quark_to_string (shares[i].player), shares[i].count);
  tallage_json_end_object (writer);
}

static void
write_own_figures (const TallageFactContext *context, TallageShare share, TallageJsonWriter *writer)
{
  const char *id = g_quark_to_string (share.player);

  tallage_json_begin_object (writer, id, TALLAGE_JSON_INLINE);
  if (share.count > 0)
    tallage_json_write_int (writer, "normal", share.count);

  for (guint i = 0; i < TALLAGE_N_FIGURES; i++)
    {
      const TallageFigure *figure = tallage_figure_at (i);

      if (share.figures & figure->flag)
        tallage_json_write_raw (writer, figure->key, figure->is_meeple ? "1" : "true", 1);
    }

  if (context->unknown_figures != NULL && json_object_has_member (context->unknown_figures, id))
    tallage_json_write_members (writer,
                                json_object_get_object_member (context->unknown_figures, id));
  tallage_json_end_object (writer);
}

/* The players in the game who have nothing here but figures that we do not know. */
static GList *
list_unknown_holders (const TallageFactContext *context, const TallageFact *fact)
{
  g_autoptr (GList) ids = NULL;
  GList *holders = NULL;

  if (fact->type != TALLAGE_FACT_MEEPLES || context->unknown_figures == NULL)
    return NULL;

  ids = json_object_get_members (context->unknown_figures);
  for (const GList *id = ids; id != NULL; id = id->next)
    {
      TallagePlayerId player =
        tallage_setup_json_find_player (context->setup, id->data, fact->key, NULL);
      TallageShare share = tallage_score_event_get_share (context->event, fact, player);

      if (player != TALLAGE_NOBODY && share.count == 0 && share.figures == 0)
        holders = g_list_append (holders, GUINT_TO_POINTER (player));
    }

  return holders;
}

static void
write_meeples (const TallageFactContext *context,
               const TallageFact *fact,
               TallageJsonWriter *writer)
{
  guint n_shares;
  const TallageShare *shares = tallage_score_event_get_shares (context->event, fact, &n_shares);
  g_autoptr (GList) others = list_unknown_holders (context, fact);

  tallage_json_begin_object (writer, fact->key, TALLAGE_JSON_INLINE);
  for (guint i = 0; i < n_shares; i++)
    write_own_figures (context, shares[i], writer);
  for (const GList *other = others; other != NULL; other = other->next)
    write_own_figures (context, (TallageShare){ GPOINTER_TO_UINT (other->data) }, writer);
  tallage_json_end_object (writer);
}

static const struct
{
  gboolean (*read) (TallageFactContext *, const TallageFact *, JsonObject *, GError **);
  void (*write) (const TallageFactContext *, const TallageFact *, TallageJsonWriter *);
} types[] = {
  [TALLAGE_FACT_COUNT] = { read_count, write_count },
  [TALLAGE_FACT_FLAG] = { read_flag, write_flag },
  [TALLAGE_FACT_CHOICE] = { read_choice, write_choice },
  [TALLAGE_FACT_PLAYER] = { read_player, write_player },
  [TALLAGE_FACT_PLAYERS] = { read_players, write_players },
  [TALLAGE_FACT_COUNTS] = { read_counts, write_counts },
  [TALLAGE_FACT_MEEPLES] = { read_meeples, write_meeples },
};

gboolean
tallage_fact_json_read (TallageFactContext *context,
                        const TallageFact *fact,
                        JsonObject *object,
                        GError **error)
{
  if (tallage_json_get (object, fact->key) != NULL)
    return types[fact->type].read (context, fact, object, error);

  return !(fact->flags & TALLAGE_FACT_REQUIRED) || tallage_json_require (object, fact->key, error);
}

void
tallage_fact_json_write (const TallageFactContext *context,
                         const TallageFact *fact,
                         TallageJsonWriter *writer)
{
  g_autoptr (GList) others = list_unknown_holders (context, fact);

  if ((fact->flags & TALLAGE_FACT_REQUIRED) || tallage_score_event_is_set (context->event, fact)
      || others != NULL)
    types[fact->type].write (context, fact, writer);
}
