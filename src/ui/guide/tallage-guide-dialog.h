/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-game.h"

void tallage_guide_dialog_present (GtkWidget *parent,
                                   TallageRuleset *rules,
                                   const TallageKind *kind);
