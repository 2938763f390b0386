/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "tallage-game.h"

/* A game on paper, for a PDF or a printer: the result, then the score sheet. The game must not
 * change while its pages are in use. */

typedef struct _TallagePages TallagePages;

/* The size is that of the whole sheet of paper, in the units that it will be drawn in. */
TallagePages *tallage_pages_new (TallageGame *game, double width, double height);
void tallage_pages_free (TallagePages *self);

guint tallage_pages_get_count (const TallagePages *self);
void tallage_pages_draw (const TallagePages *self, cairo_t *cr, guint page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TallagePages, tallage_pages_free)
