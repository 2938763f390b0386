/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-start-page.h"

#include "config.h"
#include "tallage-descendant.h"
#include "tallage-game-row.h"

/* Older ones are in the history. */
#define MOST_UNFINISHED 5

struct _TallageStartPage
{
  AdwBin parent_instance;

  TallageCatalog *catalog;
  guint watch_source;

  AdwStatusPage *status;
  GtkWidget *new_button;
  GtkWidget *history_button;
  GtkWidget *unfinished_group;
  GtkListBox *unfinished;
};

G_DEFINE_FINAL_TYPE (TallageStartPage, tallage_start_page, ADW_TYPE_BIN)

static void
update (TallageStartPage *self)
{
  GPtrArray *summaries = tallage_catalog_get_summaries (self->catalog);
  guint n_rows = 0;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->unfinished)) != NULL)
    gtk_widget_grab_focus (self->new_button);

  tallage_remove_children (GTK_WIDGET (self->unfinished));
  for (guint i = 0; i < summaries->len && n_rows < MOST_UNFINISHED; i++)
    if (!tallage_summary_is_finished (summaries->pdata[i])
        && tallage_summary_get_problem (summaries->pdata[i]) == NULL)
      {
        gtk_list_box_append (self->unfinished,
                             tallage_game_row_new_for_list (self->catalog, summaries->pdata[i]));
        n_rows++;
      }

  gtk_widget_set_visible (self->unfinished_group, n_rows > 0);
  gtk_widget_set_visible (self->history_button,
                          summaries->len > 0
                            || tallage_catalog_get_problem (self->catalog) != NULL);

  /* The games to resume take the icon's room. */
  adw_status_page_set_icon_name (self->status, n_rows > 0 ? NULL : APP_ID);
}

static void
watch_cb (gpointer data)
{
  TallageStartPage *self = data;

  self->watch_source = 0;
  tallage_catalog_watch (self->catalog);
}

static void
tallage_start_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tallage_start_page_parent_class)->map (widget);

  /* After the first frame, which should not share the processor with reading the library. */
  TALLAGE_START_PAGE (widget)->watch_source = g_idle_add_once (watch_cb, widget);
}

static void
tallage_start_page_unmap (GtkWidget *widget)
{
  TallageStartPage *self = TALLAGE_START_PAGE (widget);

  if (self->watch_source == 0)
    tallage_catalog_unwatch (self->catalog);
  g_clear_handle_id (&self->watch_source, g_source_remove);

  GTK_WIDGET_CLASS (tallage_start_page_parent_class)->unmap (widget);
}

static gboolean
tallage_start_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (TALLAGE_START_PAGE (widget)->new_button);
}

static void
tallage_start_page_finalize (GObject *object)
{
  g_clear_object (&TALLAGE_START_PAGE (object)->catalog);

  G_OBJECT_CLASS (tallage_start_page_parent_class)->finalize (object);
}

static void
tallage_start_page_class_init (TallageStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tallage_start_page_finalize;

  widget_class->map = tallage_start_page_map;
  widget_class->unmap = tallage_start_page_unmap;
  widget_class->grab_focus = tallage_start_page_grab_focus;
  widget_class->focus = tallage_bin_move_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/start/tallage-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TallageStartPage, status);
  gtk_widget_class_bind_template_child (widget_class, TallageStartPage, new_button);
  gtk_widget_class_bind_template_child (widget_class, TallageStartPage, history_button);
  gtk_widget_class_bind_template_child (widget_class, TallageStartPage, unfinished_group);
  gtk_widget_class_bind_template_child (widget_class, TallageStartPage, unfinished);
}

static void
tallage_start_page_init (TallageStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tallage_start_page_new (TallageCatalog *catalog)
{
  TallageStartPage *self = g_object_new (TALLAGE_TYPE_START_PAGE, NULL);

  self->catalog = g_object_ref (catalog);
  g_signal_connect_object (catalog, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
