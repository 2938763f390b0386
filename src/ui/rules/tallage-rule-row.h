/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-ruleset.h"

/* One rule: what it means, its control, and a mark when it is not standard. It hides while the rule
 * cannot matter. */

#define TALLAGE_TYPE_RULE_ROW (tallage_rule_row_get_type ())
G_DECLARE_FINAL_TYPE (TallageRuleRow, tallage_rule_row, TALLAGE, RULE_ROW, AdwPreferencesRow)

GtkWidget *tallage_rule_row_new (TallageRuleset *rules, TallageRule rule);
