/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-career-dialog.h"

#include "config.h"
#include "tallage-career-card.h"
#include "tallage-game-link.h"
#include "tallage-label.h"
#include "tallage-person-row.h"
#include "tallage-summary-text.h"
#include "tallage-text.h"
#include "tallage-wrap-box.h"

struct _TallageCareerDialog
{
  TallageDialog parent_instance;

  GtkBox *column;
  GtkWidget *category_group;
  GtkGrid *categories;
  TallageWrapBox *form;
  AdwPreferencesGroup *rivals;
};

G_DEFINE_FINAL_TYPE (TallageCareerDialog, tallage_career_dialog, TALLAGE_TYPE_DIALOG)

/* Screen readers skip it, since its number stands beside it. */
static GtkWidget *
bar_new (GtkOrientation orientation, double value, double most)
{
  return g_object_new (
    GTK_TYPE_PROGRESS_BAR, "orientation", orientation, "inverted",
    orientation == GTK_ORIENTATION_VERTICAL, "fraction", most > 0 ? CLAMP (value / most, 0, 1) : 0,
    "halign", orientation == GTK_ORIENTATION_VERTICAL ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL, "valign",
    GTK_ALIGN_CENTER, "hexpand", TRUE, "css-classes",
    (const char *[]){ "chart-bar",
                      orientation == GTK_ORIENTATION_VERTICAL ? "vertical" : "horizontal", NULL },
    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static void
show_categories (TallageCareerDialog *self, const TallageCareer *career)
{
  double most = 0;

  for (TallageCategory category = 0; category < TALLAGE_N_CATEGORIES; category++)
    most = MAX (most, tallage_career_get_category_average (career, category));

  for (TallageCategory category = 0; category < TALLAGE_N_CATEGORIES; category++)
    {
      double average = tallage_career_get_category_average (career, category);
      g_autofree char *text = g_strdup_printf ("%.1f", average);
      GtkWidget *name;
      GtkWidget *number;

      if (category > TALLAGE_CATEGORY_FIELDS && career->by_category[category] == 0)
        continue;

      name = tallage_label_new_wrapping (tallage_category_get_name (category), NULL);
      number = tallage_label_new_numeric (text, "heading");
      gtk_widget_set_hexpand (name, FALSE);
      gtk_widget_set_halign (number, GTK_ALIGN_END);
      gtk_grid_attach (self->categories, name, 0, (int) category, 1, 1);
      gtk_grid_attach (self->categories, bar_new (GTK_ORIENTATION_HORIZONTAL, average, most), 1,
                       (int) category, 1, 1);
      gtk_grid_attach (self->categories, number, 2, (int) category, 1, 1);
    }

  gtk_widget_set_visible (self->category_group, career->n_detailed > 0);
}

static GtkWidget *
outing_new (TallageCatalog *catalog, const TallageOuting *outing, gint64 most)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  g_autofree char *total = g_strdup_printf ("%" G_GINT64_FORMAT, outing->standing->total);
  g_autofree char *place = g_strdup_printf ("%u", outing->standing->place);
  g_autofree char *date = tallage_summary_dup_date_text (outing->game);
  g_autoptr (GString) name = g_string_new (date);

  gtk_box_append (box, tallage_label_new_numeric (total, "caption"));
  gtk_box_append (
    box, bar_new (GTK_ORIENTATION_VERTICAL, (double) outing->standing->total, (double) most));
  gtk_box_append (
    box, tallage_label_new_numeric (place, outing->standing->place == 1 ? "heading" : "dim-label"));

  tallage_text_append_part (name, total);
  tallage_text_append_part (name, tallage_place_get_name (outing->standing->place));
  gtk_widget_set_tooltip_text (button, name->str);
  tallage_set_accessible_name (button, name->str);
  tallage_set_css_class (button, "won", outing->standing->place == 1);
  tallage_game_link_attach (GTK_ACTIONABLE (button), catalog, outing->game);
  return button;
}

static void
show_form (TallageCareerDialog *self, TallageCatalog *catalog, const TallageCareer *career)
{
  guint n_outings;
  const TallageOuting *outings = tallage_career_get_form (career, &n_outings);
  gint64 most = 0;

  for (guint i = 0; i < n_outings; i++)
    most = MAX (most, outings[i].standing->total);

  for (guint i = 0; i < n_outings; i++)
    tallage_wrap_box_append (self->form, outing_new (catalog, &outings[i], most));
}

static void
show_rivals (TallageCareerDialog *self, TallageCatalog *catalog, const TallageCareer *career)
{
  g_autoptr (GPtrArray) rivalries = tallage_career_list_rivalries (career, catalog);

  for (guint i = 0; i < rivalries->len; i++)
    {
      const TallageRivalry *rivalry = rivalries->pdata[i];
      g_autofree char *tally = tallage_rivalry_dup_tally (rivalry);
      g_autofree char *score = g_strdup_printf ("%u : %u", rivalry->n_ahead, rivalry->n_behind);
      AdwActionRow *row =
        tallage_person_row_new (tallage_catalog_get_people (catalog), rivalry->rival, tally);

      adw_action_row_add_suffix (row, tallage_label_new_numeric (score, "title-4"));
      adw_preferences_group_add (self->rivals, GTK_WIDGET (row));
    }

  gtk_widget_set_visible (GTK_WIDGET (self->rivals), rivalries->len > 0);
}

static void
tallage_career_dialog_class_init (TallageCareerDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/history/tallage-career-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TallageCareerDialog, column);
  gtk_widget_class_bind_template_child (widget_class, TallageCareerDialog, category_group);
  gtk_widget_class_bind_template_child (widget_class, TallageCareerDialog, categories);
  gtk_widget_class_bind_template_child (widget_class, TallageCareerDialog, form);
  gtk_widget_class_bind_template_child (widget_class, TallageCareerDialog, rivals);
}

static void
tallage_career_dialog_init (TallageCareerDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tallage_career_dialog_present (TallageCatalog *catalog,
                               const TallageCareer *career,
                               GtkWidget *parent)
{
  g_autofree char *name =
    tallage_people_dup_name (tallage_catalog_get_people (catalog), career->person);
  TallageCareerDialog *self = g_object_new (TALLAGE_TYPE_CAREER_DIALOG, "title", name, NULL);

  gtk_box_prepend (self->column, tallage_career_card_new (career));
  show_categories (self, career);
  show_form (self, catalog, career);
  show_rivals (self, catalog, career);
  tallage_dialog_present (TALLAGE_DIALOG (self), parent);
}
