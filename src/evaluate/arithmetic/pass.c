/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/pass.h"

#include "base/error.h"

#include <glib/gi18n.h>

/* What a pass that is cut short still gets, to hear of the ends of its other terms. */
#define WORK_TO_LOOK_ON 3e6

gboolean
pc_pass_stays_exact (PcPass *self, double exact_work, double rounded_work)
{
  if (self->precision == 0 || exact_work <= rounded_work)
    return TRUE;
  if (exact_work <= self->allowance)
    {
      self->allowance -= exact_work;
      return TRUE;
    }
  self->has_spared_counts = TRUE;
  return FALSE;
}

gboolean
pc_pass_give_up_counts (PcPass *self, GError **error)
{
  self->has_no_counts = TRUE;
  if (self->precision == 0)
    g_set_error_literal (
      error, PC_ERROR, PC_ERROR_UNSUPPORTED,
      _ ("This roll can go on throwing without end, so it has no exact counts."));
  return self->precision > 0;
}

void
pc_pass_note_end (PcPass *self, double bits)
{
  self->end_bits += bits;
  if (self->allowance == 0 && self->most_end_bits > 0 && self->end_bits > self->most_end_bits)
    self->meter->most_work = MIN (self->meter->most_work, self->meter->work + WORK_TO_LOOK_ON);
}
