/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-pad.h"

#include "tallage-descendant.h"
#include "tallage-label.h"
#include "tallage-types.h"
#include "tallage-wrap-box.h"

#define VALUE_KEY "tallage-pad-value"

struct _TallagePad
{
  AdwBin parent_instance;

  GtkWidget *box;
  char *subject;
  int value;
};

G_DEFINE_FINAL_TYPE (TallagePad, tallage_pad, ADW_TYPE_BIN)

enum
{
  PROP_0,
  PROP_VALUE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static int
value_of (GtkWidget *button)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), VALUE_KEY));
}

static void
show_value (TallagePad *self)
{
  for (GtkWidget *button = gtk_widget_get_first_child (self->box); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), value_of (button) == self->value);
}

static void
clicked_cb (TallagePad *self, GtkWidget *button)
{
  self->value = value_of (button);
  show_value (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VALUE]);
}

static void
tallage_pad_finalize (GObject *object)
{
  g_free (TALLAGE_PAD (object)->subject);

  G_OBJECT_CLASS (tallage_pad_parent_class)->finalize (object);
}

static void
tallage_pad_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, TALLAGE_PAD (object)->value);
}

static void
tallage_pad_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  tallage_pad_set_value (TALLAGE_PAD (object), g_value_get_int (value));
}

static void
tallage_pad_class_init (TallagePadClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = tallage_pad_finalize;
  object_class->get_property = tallage_pad_get_property;
  object_class->set_property = tallage_pad_set_property;

  properties[PROP_VALUE] =
    g_param_spec_int ("value", NULL, NULL, G_MININT, G_MAXINT, -1, TALLAGE_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pad");
}

static void
tallage_pad_init (TallagePad *self)
{
  self->value = -1;
  self->box = tallage_wrap_box_new (4);
  adw_bin_set_child (ADW_BIN (self), self->box);
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
}

TallagePad *
tallage_pad_new (const char *subject)
{
  TallagePad *self = g_object_new (TALLAGE_TYPE_PAD, NULL);

  self->subject = g_strdup (subject);
  return self;
}

void
tallage_pad_add (TallagePad *self, int value, const char *label)
{
  GtkWidget *text =
    g_object_new (GTK_TYPE_LABEL, "label", label, "ellipsize",
                  strlen (label) > 3 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
  GtkWidget *button =
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", text, "active", value == self->value,
                  "focus-on-click", FALSE, "hexpand", TRUE, NULL);

  if (self->subject != NULL)
    tallage_set_accessible_name_about (button, self->subject, label);
  else
    tallage_set_accessible_name (button, label);

  g_object_set_data (G_OBJECT (button), VALUE_KEY, GINT_TO_POINTER (value));
  g_signal_connect_object (button, "clicked", G_CALLBACK (clicked_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  tallage_wrap_box_append (TALLAGE_WRAP_BOX (self->box), button);
}

void
tallage_pad_add_numbers (TallagePad *self, int first, int last)
{
  g_object_set (self->box, "homogeneous", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "numeric");

  for (int number = first; number <= last; number++)
    {
      g_autofree char *label = g_strdup_printf ("%d", number);

      tallage_pad_add (self, number, label);
    }
}

void
tallage_pad_clear (TallagePad *self)
{
  tallage_remove_children (self->box);
}

int
tallage_pad_get_value (TallagePad *self)
{
  return self->value;
}

void
tallage_pad_set_value (TallagePad *self, int value)
{
  g_return_if_fail (TALLAGE_IS_PAD (self));

  if (self->value == value)
    return;

  self->value = value;
  show_value (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VALUE]);
}
