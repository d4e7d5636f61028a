/* SPDX-License-Identifier: MIT */

#include "odds/result.h"

PcResult *
pc_result_new (PcResult fields)
{
  return g_atomic_rc_box_dup (sizeof fields, &fields);
}

static void
clear (gpointer data)
{
  PcResult *self = data;

  g_free (self->text);
  g_free (self->note);
  g_clear_pointer (&self->roll, pc_roll_unref);
  g_strfreev (self->labels);
  pc_distribution_free (self->distribution);
}

PcResult *
pc_result_ref (PcResult *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
pc_result_unref (PcResult *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const char *
pc_result_get_label (const PcResult *self, gint64 value)
{
  return self->labels != NULL && value >= 1 && value <= g_strv_length (self->labels)
           ? self->labels[value - 1]
           : NULL;
}

void
pc_result_get_deviation (const PcResult *self, mpfr_ptr deviation)
{
  mpfr_set_q (deviation, self->distribution->variance, MPFR_RNDN);
  mpfr_sqrt (deviation, deviation, MPFR_RNDN);
}

static void
unref_if_any (gpointer result)
{
  if (result != NULL)
    pc_result_unref (result);
}

GPtrArray *
pc_result_new_array (guint length)
{
  GPtrArray *results = g_ptr_array_new_with_free_func (unref_if_any);

  g_ptr_array_set_size (results, (int) length);
  return results;
}
