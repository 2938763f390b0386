/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A question or a message in plain text. Connect to "response", which passes the id. */

GtkWidget *tallage_alert_new (const char *heading, const char *body);

/* The first response is the one that Esc gives, and a suggested one is what Enter gives. */
void tallage_alert_add_response (GtkWidget *alert,
                                 const char *id,
                                 const char *label,
                                 AdwResponseAppearance appearance);

/* Set its "extra-child" property for more than text. */
void tallage_alert_present (GtkWidget *alert, GtkWidget *parent);

/* A message with only a Close button. */
void tallage_alert_show (GtkWidget *parent, const char *heading, const char *body);
