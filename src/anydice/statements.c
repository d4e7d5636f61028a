/* SPDX-License-Identifier: MIT */

#include "anydice/machine.h"
#include "base/format.h"

#include <glib/gi18n.h>

/* The work that a statement may spend on counts where fixed point would be quicker. */
#define WORK_FOR_COUNTS 2e9

static void
assign (PcAdMachine *self, gint64 variable, PcAdValue value)
{
  pc_ad_drop (self, self->variables[variable]);
  value.cuts = self->cuts;
  self->variables[variable] = value;
}

G_NO_INLINE static gboolean
refuse (PcAdMachine *self, const PcAdNode *node, PcAdValue value, const char *cause)
{
  pc_ad_drop (self, value);
  pc_ad_fail (self, "%s", cause);
  pc_ad_blame (self, node->place);
  return TRUE;
}

static gboolean
execute_if (PcAdMachine *self, const PcAdNode *node)
{
  for (const PcAdNode *next = node->first; next != NULL; next = next->next->next)
    {
      PcAdValue condition =
        next->kind == PC_AD_NODE_BLOCK ? pc_ad_number (1) : pc_ad_evaluate (self, next);

      if (condition.kind != PC_AD_NUMBER)
        return refuse (
          self, next, condition,
          condition.kind == PC_AD_DIE
            ? _ ("A condition must be a number, and this is a die. Pass it to a function as “X:n”.")
            : _ ("A condition must be a number, and this is a sequence."));
      if (condition.number != 0)
        return pc_ad_execute (self, next->kind == PC_AD_NODE_BLOCK ? next : next->next);
    }
  return self->error != NULL;
}

static gboolean
execute_loop (PcAdMachine *self, const PcAdNode *node)
{
  PcAdValue values = pc_ad_evaluate (self, node->first);
  PcJob *job = self->meter->job;
  PcStage stage = job->stage;
  gboolean is_outer = self->depth == 0, has_ended = FALSE;

  if (values.kind != PC_AD_SEQUENCE)
    return refuse (self, node->first, values, _ ("A loop needs a sequence, such as {1..6}."));
  self->n_rounds += is_outer;
  for (guint i = 0; i < values.length && !has_ended; i++)
    {
      if (is_outer)
        job->stage = pc_stage_get_part (stage, (double) i / values.length, 1.0 / values.length);
      if (is_outer && self->n_rounds <= PC_MAX_SWEEPS)
        self->rounds[self->n_rounds - 1] = (PcAdRound){ (guint) node->number, i, values };
      assign (self, node->number, pc_ad_number (values.store->items[i]));
      has_ended = !pc_ad_step (self) || pc_ad_execute (self, node->first->next);
    }
  self->n_rounds -= is_outer;
  job->stage = stage;
  pc_ad_drop (self, values);
  return has_ended || self->error != NULL;
}

G_NO_INLINE static void
change_setting (PcAdMachine *self, const PcAdNode *key, const PcAdNode *node)
{
  PcAdValue value = node->kind != PC_AD_NODE_TEXT ? pc_ad_evaluate (self, node) : PC_AD_NOTHING;
  gint64 *depth = g_str_equal (key->text, "explode depth")            ? &self->explode_depth
                  : g_str_equal (key->text, "maximum function depth") ? &self->most_depth
                                                                      : NULL;

  if (depth != NULL && value.kind == PC_AD_NUMBER && value.number > 0)
    *depth = value.number;
  else if (depth != NULL)
    refuse (self, node, value, _ ("A depth must be a number above 0."));
  else if (!g_str_equal (key->text, "position order"))
    refuse (
      self, key, value,
      _ (
        "There is no such setting. There are “position order”, “maximum function depth” and “explode depth”."));
  else if (g_strcmp0 (node->text, "lowest first") == 0
           || g_strcmp0 (node->text, "highest first") == 0)
    self->lowest_first = *node->text == 'l';
  else
    refuse (self, node, value, _ ("The order is “highest first” or “lowest first”."));
  self->era++;
}

static void
define (PcAdMachine *self, const PcAdFunction *function)
{
  self->era += self->meanings[function->pattern].function != function;
  self->meanings[function->pattern].function = function;
}

G_ALWAYS_INLINE static inline gboolean
execute_one (PcAdMachine *self, const PcAdNode *node)
{
  switch (node->kind)
    {
    case PC_AD_NODE_ASSIGNMENT:
      assign (self, node->number, pc_ad_evaluate (self, node->first));
      break;
    case PC_AD_NODE_IF:
      return execute_if (self, node);
    case PC_AD_NODE_LOOP:
      return execute_loop (self, node);
    case PC_AD_NODE_RESULT:
      self->result = pc_ad_evaluate (self, node->first);
      if (self->error != NULL)
        pc_ad_drop (self, self->result);
      return TRUE;
    case PC_AD_NODE_OUTPUT:
      pc_ad_output (self, node);
      break;
    case PC_AD_NODE_FUNCTION:
      define (self, self->program->functions->pdata[node->number]);
      break;
    default:
      change_setting (self, node->first, node->first->next);
    }
  return self->error != NULL;
}

/* Outside all functions, each statement starts afresh and has its share of the progress. */
G_NO_INLINE static gboolean
execute_outer (PcAdMachine *self, const PcAdNode *block)
{
  PcJob *job = self->meter->job;
  PcStage stage = job->stage;
  double done = 0, all = (double) block->number;

  for (const PcAdNode *node = block->first; node != NULL && self->error == NULL; node = node->next)
    {
      job->stage = pc_stage_get_part (stage, done++ / all, 1 / all);
      self->pass.allowance = WORK_FOR_COUNTS;
      self->cuts = 0;
      if (!pc_ad_step (self) || execute_one (self, node))
        pc_ad_blame (self, node->place);
    }
  job->stage = stage;
  return self->error != NULL;
}

gboolean
pc_ad_execute (PcAdMachine *self, const PcAdNode *block)
{
  if (self->depth == 0)
    return execute_outer (self, block);
  self->steps += block->number;
  for (const PcAdNode *node = block->first; node != NULL; node = node->next)
    if (execute_one (self, node))
      return TRUE;
  return FALSE;
}
