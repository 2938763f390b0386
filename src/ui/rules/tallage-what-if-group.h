/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-game.h"

/* The single changes of a rule that would change the winner. It works them out only while shown. */

#define TALLAGE_TYPE_WHAT_IF_GROUP (tallage_what_if_group_get_type ())
G_DECLARE_FINAL_TYPE (TallageWhatIfGroup,
                      tallage_what_if_group,
                      TALLAGE,
                      WHAT_IF_GROUP,
                      AdwPreferencesGroup)

AdwPreferencesGroup *tallage_what_if_group_new (TallageGame *game);
