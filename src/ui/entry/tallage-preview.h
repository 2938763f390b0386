/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-draft.h"

/* The live line under a form: who gets what and why, or what is still missing. */

#define TALLAGE_TYPE_PREVIEW (tallage_preview_get_type ())
G_DECLARE_FINAL_TYPE (TallagePreview, tallage_preview, TALLAGE, PREVIEW, GtkBox)

void tallage_preview_show_draft (TallagePreview *self, TallageDraft *draft);

/* Stands out until the draft is shown again. */
void tallage_preview_show_refusal (TallagePreview *self, const char *reason);

/* What the best paid player gets, or 0. */
int tallage_preview_get_points (TallagePreview *self);
