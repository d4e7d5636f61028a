/* SPDX-License-Identifier: MIT */

#include "evaluate/precision/attempt.h"

#include "base/limits.h"
#include "evaluate/evaluate.h"
#include "evaluate/horizon.h"
#include "odds/storage/full.h"

/* A little below the 10⁻¹⁵ at which a list is cut. */
#define EXPONENT_OF_THE_CUT (-54)
/* Four times what a pip costs the die that is slowest to get far, d2!cs2. */
#define BITS_A_PIP 4
/* Bringing the mean and the variance to their lowest terms takes about so many multiplications. */
#define PRODUCTS_TO_REDUCE 25

/* Exploding dice may need further attempts, so each takes only half of the progress that is left.
 */
static PcStage
find_stage (const PcTask *task)
{
  double start = fmax (task->stage.start, pc_job_get_progress (task->meter->job));
  double left = fmax (0, task->stage.start + task->stage.share - start);

  return (PcStage){ start, task->roll->facts.explodes ? left / 2 : left };
}

PcAttempt *
pc_attempt_run (const PcTask *task, PcPass pass, double seconds, PcBounds horizon)
{
  PcAttempt *self = g_new0 (PcAttempt, 1);
  PcMeter *meter = task->meter;

  self->pass = pass;
  self->pass.meter = meter;
  pc_meter_allow (meter, seconds);
  meter->job->stage = find_stage (task);
  self->part = pc_evaluate (&self->pass, task->roll, horizon, &self->error);
  self->work = meter->work;
  meter->job->stage = (PcStage){ task->stage.start, 0 };

  /* It is of no use unless there is room to store it. */
  pc_meter_allow (meter, PC_MAX_SECONDS);
  if (self->part != NULL
      && !pc_meter_admit (
        meter, PRODUCTS_TO_REDUCE * pc_work_multiply (self->part->bits, self->part->bits),
        pc_work_count_bytes (self->part->rows->len, self->part->bits) / 2, &self->error))
    g_clear_pointer (&self->part, pc_part_unref);
  return self;
}

void
pc_attempt_free (PcAttempt *self)
{
  g_clear_pointer (&self->part, pc_part_unref);
  g_clear_error (&self->error);
  g_free (self);
}

void
pc_attempt_replace (PcAttempt **self, PcAttempt *next)
{
  g_clear_pointer (self, pc_attempt_free);
  *self = next;
}

gboolean
pc_attempt_gave_up (const PcAttempt *self)
{
  return g_error_matches (self->error, PC_ERROR, PC_ERROR_TOO_LARGE)
         || g_error_matches (self->error, PC_ERROR, PC_ERROR_TOO_RARE);
}

/* Where no end is in sight and the last row is in the noise, there are more beyond it. */
static gboolean
fades_out (const PcPart *part, gboolean above, long exponent)
{
  PcExtent extent = part->extent;

  return isinf (above ? extent.reached.high : extent.reached.low)
         || (isinf (above ? extent.bounds.high : extent.bounds.low)
             && !pc_weight_is_known (pc_part_get (part, above ? part->rows->len - 1 : 0)->ways,
                                     part->total, exponent));
}

PcAccuracy
pc_attempt_get_accuracy (const PcAttempt *self)
{
  const PcPart *part = self->part;
  PcBounds bounds = part->extent.bounds;
  gboolean has_gaps = part->rows->len <= bounds.high - bounds.low;
  long exponent =
    pc_part_is_rounded (part) ? ilogbl (fminl (1, part->noise)) + 1 + PC_CLEAR_BITS : G_MINLONG;

  return (PcAccuracy){
    .extent = part->extent,
    .is_cut_below = fades_out (part, FALSE, exponent),
    .is_cut_above = fades_out (part, TRUE, exponent),
    .omits_rare = has_gaps && (self->pass.has_lost_rows || part->rows->len == 1),
    .may_lack_rows = has_gaps && self->pass.may_lack_rows,
    .known_exponent = exponent,
    .listed_exponent = exponent,
  };
}

gsize
pc_attempt_count_known (const PcAttempt *self, PcSpan rows)
{
  long exponent = pc_attempt_get_accuracy (self).known_exponent;
  gsize n_known = 0;

  for (gsize row = rows.first; row < rows.end; row++)
    n_known +=
      pc_weight_is_known (pc_part_get (self->part, row)->ways, self->part->total, exponent);
  return n_known;
}

/* Where a roll has more than one sum, its statistics hang on the others however unlikely they are.
 */
gboolean
pc_attempt_is_too_shallow (const PcAttempt *self)
{
  const PcPart *part = self->part;

  return part == NULL || self->pass.is_too_shallow
         || pc_attempt_get_accuracy (self).known_exponent > EXPONENT_OF_THE_CUT
         || (part->extent.reached.low < part->extent.reached.high
             && pc_attempt_count_known (self, (PcSpan){ 0, part->rows->len }) < 2);
}

static double
count_bits_to_outrun (const PcRoll *roll)
{
  double bits = BITS_A_PIP * (double) pc_bounds_measure (pc_horizon_find_thresholds (roll));

  if (!roll->facts.explodes && !roll->facts.has_bound)
    return roll->facts.path_bits + BITS_A_PIP * (double) pc_bounds_abs (roll->facts.bounds).high;
  for (guint i = 0; i < roll->operands->len; i++)
    bits += count_bits_to_outrun (pc_roll_get_operand (roll, i));
  return bits;
}

gsize
pc_attempt_find_depth (const PcRoll *roll)
{
  return pc_rounding_find_precision (2 * PC_FIRST_PRECISION + count_bits_to_outrun (roll));
}

PcDistribution *
pc_task_store (const PcTask *self, GArray *rows, const PcAccuracy *accuracy, GError **error)
{
  if (!pc_meter_check (self->meter, error))
    return NULL;
  if (accuracy == NULL && !self->is_fair)
    pc_weights_reduce (rows);
  return pc_full_new_from_weights (rows, accuracy, self->meter->job);
}
