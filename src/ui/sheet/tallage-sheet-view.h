/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-game.h"

GtkWidget *tallage_sheet_view_new (TallageGame *game);
