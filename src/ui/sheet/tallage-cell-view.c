/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-cell-view.h"

#include <glib/gi18n.h>

#include "config.h"
#include "tallage-label.h"

struct _TallageCellView
{
  GtkBox parent_instance;

  GtkLabel *points_label;
  GtkLabel *total_label;

  TallageSheetCursor *cursor; /* the sheet's, which outlives its cells */
  guint row;
  guint seat;
};

G_DEFINE_FINAL_TYPE (TallageCellView, tallage_cell_view, GTK_TYPE_BOX)

static void
update_name (TallageCellView *self, const TallageSheet *sheet, const char *title)
{
  const TallageSetup *setup = tallage_sheet_get_setup (sheet);
  const TallageSheetCell *cell = &tallage_sheet_get_row (sheet, self->row)->cells[self->seat];
  g_autofree char *player = tallage_setup_dup_name (setup, setup->seats[self->seat].id);
  long points = (long) cell->points;
  /* Translators: a cell of the score sheet, read aloud: "Round 3, Anna: 4 points, total 17". */
  g_autofree char *name = g_strdup_printf (
    ngettext ("%s, %s: %ld point, total %ld", "%s, %s: %ld points, total %ld", ABS (points)), title,
    player, points, (long) cell->total);

  tallage_set_accessible_name (self, name);
}

static void
released_cb (TallageCellView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "sheet.go-to", "(uu)", self->row, self->seat);
}

static gboolean
tallage_cell_view_query_tooltip (GtkWidget *widget,
                                 int x,
                                 int y,
                                 gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
  TallageCellView *self = TALLAGE_CELL_VIEW (widget);
  const TallageSheet *sheet = tallage_sheet_cursor_get_sheet (self->cursor);
  g_autofree char *entries = NULL;

  /* The sheet may have shrunk since the last frame. */
  if (self->row < tallage_sheet_get_n_rows (sheet))
    entries = tallage_sheet_dup_entries (sheet, self->row, self->seat);

  gtk_tooltip_set_text (tooltip, entries);
  return entries != NULL;
}

static void
tallage_cell_view_class_init (TallageCellViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->query_tooltip = tallage_cell_view_query_tooltip;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/sheet/tallage-cell-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TallageCellView, points_label);
  gtk_widget_class_bind_template_child (widget_class, TallageCellView, total_label);
  gtk_widget_class_bind_template_callback (widget_class, released_cb);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_CELL);
}

static void
tallage_cell_view_init (TallageCellView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tallage_cell_view_show (TallageCellView *self,
                        TallageSheetCursor *cursor,
                        guint row,
                        guint seat,
                        const char *title)
{
  const TallageSheet *sheet = tallage_sheet_cursor_get_sheet (cursor);
  const TallageSheetRow *model = tallage_sheet_get_row (sheet, row);
  gboolean is_current =
    seat == tallage_sheet_cursor_get_seat (cursor) && row == tallage_sheet_cursor_get_row (cursor);
  const char *text = is_current ? tallage_sheet_cursor_get_text (cursor) : NULL;

  self->cursor = cursor;
  self->row = row;
  self->seat = seat;

  if (text != NULL || model->cells[seat].points == 0)
    gtk_label_set_label (self->points_label, text != NULL ? text : "");
  else
    tallage_label_set_number (self->points_label, model->cells[seat].points);

  /* A row in which nothing has happened stays blank, as on paper. */
  if (model->entries->len > 0)
    tallage_label_set_number (self->total_label, model->cells[seat].total);
  else
    gtk_label_set_label (self->total_label, "");

  gtk_label_set_ellipsize (self->points_label,
                           text != NULL ? PANGO_ELLIPSIZE_START : PANGO_ELLIPSIZE_NONE);
  tallage_set_css_class (self, "current", is_current);
  update_name (self, sheet, title);
}
