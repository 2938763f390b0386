/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tallage-score-event.h"
#include "tallage-setup.h"

/* The words for an entry and for the sum behind its points. All are plain text, never markup, and
 * all are the caller's to free. */

/* "4 tiles". */
char *tallage_unit_dup_count (const TallageUnit *unit, int count);

/* "City · 4 tiles, 1 shield". */
char *tallage_explain_title (TallageScoreEvent *event, TallageRuleset *rules);

/* "4 tiles × 2 + 1 shield × 2". */
char *tallage_explain_payment (const TallagePayment *payment);

/* Every sum and how the majority fell: "5 tiles × 1 · tied". Payments that differ are named. */
char *tallage_explain_sums (TallageScoreEvent *event, const TallageSetup *setup);

/* "Anna scores 10", "Anna and Marco score 5 each", "Anna +8, Marco +6", "Nobody scores". */
char *tallage_explain_outcome (TallageScoreEvent *event, const TallageSetup *setup);

/* "Anna +10, Marco +10". */
char *tallage_explain_gains (TallageScoreEvent *event, const TallageSetup *setup);
