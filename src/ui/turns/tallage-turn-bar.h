/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-game.h"

GtkWidget *tallage_turn_bar_new (TallageGame *game);
