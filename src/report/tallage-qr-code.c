/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-qr-code.h"

#include <qrencode.h>

#define QUIET_ZONE 4

cairo_surface_t *
tallage_qr_code_new (const char *text)
{
  /* A screen has no smudges, so the least error correction will do, and it makes the fewest
   * modules. */
  QRcode *code = QRcode_encodeString (text, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
  cairo_surface_t *image;
  cairo_t *cr;
  int size;

  if (code == NULL)
    return NULL;

  size = code->width + 2 * QUIET_ZONE;
  image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size, size);
  cr = cairo_create (image);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);

  for (int y = 0; y < code->width; y++)
    for (int x = 0; x < code->width; x++)
      if (code->data[y * code->width + x] & 1)
        cairo_rectangle (cr, QUIET_ZONE + x, QUIET_ZONE + y, 1, 1);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);

  cairo_destroy (cr);
  QRcode_free (code);
  return image;
}

void
tallage_qr_code_draw (cairo_surface_t *code, cairo_t *cr, int scale)
{
  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, code, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}
