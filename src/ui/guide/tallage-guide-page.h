/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "tallage-guide-section.h"

/* The paragraphs, drawings and examples of one section, as they read under @rules. */
GtkWidget *tallage_guide_page_new (TallageGuideSection *section, TallageRuleset *rules);
