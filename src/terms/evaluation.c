/* SPDX-License-Identifier: MIT */

#include "terms/evaluation.h"

#include "base/format.h"
#include "base/limits.h"
#include <glib/gi18n.h>

/* What a rehearsal has always room for, and still time for when it only probes. */
#define FEW_BYTES 2e5
#define SECONDS_TO_PROBE 0.003

gboolean
pc_evaluation_has_stopped (PcEvaluation *self)
{
  return self->error != NULL || pc_job_is_cancelled (self->job, NULL);
}

gboolean
pc_evaluation_hold (PcEvaluation *self, double bytes)
{
  self->cost.bytes = MAX (self->cost.bytes, self->held_bytes + bytes);
  return self->held_bytes + bytes <= self->allowed_bytes
         || (self->expected_seconds == 0 && bytes <= FEW_BYTES);
}

gboolean
pc_evaluation_afford (PcEvaluation *self, double nanoseconds, double bytes)
{
  double seconds = pc_estimate_for (nanoseconds + 500, bytes).seconds;

  self->cost.seconds += seconds;
  if (!pc_evaluation_hold (self, bytes) || self->paid_seconds + seconds > self->allowed_seconds
      || (self->longest_step > 0 && seconds > self->longest_step))
    return FALSE;
  self->paid_seconds += seconds;
  return pc_evaluation_continue (self, nanoseconds, 0);
}

void
pc_evaluation_note_end (PcEvaluation *self, double bits)
{
  self->end_bits += bits;
  if (self->probed_bits > 0 && self->end_bits > self->probed_bits)
    self->allowed_seconds = fmin (self->allowed_seconds, self->paid_seconds + SECONDS_TO_PROBE);
}

static void
fail_at_limit (PcEvaluation *self, gboolean of_memory)
{
  g_autofree char *limit = of_memory ? g_format_size ((guint64) PC_MAX_BYTES)
                                     : pc_format_integer ((gint64) PC_MAX_SECONDS);

  g_set_error (
    pc_evaluation_get_error (self), PC_ERROR, PC_ERROR_TOO_LARGE,
    of_memory
      ? _ (
        "The calculation was stopped at the limit of %s of memory. Use fewer dice, or ask less of one throw.")
      : _ (
        "The calculation was stopped at the limit of %s seconds. Use fewer dice, or ask less of one throw."),
    limit);
}

gboolean
pc_evaluation_meter (PcEvaluation *self, double nanoseconds, double bytes)
{
  gboolean was_foreseen =
    self->cost.seconds > self->paid_seconds || self->cost.bytes > self->allowed_bytes;
  gboolean fits = self->held_bytes + bytes <= self->allowed_bytes, in_time;

  /* A rehearsal does not look at the clock, so that it decides the same on every machine. */
  self->patience -= nanoseconds * 1e-9;
  in_time = self->expected_seconds > 0 ? (double) (g_get_monotonic_time () - self->started)
                                           <= self->allowed_seconds * G_USEC_PER_SEC
                                       : self->patience > 0;
  if (!was_foreseen && fits && in_time)
    return !pc_evaluation_has_stopped (self);
  self->is_unforeseen = TRUE;
  if (self->expected_seconds > 0 && !was_foreseen)
    fail_at_limit (self, !fits);
  return FALSE;
}

gboolean
pc_evaluation_continue (PcEvaluation *self, double nanoseconds, double fraction)
{
  if (self->expected_seconds > 0 && self->is_unforeseen)
    pc_job_continue (self->job, self->stage.start + self->stage.share * fraction);
  else if (self->expected_seconds > 0)
    pc_job_continue (self->job, MIN (1, (self->cost.seconds - (1 - fraction) * nanoseconds * 1e-9)
                                          / self->expected_seconds));
  return !pc_evaluation_has_stopped (self);
}

GError **
pc_evaluation_get_error (PcEvaluation *self)
{
  return self->error == NULL ? &self->error : NULL;
}

PcRange
pc_evaluation_check_range (PcEvaluation *self, const PcRoll *roll, PcWide low, PcWide high)
{
  if (low >= -G_MAXINT64 && high <= G_MAXINT64)
    return (PcRange){ (gint64) low, (gint64) high };
  pc_roll_fail_overflow (roll, pc_evaluation_get_error (self));
  return (PcRange){ 0, 0 };
}
