/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A field for a whole number with − and + buttons. Unlike a spin button, its "value" is always
 * what it shows: it can be blank, which is -1, and only the buttons keep to the range, so that a
 * wrong number can be refused with a reason. "entered" is emitted when it gets the focus, and
 * "selected" when a click selects the number, as every click does. */

#define TALLAGE_TYPE_NUMBER_FIELD (tallage_number_field_get_type ())
G_DECLARE_FINAL_TYPE (TallageNumberField, tallage_number_field, TALLAGE, NUMBER_FIELD, GtkBox)

TallageNumberField *tallage_number_field_new (const char *name, int min, int max);

int tallage_number_field_get_value (TallageNumberField *self);
void tallage_number_field_set_value (TallageNumberField *self, int value);

/* Selects the number, or puts the caret after it. */
void tallage_number_field_select (TallageNumberField *self, gboolean all);
