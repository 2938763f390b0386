/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-ink.h"

TallageInk
tallage_ink_for_color (TallageColor color)
{
  guint32 rgb = tallage_color_get_rgb (color);

  return (TallageInk){ (rgb >> 16) / 255.0, ((rgb >> 8) & 0xff) / 255.0, (rgb & 0xff) / 255.0 };
}

TallageInk
tallage_ink_mix (TallageInk self, TallageInk other, double share_of_other)
{
  self.red += (other.red - self.red) * share_of_other;
  self.green += (other.green - self.green) * share_of_other;
  self.blue += (other.blue - self.blue) * share_of_other;
  return self;
}

void
tallage_ink_use (TallageInk self, cairo_t *cr, double alpha)
{
  cairo_set_source_rgba (cr, self.red, self.green, self.blue, alpha);
}
