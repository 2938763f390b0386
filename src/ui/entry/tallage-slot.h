/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-draft.h"

/* One number of a draft as an object with a "value" property, for a control to bind to. */

#define TALLAGE_TYPE_SLOT (tallage_slot_get_type ())
G_DECLARE_FINAL_TYPE (TallageSlot, tallage_slot, TALLAGE, SLOT, GObject)

/* Binds @property of @control both ways to the fact's number, to @player's count in it, or, if
 * @figure is not 0, to whether they have that figure. The control owns the slot. */
TallageSlot *tallage_slot_bind (gpointer control,
                                const char *property,
                                TallageDraft *draft,
                                const TallageFact *fact,
                                TallagePlayerId player,
                                TallageFigures figure);

void tallage_slot_set_player (TallageSlot *self, TallagePlayerId player);
