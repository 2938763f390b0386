/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-game.h"

/* The link that logs a game as a play in the app BG Stats. */
char *tallage_bgstats_dup_link (TallageGame *game);
