/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-career-card.h"

#include "tallage-label.h"
#include "tallage-wrap-box.h"

static GtkWidget *
measure_new (const TallageCareer *career, TallageMeasure measure)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autofree char *text = tallage_career_dup_measure (career, measure);

  gtk_box_append (GTK_BOX (box), tallage_label_new_numeric (text, "title-4"));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", tallage_measure_get_name (measure),
                                "css-classes", (const char *[]){ "caption", "dim-label", NULL },
                                NULL));
  gtk_widget_set_hexpand (box, TRUE);
  return box;
}

GtkWidget *
tallage_career_card_new (const TallageCareer *career)
{
  TallageWrapBox *card =
    g_object_new (TALLAGE_TYPE_WRAP_BOX, "spacing", 6, "homogeneous", TRUE, "hexpand", TRUE, NULL);

  for (TallageMeasure measure = 0; measure < TALLAGE_N_MEASURES; measure++)
    tallage_wrap_box_append (card, measure_new (career, measure));

  return GTK_WIDGET (card);
}
