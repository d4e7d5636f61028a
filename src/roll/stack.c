/* SPDX-License-Identifier: MIT */

#include "roll/stack.h"

#include "base/format.h"
#include "base/limits.h"
#include "roll/game.h"

#include <glib/gi18n.h>

PcStack
pc_stack_start (const PcRoll *rules)
{
  return (PcStack){ rules, g_array_new (FALSE, FALSE, sizeof (PcFrame)),
                    g_array_new (FALSE, FALSE, sizeof (gint64)) };
}

void
pc_stack_clear (PcStack *self)
{
  g_array_unref (self->frames);
  g_array_unref (self->tape);
}

/* Brent's way to find a cycle: each call is held only against the one at the last power of two. */
static gboolean
comes_back (const PcStack *self, const PcRoll *rule, const gint64 *arguments)
{
  PcFrame earlier =
    g_array_index (self->frames, PcFrame, (1U << g_bit_storage (self->frames->len) >> 1) - 1);
  gboolean same = earlier.rule == rule;

  for (guint i = 0; same && i < pc_rule_count_parameters (rule); i++)
    same = g_array_index (self->tape, gint64, earlier.start + i) == arguments[i];
  return same;
}

gboolean
pc_stack_push (PcStack *self, guint index, const gint64 *arguments, gboolean must_end,
               GError **error)
{
  const PcRoll *rule = pc_roll_get_operand (self->rules, index);
  g_autofree char *detail = NULL;

  if (must_end && self->frames->len > 0 && comes_back (self, rule, arguments))
    g_set_error (error, PC_ERROR, PC_ERROR_UNSUPPORTED,
                 _ ("The game can come back to %s, so its outcomes cannot all be gone through."),
                 detail = pc_game_name_state (rule, arguments));
  else if (self->frames->len == PC_MAX_STATES
           || self->tape->len > PC_MAX_BYTES / sizeof (gint64) / 2)
    g_set_error (error, PC_ERROR, PC_ERROR_TOO_LARGE,
                 _ ("The game was stopped after %s calls within each other."),
                 detail = pc_format_integer (self->frames->len));
  else
    {
      g_array_append_vals (self->frames, &(PcFrame){ rule, self->tape->len }, 1);
      g_array_append_vals (self->tape, arguments, pc_rule_count_parameters (rule));
    }
  return detail == NULL;
}

const PcRoll *
pc_stack_rewind (PcStack *self)
{
  PcFrame latest = g_array_index (self->frames, PcFrame, self->frames->len - 1);

  self->next = latest.start;
  return latest.rule;
}

void
pc_stack_pop (PcStack *self, gint64 result)
{
  pc_stack_rewind (self);
  g_array_set_size (self->tape, self->next);
  g_array_set_size (self->frames, self->frames->len - 1);
  pc_stack_note (self, result);
}
