/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/combine.h"

PcPart *
pc_combine_map (const PcPart *part, PcMapFunc map, gconstpointer data, PcExtent extent,
                GError **error)
{
  PcMeter *meter = part->pass->meter;
  guint length = part->rows->len;
  PcRange range = pc_bounds_to_range (extent.bounds);
  double n_values = fmin (length, pc_count_places (range, 1));
  g_autoptr (PcTally) tally = NULL;

  if (!pc_meter_admit (
        meter, pc_work_tally_products (length, part->bits, 0) + n_values * PC_WORK_A_NEW_ROW,
        pc_work_count_bytes (n_values, part->bits), error))
    return NULL;
  tally = pc_tally_new_within (range, length);
  for (guint i = 0; i < length && pc_meter_pass_row (meter, i, length); i++)
    {
      mpz_ptr ways = pc_tally_at (tally, map (data, pc_part_get (part, i)->value));

      mpz_add (ways, ways, pc_part_get (part, i)->ways);
    }
  return pc_part_new (part->pass, pc_tally_finish (tally), NULL, (PcMargin){ part->noise, extent },
                      error);
}

static gint64
clamp (gconstpointer range, gint64 value)
{
  return CLAMP (value, ((const PcRange *) range)->from, ((const PcRange *) range)->to);
}

PcPart *
pc_combine_clamp (const PcPart *part, PcRange range, GError **error)
{
  PcExtent extent = { pc_bounds_clamp (part->extent.reached, range),
                      pc_bounds_clamp (part->extent.bounds, range) };

  if (range.from <= pc_bounds_to_range (part->extent.bounds).from
      && range.to >= pc_bounds_to_range (part->extent.bounds).to)
    return pc_part_ref (part);
  return pc_combine_map (part, clamp, &range, extent, error);
}

/* Adds the pairs in which one side shows `weight` and the other, with `below`, anything lower. */
static void
tally_pairs (PcTally *tally, PcOperation operation, gint64 left, gint64 right, mpz_srcptr weight,
             mpz_srcptr below)
{
  gint64 value = 0;

  if (mpz_sgn (weight) == 0 || mpz_sgn (below) == 0)
    return;
  pc_operation_apply (operation, left, right, &value, NULL);
  mpz_addmul (pc_tally_at (tally, value), weight, below);
}

PcPart *
pc_combine_by_order (PcOperation operation, const PcPart *a, const PcPart *b, PcExtent extent,
                     GError **error)
{
  PcMeter *meter = a->pass->meter;
  guint length = a->rows->len + b->rows->len;
  double n_values = fmin (length, pc_count_places (pc_bounds_to_range (extent.bounds), 1));
  /* The walk goes towards the value that wins, so a minimum is walked from the top. */
  gboolean down = operation.kind == PC_ROLL_MIN;
  g_autoptr (PcTally) tally = pc_tally_new ();
  PC_INTEGER (a_passed);
  PC_INTEGER (b_passed);
  PC_INTEGER (zero);

  if (!pc_meter_admit (meter,
                       pc_work_tally_products (2.0 * length, a->bits, b->bits)
                         + n_values * PC_WORK_A_NEW_ROW,
                       pc_work_count_bytes (n_values, a->bits + b->bits), error))
    return NULL;

  for (guint i = 0, j = 0, step = 0; i + j < length && pc_meter_pass_row (meter, step++, length);)
    {
      const PcWeight *left =
        i < a->rows->len ? pc_part_get (a, down ? a->rows->len - 1 - i : i) : NULL;
      const PcWeight *right =
        j < b->rows->len ? pc_part_get (b, down ? b->rows->len - 1 - j : j) : NULL;
      const PcWeight *next =
        right == NULL || (left != NULL && (left->value < right->value) != down) ? left : right;
      gint64 value = next != NULL ? next->value : 0, beaten = down ? G_MAXINT64 : -G_MAXINT64;
      mpz_srcptr a_here = left != NULL && left->value == value ? left->ways : zero;
      mpz_srcptr b_here = right != NULL && right->value == value ? right->ways : zero;

      tally_pairs (tally, operation, value, beaten, a_here, b_passed);
      tally_pairs (tally, operation, beaten, value, b_here, a_passed);
      tally_pairs (tally, operation, value, value, a_here, b_here);
      mpz_add (a_passed, a_passed, a_here);
      mpz_add (b_passed, b_passed, b_here);
      i += a_here != zero;
      j += b_here != zero;
    }
  return pc_part_new (a->pass, pc_tally_finish (tally), NULL,
                      (PcMargin){ a->noise + b->noise, extent }, error);
}
