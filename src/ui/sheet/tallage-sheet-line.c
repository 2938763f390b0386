/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-sheet-line.h"

#include "tallage-label.h"

#define SHORT_TITLE_WIDTH 36
#define MIN_TITLE_WIDTH 130
#define MAX_TITLE_WIDTH 230
#define ROOMY_CELL_WIDTH 72

struct _TallageSheetLine
{
  GtkWidget parent_instance;

  GtkWidget *title;
  GtkWidget *short_title;
  GPtrArray *cells;
};

G_DEFINE_FINAL_TYPE (TallageSheetLine, tallage_sheet_line, GTK_TYPE_WIDGET)

/* A child that needs more than @width is squeezed, since a number cannot be shortened. */
static void
place (GtkWidget *child, int x, int width, int height)
{
  GskTransform *transform = gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT ((float) x, 0));
  int needed;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
  if (needed > width)
    transform = gsk_transform_scale (transform, (float) MAX (width, 1) / (float) needed, 1);
  gtk_widget_allocate (child, MAX (needed, width), height, -1, transform);
}

static void
tallage_sheet_line_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? SHORT_TITLE_WIDTH : 0;

  if (orientation == GTK_ORIENTATION_VERTICAL)
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      {
        int height;

        gtk_widget_measure (child, orientation, -1, NULL, &height, NULL, NULL);
        *minimum = MAX (*minimum, height);
      }

  *natural = *minimum;
}

static void
tallage_sheet_line_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TallageSheetLine *self = TALLAGE_SHEET_LINE (widget);
  int n_cells = (int) self->cells->len;
  int spare = MIN (width - n_cells * ROOMY_CELL_WIDTH, width / 3);
  gboolean has_room = spare >= MIN_TITLE_WIDTH;
  int start = has_room ? MIN (spare, MAX_TITLE_WIDTH) : SHORT_TITLE_WIDTH;

  gtk_widget_set_child_visible (self->title, has_room);
  gtk_widget_set_child_visible (self->short_title, !has_room);
  place (has_room ? self->title : self->short_title, 0, start, height);

  for (int i = 0; i < n_cells; i++)
    {
      int left = (width - start) * i / n_cells;

      place (self->cells->pdata[i], start + left, (width - start) * (i + 1) / n_cells - left,
             height);
    }
}

static void
tallage_sheet_line_dispose (GObject *object)
{
  TallageSheetLine *self = TALLAGE_SHEET_LINE (object);

  g_clear_pointer (&self->title, gtk_widget_unparent);
  g_clear_pointer (&self->short_title, gtk_widget_unparent);
  g_clear_pointer (&self->cells, g_ptr_array_unref);

  G_OBJECT_CLASS (tallage_sheet_line_parent_class)->dispose (object);
}

static void
tallage_sheet_line_class_init (TallageSheetLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tallage_sheet_line_dispose;
  widget_class->measure = tallage_sheet_line_measure;
  widget_class->size_allocate = tallage_sheet_line_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "sheet-line");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ROW);
}

static void
tallage_sheet_line_init (TallageSheetLine *self)
{
  self->cells = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->title = tallage_label_new_ellipsized ("", "long-title");
  self->short_title = tallage_label_new_ellipsized ("", "caption");
  gtk_label_set_xalign (GTK_LABEL (self->short_title), 0.5F);
  gtk_widget_set_parent (self->title, GTK_WIDGET (self));
  gtk_widget_set_parent (self->short_title, GTK_WIDGET (self));
}

void
tallage_sheet_line_set_title (TallageSheetLine *self, const char *title, const char *short_title)
{
  gtk_label_set_label (GTK_LABEL (self->title), title);
  gtk_label_set_label (GTK_LABEL (self->short_title), short_title);
  tallage_set_accessible_name (self, title);
}

void
tallage_sheet_line_set_cells (TallageSheetLine *self, GType type, guint n_cells)
{
  while (self->cells->len > n_cells)
    g_ptr_array_remove_index (self->cells, self->cells->len - 1);

  while (self->cells->len < n_cells)
    {
      GtkWidget *cell = g_object_new (type, NULL);

      gtk_widget_set_parent (cell, GTK_WIDGET (self));
      g_ptr_array_add (self->cells, cell);
    }
}

gpointer
tallage_sheet_line_get_cell (TallageSheetLine *self, guint index)
{
  g_return_val_if_fail (index < self->cells->len, NULL);

  return self->cells->pdata[index];
}
