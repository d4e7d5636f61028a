/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/meter.h"

#include "base/budget.h"
#include "base/error.h"
#include "base/estimate.h"
#include "base/format.h"
#include "base/limits.h"

#include <glib/gi18n.h>

/* A calculation that holds less does not wait for the others. */
#define FEW_BYTES 4e7
#define WORK_A_STEP 500
#define MOST_WORK (PC_MAX_SECONDS * 1e9)

PcMeter
pc_meter_start (PcJob *job, const char *subject)
{
  return (PcMeter){ job, subject,
                    g_get_monotonic_time () + (gint64) (PC_MAX_SECONDS * G_USEC_PER_SEC),
                    PC_MAX_BYTES, .most_work = MOST_WORK };
}

void
pc_meter_clear (PcMeter *self)
{
  if (self->has_reserved)
    pc_budget_release ((gsize) PC_MAX_BYTES);
  g_clear_error (&self->stop);
}

void
pc_meter_allow (PcMeter *self, double seconds)
{
  g_clear_error (&self->stop);
  self->work = 0;
  self->most_work = seconds * 1e9;
}

static gboolean
stop (PcMeter *self, gboolean for_memory)
{
  g_autofree char *limit = for_memory ? g_format_size ((guint64) PC_MAX_BYTES)
                                      : pc_format_integer ((gint64) PC_MAX_SECONDS);

  g_set_error (
    &self->stop, PC_ERROR, PC_ERROR_TOO_LARGE,
    for_memory
      ? _ (
        "The calculation was stopped at the limit of %s of memory. Use fewer dice, or ask less of one throw.")
      : _ (
        "The calculation was stopped at the limit of %s seconds. Use fewer dice, or ask less of one throw."),
    limit);
  return FALSE;
}

gboolean
pc_meter_continue (PcMeter *self, double fraction)
{
  if (self->stop != NULL)
    return FALSE;
  if (!pc_job_continue (self->job, fraction))
    return !pc_job_is_cancelled (self->job, &self->stop);
  return g_get_monotonic_time () < self->deadline || stop (self, FALSE);
}

gboolean
pc_meter_check (PcMeter *self, GError **error)
{
  if (!pc_meter_continue (self, 0))
    g_propagate_error (error, g_error_copy (self->stop));
  return self->stop == NULL;
}

/* All is reserved at once, since jobs that each hold a part could wait for one another for ever. */
static gboolean
reserve (PcMeter *self, double bytes)
{
  gint64 before;

  if (self->has_reserved || self->held_bytes + bytes <= FEW_BYTES)
    return TRUE;
  before = g_get_monotonic_time ();
  self->has_reserved = pc_budget_reserve ((gsize) PC_MAX_BYTES, self->job, &self->stop);
  self->deadline += g_get_monotonic_time () - before;
  return self->has_reserved;
}

gboolean
pc_meter_charge (PcMeter *self, double work, double bytes)
{
  self->work += work;
  if (!pc_meter_continue (self, 0))
    return FALSE;
  if (self->held_bytes + bytes > self->most_bytes)
    return stop (self, TRUE);
  /* Work that has been begun may take all the time that the clock gives it. */
  if (self->work > self->most_work && self->most_work < MOST_WORK)
    return stop (self, FALSE);
  return reserve (self, bytes);
}

gboolean
pc_meter_foresee (const PcMeter *self, double work, double bytes, GError **error)
{
  PcEstimate all = pc_estimate_for (self->work + work, bytes);

  all.bytes += self->held_bytes;
  if (!pc_estimate_check (all, _ ("The calculation"), self->subject, error))
    return FALSE;
  if (all.seconds * 1e9 <= self->most_work)
    return TRUE;
  g_set_error_literal (error, PC_ERROR, PC_ERROR_TOO_LARGE, "It is not worth the wait.");
  return FALSE;
}

gboolean
pc_meter_admit (PcMeter *self, double work, double bytes, GError **error)
{
  return pc_meter_foresee (self, work, bytes, error)
         && (pc_meter_charge (self, 1e9 * pc_estimate_for (work + WORK_A_STEP, bytes).seconds,
                              bytes)
             || pc_meter_check (self, error));
}
