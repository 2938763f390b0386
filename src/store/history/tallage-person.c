/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-person.h"

#include "tallage-text.h"

struct _TallagePerson
{
  GObject parent_instance;

  char *id;
  char *name;
  TallageColor color;
  gboolean hidden;
  char *merged;
};

G_DEFINE_FINAL_TYPE (TallagePerson, tallage_person, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_NAME,
  PROP_COLOR,
  PROP_HIDDEN,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
tallage_person_finalize (GObject *object)
{
  TallagePerson *self = TALLAGE_PERSON (object);

  g_free (self->id);
  g_free (self->name);
  g_free (self->merged);

  G_OBJECT_CLASS (tallage_person_parent_class)->finalize (object);
}

static void
tallage_person_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TallagePerson *self = TALLAGE_PERSON (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_COLOR:
      g_value_set_int (value, (int) self->color);
      break;
    case PROP_HIDDEN:
      g_value_set_boolean (value, self->hidden);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tallage_person_class_init (TallagePersonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = tallage_person_finalize;
  object_class->get_property = tallage_person_get_property;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, TALLAGE_PARAM_READABLE);
  properties[PROP_COLOR] =
    g_param_spec_int ("color", NULL, NULL, 0, TALLAGE_N_COLORS - 1, 0, TALLAGE_PARAM_READABLE);
  properties[PROP_HIDDEN] =
    g_param_spec_boolean ("hidden", NULL, NULL, FALSE, TALLAGE_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
tallage_person_init (TallagePerson *self)
{
}

TallagePerson *
tallage_person_new (const TallageProfile *profile)
{
  TallagePerson *self = g_object_new (TALLAGE_TYPE_PERSON, NULL);

  self->id = g_strdup (profile->id);
  tallage_person_set_profile (self, profile);
  return self;
}

TallageProfile
tallage_person_get_profile (TallagePerson *self)
{
  return (TallageProfile){ self->id, self->name, self->color, self->hidden, self->merged };
}

void
tallage_person_set_profile (TallagePerson *self, const TallageProfile *profile)
{
  GObject *object = G_OBJECT (self);

  g_return_if_fail (profile->name != NULL && *profile->name != '\0');

  g_object_freeze_notify (object);
  if (tallage_text_replace (&self->name, profile->name))
    g_object_notify_by_pspec (object, properties[PROP_NAME]);
  if (self->color != profile->color)
    g_object_notify_by_pspec (object, properties[PROP_COLOR]);
  if (self->hidden != !!profile->hidden)
    g_object_notify_by_pspec (object, properties[PROP_HIDDEN]);

  self->color = profile->color;
  self->hidden = !!profile->hidden;
  tallage_text_replace (&self->merged, profile->merged);
  g_object_thaw_notify (object);
}

const char *
tallage_person_get_id (TallagePerson *self)
{
  return self->id;
}

const char *
tallage_person_get_name (TallagePerson *self)
{
  return self->name;
}

TallageColor
tallage_person_get_color (TallagePerson *self)
{
  return self->color;
}

gboolean
tallage_person_get_hidden (TallagePerson *self)
{
  return self->hidden;
}

int
tallage_person_compare (TallagePerson *self, TallagePerson *other)
{
  int order = g_utf8_collate (self->name, other->name);

  return order != 0 ? order : strcmp (self->id, other->id);
}
