/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-career.h"

/* A career's five figures, each over its name. */
GtkWidget *tallage_career_card_new (const TallageCareer *career);
