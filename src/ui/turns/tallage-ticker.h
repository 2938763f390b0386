/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-game.h"

/* The heartbeat of a game's clock. While the clock runs it emits "tick" each second, and now and
 * then has the time saved. While the clock stands it never wakes the program. */

#define TALLAGE_TYPE_TICKER (tallage_ticker_get_type ())
G_DECLARE_FINAL_TYPE (TallageTicker, tallage_ticker, TALLAGE, TICKER, GObject)

/* Made on first use, and owned by @game. */
TallageTicker *tallage_ticker_get_for_game (TallageGame *game);
