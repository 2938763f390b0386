/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-game.h"

void tallage_export_dialog_present (GtkWidget *parent, TallageGame *game);
