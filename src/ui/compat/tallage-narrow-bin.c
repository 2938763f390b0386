/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-narrow-bin.h"

#include "tallage-types.h"

#define LEAST_WIDTH 360
#define LEAST_HEIGHT 200

struct _TallageNarrowBin
{
#if ADW_CHECK_VERSION(1, 4, 0)
  AdwBreakpointBin parent_instance;
#else
  AdwBin parent_instance;
  guint update_source;
#endif

  int threshold;
  gboolean narrow;
};

enum
{
  PROP_0,
  PROP_THRESHOLD,
  PROP_NARROW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
set_narrow (TallageNarrowBin *self, gboolean narrow)
{
  if (self->narrow == narrow)
    return;

  self->narrow = narrow;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NARROW]);
}

#if ADW_CHECK_VERSION(1, 4, 0)

G_DEFINE_FINAL_TYPE (TallageNarrowBin, tallage_narrow_bin, ADW_TYPE_BREAKPOINT_BIN)

static void
breakpoint_changed_cb (TallageNarrowBin *self)
{
  set_narrow (self, adw_breakpoint_bin_get_current_breakpoint (ADW_BREAKPOINT_BIN (self)) != NULL);
}

static void
watch_width (TallageNarrowBin *self)
{
  AdwBreakpointCondition *condition = adw_breakpoint_condition_new_length (
    ADW_BREAKPOINT_CONDITION_MAX_WIDTH, self->threshold - 1, ADW_LENGTH_UNIT_SP);

  adw_breakpoint_bin_add_breakpoint (ADW_BREAKPOINT_BIN (self), adw_breakpoint_new (condition));
  g_signal_connect (self, "notify::current-breakpoint", G_CALLBACK (breakpoint_changed_cb), NULL);
}

#else

G_DEFINE_FINAL_TYPE (TallageNarrowBin, tallage_narrow_bin, ADW_TYPE_BIN)

static gboolean
is_narrow_at (TallageNarrowBin *self, int width)
{
  int dpi;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-xft-dpi", &dpi, NULL);
  return width < (dpi > 0 ? self->threshold * (dpi / 1024.0 / 96) : self->threshold);
}

static gboolean
update_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TallageNarrowBin *self = TALLAGE_NARROW_BIN (widget);

  self->update_source = 0;
  set_narrow (self, is_narrow_at (self, gtk_widget_get_width (widget)));
  return G_SOURCE_REMOVE;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TallageNarrowBin *self = TALLAGE_NARROW_BIN (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));
  int least_width;
  int least_height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), &least_height,
                      NULL, NULL, NULL);
  gtk_widget_allocate (child, MAX (width, least_width), MAX (height, least_height), -1, NULL);

  /* The layout cannot change while it is being allocated. */
  if (self->narrow != is_narrow_at (self, width) && self->update_source == 0)
    self->update_source = gtk_widget_add_tick_callback (widget, update_cb, NULL, NULL);
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  *minimum = *natural = 0;
}

/* The window's width is a good guess, which spares the first frame a wrong layout. */
static void
realize_cb (TallageNarrowBin *self)
{
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), &width,
                               &height);
  set_narrow (self, is_narrow_at (self, width));
}

static void
watch_width (TallageNarrowBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect (self, "realize", G_CALLBACK (realize_cb), NULL);
}

#endif

static void
tallage_narrow_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_NARROW)
    g_value_set_boolean (value, TALLAGE_NARROW_BIN (object)->narrow);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tallage_narrow_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TallageNarrowBin *self = TALLAGE_NARROW_BIN (object);

  g_return_if_fail (id == PROP_THRESHOLD);

  self->threshold = g_value_get_int (value);
  watch_width (self);
}

static void
tallage_narrow_bin_class_init (TallageNarrowBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tallage_narrow_bin_get_property;
  object_class->set_property = tallage_narrow_bin_set_property;

  properties[PROP_THRESHOLD] =
    g_param_spec_int ("threshold", NULL, NULL, LEAST_WIDTH, G_MAXINT, 600,
                      G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  properties[PROP_NARROW] =
    g_param_spec_boolean ("narrow", NULL, NULL, FALSE, TALLAGE_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
tallage_narrow_bin_init (TallageNarrowBin *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), LEAST_WIDTH, LEAST_HEIGHT);
}

gboolean
tallage_narrow_bin_get_narrow (TallageNarrowBin *self)
{
  return self->narrow;
}
