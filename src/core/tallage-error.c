/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-error.h"

GQuark
tallage_error_quark (void)
{
  return g_quark_from_static_string ("tallage-error");
}
