/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-scores-view.h"

#include "config.h"
#include "tallage-descendant.h"
#include "tallage-label.h"
#include "tallage-log.h"
#include "tallage-player-card.h"
#include "tallage-track-view.h"
#include "tallage-turn-bar.h"

/* With no more players than this there is room for taller cards. */
#define FEW_PLAYERS 4

struct _TallageScoresView
{
  AdwBin parent_instance;

  GtkBox *cards;
  AdwBin *track_bin;
  AdwBin *turn_bin;
  AdwBin *side_bin;
  AdwBin *below_bin;

  TallageGame *game;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (TallageScoresView, tallage_scores_view, ADW_TYPE_BIN)

static GtkWidget *
selected_card (TallageScoresView *self)
{
  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->cards));

  for (guint i = gtk_single_selection_get_selected (self->selection); i > 0 && card != NULL; i--)
    card = gtk_widget_get_next_sibling (card);

  return card;
}

static void
update_cards (TallageScoresView *self)
{
  GtkWidget *selected = selected_card (self);

  for (GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->cards)); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    {
      tallage_player_card_set_selected (TALLAGE_PLAYER_CARD (card), card == selected);
      tallage_player_card_set_narrow (TALLAGE_PLAYER_CARD (card),
                                      gtk_widget_get_visible (GTK_WIDGET (self->below_bin)));
    }
}

static void
deal_cards (TallageScoresView *self)
{
  guint n_players = tallage_game_get_n_players (self->game);

  tallage_remove_children (GTK_WIDGET (self->cards));
  for (guint i = 0; i < n_players; i++)
    gtk_box_append (self->cards,
                    tallage_player_card_new (self->game, tallage_game_get_player (self->game, i)));

  tallage_set_css_class (self->cards, "roomy", n_players <= FEW_PLAYERS);
  update_cards (self);
}

static gboolean
tallage_scores_view_grab_focus (GtkWidget *widget)
{
  GtkWidget *card = selected_card (TALLAGE_SCORES_VIEW (widget));

  return card != NULL
         && (gtk_widget_get_focus_child (card) != NULL || gtk_widget_grab_focus (card));
}

static void
tallage_scores_view_finalize (GObject *object)
{
  TallageScoresView *self = TALLAGE_SCORES_VIEW (object);

  g_clear_object (&self->game);
  g_clear_object (&self->selection);

  G_OBJECT_CLASS (tallage_scores_view_parent_class)->finalize (object);
}

static void
tallage_scores_view_class_init (TallageScoresViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tallage_scores_view_finalize;

  widget_class->grab_focus = tallage_scores_view_grab_focus;
  widget_class->focus = tallage_bin_move_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/game/tallage-scores-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TallageScoresView, cards);
  gtk_widget_class_bind_template_child (widget_class, TallageScoresView, track_bin);
  gtk_widget_class_bind_template_child (widget_class, TallageScoresView, turn_bin);
  gtk_widget_class_bind_template_child (widget_class, TallageScoresView, side_bin);
  gtk_widget_class_bind_template_child (widget_class, TallageScoresView, below_bin);
}

static void
tallage_scores_view_init (TallageScoresView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tallage_scores_view_new (TallageGame *game, GtkSingleSelection *selection)
{
  TallageScoresView *self = g_object_new (TALLAGE_TYPE_SCORES_VIEW, NULL);

  self->game = g_object_ref (game);
  self->selection = g_object_ref (selection);

  adw_bin_set_child (self->track_bin, tallage_track_view_new (game));
  adw_bin_set_child (self->turn_bin, tallage_turn_bar_new (game));
  adw_bin_set_child (self->side_bin, tallage_log_new (game));

  g_signal_connect_object (selection, "items-changed", G_CALLBACK (deal_cards), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (selection, "notify::selected", G_CALLBACK (update_cards), self,
                           G_CONNECT_SWAPPED);
  deal_cards (self);
  return GTK_WIDGET (self);
}

void
tallage_scores_view_set_narrow (TallageScoresView *self, gboolean narrow)
{
  AdwBin *from = narrow ? self->side_bin : self->below_bin;
  AdwBin *to = narrow ? self->below_bin : self->side_bin;
  g_autoptr (GtkWidget) log = NULL;

  if (adw_bin_get_child (from) == NULL)
    return;

  log = g_object_ref (adw_bin_get_child (from));
  adw_bin_set_child (from, NULL);
  adw_bin_set_child (to, log);
  gtk_widget_set_visible (GTK_WIDGET (from), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (to), TRUE);
  tallage_set_css_class (self, "narrow", narrow);
  update_cards (self);
}

void
tallage_scores_view_open_menu (TallageScoresView *self)
{
  tallage_player_card_open_menu (TALLAGE_PLAYER_CARD (selected_card (self)));
}
