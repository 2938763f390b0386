/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-tally.h"

void
tallage_tally_clear (TallageTally *self)
{
  g_strfreev (self->problems);
  g_clear_pointer (&self->warnings, g_ptr_array_unref);
  *self = (TallageTally){ 0 };
}

void
tallage_tally_add_problem (TallageTally *self, const char *message)
{
  self->problems = g_renew (char *, self->problems, self->n_problems + 2);
  self->problems[self->n_problems++] = g_strdup (message);
  self->problems[self->n_problems] = NULL;
}
