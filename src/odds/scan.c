/* SPDX-License-Identifier: MIT */

/* Each row asks only for its smaller tail. The rest follows from that and the row before, wherever
 * subtracting loses no digit that matters. */

#include "odds/scan.h"

#define MOST_BITS_LOST 24

void
pc_scan_init (PcScan *self, const PcDistribution *distribution, gsize row)
{
  *self = (PcScan){ distribution, row };
  mpfr_inits2 (PC_PRECISION, self->exactly, self->at_most, self->at_least, self->below, self->above,
               NULL);
}

void
pc_scan_clear (PcScan *self)
{
  mpfr_clears (self->exactly, self->at_most, self->at_least, self->below, self->above, NULL);
}

static gboolean
is_below_half (mpfr_srcptr chance)
{
  return mpfr_zero_p (chance) || mpfr_get_exp (chance) < 0;
}

/* Sets the chances of at most `sum` and of more, starting with the one that is likely less. */
static void
split (const PcScan *self, gint64 sum, gboolean from_above, mpfr_ptr at_most, mpfr_ptr above)
{
  PcRange ranges[] = { { G_MININT64, sum },
                       sum < G_MAXINT64 ? (PcRange){ sum + 1, G_MAXINT64 } : (PcRange){ 1, 0 } };
  mpfr_ptr first = from_above ? above : at_most, second = from_above ? at_most : above;

  pc_distribution_get_chance (self->distribution, ranges[from_above], first);
  if (is_below_half (first))
    mpfr_ui_sub (second, 1, first, MPFR_RNDZ);
  else
    pc_distribution_get_chance (self->distribution, ranges[!from_above], second);
}

void
pc_scan_advance (PcScan *self)
{
  gint64 sum = pc_sums_get (self->distribution->sums, self->next_row++);
  gboolean from_above;
  mpfr_srcptr tail;

  if (self->has_started && (sum - 1 == self->sum || !self->distribution->accuracy.omits_rare))
    {
      mpfr_swap (self->below, self->at_most);
      mpfr_swap (self->at_least, self->above);
    }
  else
    split (self, sum - 1, FALSE, self->below, self->at_least);
  self->has_started = TRUE;
  self->sum = sum;

  from_above = !is_below_half (self->below);
  split (self, sum, from_above, self->at_most, self->above);
  tail = from_above ? self->at_least : self->at_most;
  mpfr_sub (self->exactly, tail, from_above ? self->above : self->below, MPFR_RNDZ);
  if (mpfr_sgn (self->exactly) <= 0
      || mpfr_get_exp (self->exactly) < mpfr_get_exp (tail) - MOST_BITS_LOST)
    pc_distribution_get_chance (self->distribution, (PcRange){ sum, sum }, self->exactly);
}
