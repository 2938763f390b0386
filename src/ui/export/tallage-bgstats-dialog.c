/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-bgstats-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "tallage-bgstats.h"
#include "tallage-qr-code.h"
#include "tallage-toast.h"

struct _TallageBgstatsDialog
{
  TallageDialog parent_instance;

  GtkWidget *scroller;
  GtkDrawingArea *area;
  GtkLabel *advice_label;

  char *link;
};

G_DEFINE_FINAL_TYPE (TallageBgstatsDialog, tallage_bgstats_dialog, TALLAGE_TYPE_DIALOG)

/* For the header bar, the advice and the margins. */
#define FRAME_HEIGHT 150
#define FRAME_WIDTH 24
#define MAX_SCALE 5

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer code)
{
  tallage_qr_code_draw (code, cr, width / cairo_image_surface_get_width (code));
}

static void
show_code (TallageBgstatsDialog *self, GtkWidget *window)
{
  cairo_surface_t *code = tallage_qr_code_new (self->link);
  int room = MIN (gtk_widget_get_width (window) - FRAME_WIDTH,
                  gtk_widget_get_height (window) - FRAME_HEIGHT);
  int modules;
  int size;

  if (code == NULL)
    {
      gtk_label_set_label (self->advice_label,
                           _ ("The names are too long for a QR code. Use the link instead."));
      gtk_widget_set_visible (self->scroller, FALSE);
      return;
    }

  modules = cairo_image_surface_get_width (code);
  size = modules * CLAMP (room / modules, TALLAGE_QR_CODE_MIN_SCALE, MAX_SCALE);
  if (size > room)
    gtk_label_set_label (self->advice_label, _ ("If the code is cut off, make the window larger."));

  gtk_drawing_area_set_content_width (self->area, size);
  gtk_drawing_area_set_content_height (self->area, size);
  gtk_drawing_area_set_draw_func (self->area, draw_cb, code,
                                  (GDestroyNotify) cairo_surface_destroy);
}

static void
copy_cb (TallageBgstatsDialog *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), self->link);
  tallage_toast_show (GTK_WIDGET (self->advice_label), _ ("Copied"));
}

static void
tallage_bgstats_dialog_finalize (GObject *object)
{
  g_free (TALLAGE_BGSTATS_DIALOG (object)->link);

  G_OBJECT_CLASS (tallage_bgstats_dialog_parent_class)->finalize (object);
}

static void
tallage_bgstats_dialog_class_init (TallageBgstatsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tallage_bgstats_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/export/tallage-bgstats-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TallageBgstatsDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, TallageBgstatsDialog, area);
  gtk_widget_class_bind_template_child (widget_class, TallageBgstatsDialog, advice_label);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
}

static void
tallage_bgstats_dialog_init (TallageBgstatsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tallage_bgstats_dialog_present (GtkWidget *parent, TallageGame *game)
{
  TallageBgstatsDialog *self = g_object_new (TALLAGE_TYPE_BGSTATS_DIALOG, NULL);

  self->link = tallage_bgstats_dup_link (game);
  show_code (self, GTK_WIDGET (gtk_widget_get_root (parent)));
  tallage_dialog_follow_content (TALLAGE_DIALOG (self));
  tallage_dialog_present (TALLAGE_DIALOG (self), parent);
}
