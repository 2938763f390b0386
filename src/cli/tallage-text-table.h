/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Columns that line up in a terminal, also with wide characters and accents. */

typedef struct _TallageTextTable TallageTextTable;

/* @alignments has a letter for each column: l for left, r for right. */
TallageTextTable *tallage_text_table_new (const char *alignments);
void tallage_text_table_free (TallageTextTable *self);

/* Adds the next cell, row by row, and makes it printable. */
void tallage_text_table_add (TallageTextTable *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void tallage_text_table_print (TallageTextTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TallageTextTable, tallage_text_table_free)
