/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-slot.h"

struct _TallageSlot
{
  GObject parent_instance;

  TallageDraft *draft;
  const TallageFact *fact;
  TallagePlayerId player;
  TallageFigures figure;
};

G_DEFINE_FINAL_TYPE (TallageSlot, tallage_slot, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_VALUE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
notify_value (TallageSlot *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VALUE]);
}

static void
tallage_slot_finalize (GObject *object)
{
  g_clear_object (&TALLAGE_SLOT (object)->draft);

  G_OBJECT_CLASS (tallage_slot_parent_class)->finalize (object);
}

static void
tallage_slot_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TallageSlot *self = TALLAGE_SLOT (object);

  if (self->figure != 0)
    {
      TallageShare share = tallage_score_event_get_share (tallage_draft_get_event (self->draft),
                                                          self->fact, self->player);

      g_value_set_int (value, (share.figures & self->figure) != 0);
    }
  else
    {
      g_value_set_int (value, tallage_draft_get_number (self->draft, self->fact, self->player));
    }
}

static void
tallage_slot_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TallageSlot *self = TALLAGE_SLOT (object);

  if (self->figure != 0)
    tallage_draft_set_figure (self->draft, self->fact, self->player, self->figure,
                              g_value_get_int (value));
  else
    tallage_draft_set_number (self->draft, self->fact, self->player, g_value_get_int (value));
}

static void
tallage_slot_class_init (TallageSlotClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = tallage_slot_finalize;
  object_class->get_property = tallage_slot_get_property;
  object_class->set_property = tallage_slot_set_property;

  properties[PROP_VALUE] =
    g_param_spec_int ("value", NULL, NULL, TALLAGE_BLANK, G_MAXINT, 0, TALLAGE_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
tallage_slot_init (TallageSlot *self)
{
}

TallageSlot *
tallage_slot_bind (gpointer control,
                   const char *property,
                   TallageDraft *draft,
                   const TallageFact *fact,
                   TallagePlayerId player,
                   TallageFigures figure)
{
  TallageSlot *self = g_object_new (TALLAGE_TYPE_SLOT, NULL);

  self->draft = g_object_ref (draft);
  self->fact = fact;
  self->player = player;
  self->figure = figure;

  g_signal_connect_object (draft, "changed", G_CALLBACK (notify_value), self, G_CONNECT_SWAPPED);
  g_object_bind_property (self, "value", control, property,
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_object_set_data_full (control, "tallage-slot", self, g_object_unref);
  return self;
}

void
tallage_slot_set_player (TallageSlot *self, TallagePlayerId player)
{
  self->player = player;
  notify_value (self);
}
