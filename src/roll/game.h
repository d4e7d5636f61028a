/* SPDX-License-Identifier: MIT */

/* Definitions that call themselves. A rule is one of them, with rolls in the place of the
 * parameters that are not held. A state is a rule with a number for each that is. */

#pragma once

#include "roll/roll.h"

/* Returns (transfer full) the PC_ROLL_RULES of these rules, which it takes, with bounds that hold
 * for all their calls. */
PcRoll *pc_game_gather_rules (GPtrArray *rules);

/* Fails if, whatever the dice show, a call of the first rule leads to another. */
gboolean pc_game_check_end (const PcRoll *rules, GError **error);

/* Returns (transfer full) "risk(3, 2)". */
char *pc_game_name_state (const PcRoll *rule, const gint64 *numbers);

static inline guint
pc_rule_count_parameters (const PcRoll *rule)
{
  return rule->operands->len - 1;
}
