/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-document.h"

/* The lasting notice that a game cannot be saved, and the question before such a game is left. */

#define TALLAGE_TYPE_SAVE_NOTICE (tallage_save_notice_get_type ())
G_DECLARE_FINAL_TYPE (TallageSaveNotice, tallage_save_notice, TALLAGE, SAVE_NOTICE, AdwBin)

/* @document may be NULL. */
void tallage_save_notice_set_document (TallageSaveNotice *self, TallageDocument *document);

/* Saves the document, and returns whether it may be closed. If not, the player is asked, and should
 * they choose to go on, @action is activated with @parameter, which may be NULL. */
gboolean tallage_save_notice_release (TallageSaveNotice *self,
                                      const char *action,
                                      GVariant *parameter);
