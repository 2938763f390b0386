/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-catalog.h"
#include "tallage-rule-book.h"

GtkWidget *tallage_history_page_new (TallageCatalog *catalog, TallageRuleBook *rule_book);
