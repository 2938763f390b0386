/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A bin that can shrink to a phone's width. Its "narrow" property, for its "child" to bind to, is
 * TRUE below "threshold", a width that grows with large text. */

#define TALLAGE_TYPE_NARROW_BIN (tallage_narrow_bin_get_type ())

#if ADW_CHECK_VERSION(1, 4, 0)
G_DECLARE_FINAL_TYPE (TallageNarrowBin, tallage_narrow_bin, TALLAGE, NARROW_BIN, AdwBreakpointBin)
#else
G_DECLARE_FINAL_TYPE (TallageNarrowBin, tallage_narrow_bin, TALLAGE, NARROW_BIN, AdwBin)
#endif

gboolean tallage_narrow_bin_get_narrow (TallageNarrowBin *self);
