/* SPDX-License-Identifier: MIT */

#include "evaluate/precision/precision.h"

#include "base/limits.h"
#include "evaluate/precision/refine.h"

/* What a row needs beyond its own bits: its digits, and room for the noise. */
#define SPARE_BITS (PC_CLEAR_BITS + 40)

/* Seconds of work. Counts that take no more than this come at once… */
#define SECONDS_OF_A_MOMENT 0.1
/* …and those of a test of exploding dice are never worth more than this. */
#define SECONDS_FOR_CUT_COUNTS 3.0
/* A higher precision is not worth more, unless it is known to be enough. */
#define SECONDS_TO_SEARCH 0.4

static PcAttempt *
run (const PcTask *task, PcPass pass, double seconds)
{
  return pc_attempt_run (task, pass, seconds, PC_BOUNDS_ALL);
}

static PcDistribution *
finish_exactly (const PcTask *task, PcAttempt *attempt, GError **error)
{
  if (attempt->part != NULL)
    return pc_task_store (task, attempt->part->rows, NULL, error);
  g_propagate_error (error, g_steal_pointer (&attempt->error));
  return NULL;
}

static double
find_allowance (const PcRoll *roll, PcEffort effort)
{
  PcBounds bounds = roll->facts.bounds;

  if (roll->facts.explodes && isinf (bounds.high - bounds.low))
    return 0;
  return effort != PC_EFFORT_FULL ? 1e9 * SECONDS_OF_A_MOMENT
         : roll->facts.explodes   ? 1e9 * SECONDS_FOR_CUT_COUNTS
                                  : 0;
}

/* Returns (transfer full) an attempt at the precision that the rarest end needs, if that is wanted
 * and worth it, or else at the least. The attempt at the least finds out which that is. */
static PcAttempt *
run_first (const PcTask *task, double allowance, gboolean wants_ends, gboolean *holds_ends)
{
  PcPass pass = { .precision = PC_FIRST_PRECISION, .allowance = allowance };
  PcPass probe = pass;
  g_autoptr (PcAttempt) first = NULL;
  g_autoptr (PcAttempt) higher = NULL;
  gsize wanted;

  probe.most_end_bits = wants_ends ? PC_FIRST_PRECISION - SPARE_BITS : 0;
  first = run (task, probe, PC_MAX_SECONDS);
  wanted = pc_rounding_find_precision (first->pass.end_bits + SPARE_BITS);
  *holds_ends = wanted <= PC_FIRST_PRECISION;
  if (!wants_ends || *holds_ends
      || (first->part != NULL ? !pc_part_is_rounded (first->part) : !pc_attempt_gave_up (first)))
    return g_steal_pointer (&first);

  if (wanted <= PC_MOST_PRECISION)
    higher = run (task, (PcPass){ .precision = wanted }, PC_SECONDS_FOR_ALL_ROWS);
  *holds_ends = higher != NULL && !pc_attempt_gave_up (higher);
  return *holds_ends           ? g_steal_pointer (&higher)
         : first->part != NULL ? g_steal_pointer (&first)
                               : run (task, pass, PC_MAX_SECONDS);
}

/* After an attempt that says too little, puts one in its place that may say more. Returns FALSE if
 * none is in sight. */
static gboolean
go_deeper (const PcTask *task, PcAttempt **attempt)
{
  PcPass last = (*attempt)->pass;
  gsize needed = pc_rounding_find_precision (last.depth_bits + SPARE_BITS);
  gsize twice = MIN (2 * last.precision, PC_MOST_PRECISION);
  g_autoptr (PcAttempt) next = NULL;

  if (last.precision == PC_MOST_PRECISION)
    return FALSE;
  next = run (task, (PcPass){ .precision = twice }, SECONDS_TO_SEARCH);
  if (g_error_matches (next->error, PC_ERROR, PC_ERROR_TOO_LARGE))
    {
      if (last.depth_bits == 0 || needed > PC_MOST_PRECISION)
        return FALSE;
      pc_attempt_replace (&next,
                          run (task, (PcPass){ .precision = MAX (twice, needed) }, PC_MAX_SECONDS));
    }
  pc_attempt_replace (attempt, g_steal_pointer (&next));
  return TRUE;
}

static gboolean
says_too_little (const PcAttempt *attempt)
{
  const PcPart *part = attempt->part;

  if (part == NULL)
    return g_error_matches (attempt->error, PC_ERROR, PC_ERROR_TOO_RARE);
  /* A single row may turn out not to be the only one. */
  return pc_attempt_is_too_shallow (attempt) || (pc_part_is_rounded (part) && part->rows->len == 1);
}

PcDistribution *
pc_precision_run (const PcTask *task, PcEffort effort, gboolean insisted, GError **error)
{
  gboolean explodes = task->roll->facts.explodes, holds_ends, may_count;
  gboolean wants_rows = effort == PC_EFFORT_FULL || (effort == PC_EFFORT_CHANCES && explodes);
  g_autoptr (PcAttempt) exact = NULL;
  g_autoptr (PcAttempt) attempt = NULL;
  PcDistribution *distribution;

  if (insisted || (effort == PC_EFFORT_FULL && !explodes))
    {
      exact = run (task, (PcPass){ 0 }, PC_MAX_SECONDS);
      /* That a game has no end only shows when it is worked out. */
      if (!insisted && exact->pass.has_no_counts)
        g_clear_pointer (&exact, pc_attempt_free);
      else if (insisted || !pc_attempt_gave_up (exact))
        return finish_exactly (task, exact, error);
    }
  attempt = run_first (task, find_allowance (task->roll, effort), wants_rows, &holds_ends);
  may_count = exact == NULL && attempt->pass.has_spared_counts && !attempt->pass.has_no_counts;
  if (may_count && effort == PC_EFFORT_FULL && says_too_little (attempt))
    {
      exact = run (task, (PcPass){ 0 }, PC_MAX_SECONDS);
      if (!pc_attempt_gave_up (exact))
        return finish_exactly (task, exact, error);
    }
  while (says_too_little (attempt) && go_deeper (task, &attempt))
    continue;

  if (says_too_little (attempt) && pc_attempt_is_too_shallow (attempt))
    {
      if (exact != NULL)
        return finish_exactly (task, exact, error);
      pc_rounding_fail_too_rare (error);
      return NULL;
    }
  if (attempt->part == NULL || !pc_part_is_rounded (attempt->part))
    return finish_exactly (task, attempt, error);
  distribution = pc_refine (task, attempt, wants_rows, holds_ends, error);
  if (distribution != NULL)
    {
      distribution->accuracy.is_endless = (explodes || attempt->pass.has_no_counts) && !may_count;
      distribution->accuracy.is_provisional = effort != PC_EFFORT_FULL && (may_count || !wants_rows)
                                              && !distribution->accuracy.has_counts;
    }
  return distribution;
}
