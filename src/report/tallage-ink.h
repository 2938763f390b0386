/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "tallage-color.h"

/* A color to draw with. Each channel runs from 0 to 1. */
typedef struct
{
  double red;
  double green;
  double blue;
} TallageInk;

#define TALLAGE_INK_BLACK ((TallageInk){ 0, 0, 0 })
#define TALLAGE_INK_WHITE ((TallageInk){ 1, 1, 1 })

TallageInk tallage_ink_for_color (TallageColor color);
TallageInk tallage_ink_mix (TallageInk self, TallageInk other, double share_of_other);
void tallage_ink_use (TallageInk self, cairo_t *cr, double alpha);
