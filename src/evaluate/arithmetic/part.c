/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/part.h"

static double
count_bytes (const PcPart *self)
{
  return pc_work_count_bytes (self->rows->len, self->bits);
}

/* However rare an end is, it rounds up to one unit. */
static void
restore_end (PcPart *self, long double end, gboolean highest)
{
  gint64 last = pc_part_get (self, highest ? self->rows->len - 1 : 0)->value;
  PcWeight row;

  if (isinf (end) || (highest ? end <= last : end >= last))
    return;
  row.value = (gint64) end;
  mpz_init_set_ui (row.ways, 1);
  g_array_insert_val (self->rows, highest ? self->rows->len : 0, row);
  self->pass->has_lost_rows = TRUE;
}

/* Works out all that follows from the rows. */
static void
measure (PcPart *self, PcExtent extent)
{
  PcBounds rows;

  if (pc_part_is_rounded (self))
    {
      restore_end (self, extent.reached.low, FALSE);
      restore_end (self, extent.reached.high, TRUE);
      self->noise += pc_rounding_balance (self->rows, self->pass->precision);
      mpz_ui_pow_ui (self->total, 2, self->pass->precision);
      /* The counts are gone, so no further step need try to keep them. */
      self->pass->allowance = 0;
    }
  self->range =
    (PcRange){ pc_part_get (self, 0)->value, pc_part_get (self, self->rows->len - 1)->value };
  for (guint i = 0; i < self->rows->len && self->stride != 1; i++)
    self->stride = pc_common_stride (self->stride, (guint64) pc_part_get (self, i)->value
                                                     - (guint64) self->range.from);
  rows = (PcBounds){ self->range.from, self->range.to };
  self->extent = pc_part_is_rounded (self) ? (PcExtent){ pc_bounds_unite (extent.reached, rows),
                                                         pc_bounds_unite (extent.bounds, rows) }
                                           : (PcExtent){ rows, rows };
  self->bits = pc_integer_log2 (self->total);
  self->pass->meter->held_bytes += count_bytes (self);
}

static PcPart *
make (PcPass *pass, GArray *rows, mpz_srcptr total, PcMargin margin, gboolean trims)
{
  PcPart *self = g_rc_box_new (PcPart);

  *self = (PcPart){ pass, rows, .noise = margin.noise };
  mpz_init (self->total);
  if (total != NULL)
    mpz_set (self->total, total);
  else
    pc_weights_add_up (rows, self->total);
  if (pc_part_is_rounded (self))
    pc_rounding_scale (rows, self->total, pass->precision);
  if (pc_part_is_rounded (self) && trims)
    {
      PcSpan bulk = pc_rounding_find_bulk (rows);

      g_array_remove_range (rows, bulk.end, rows->len - bulk.end);
      g_array_remove_range (rows, 0, bulk.first);
    }
  measure (self, margin.extent);
  return self;
}

/* Frees the rows if there is no use in them. Only fixed point can lose every one. */
static gboolean
accept (PcPass *pass, GArray *rows, GError **error)
{
  gboolean is_whole = pc_meter_check (pass->meter, error);

  if (is_whole && rows->len > 0)
    return TRUE;
  if (is_whole)
    pc_rounding_fail_too_rare (error);
  g_array_unref (rows);
  return FALSE;
}

PcPart *
pc_part_new (PcPass *pass, GArray *rows, mpz_srcptr total, PcMargin margin, GError **error)
{
  return accept (pass, rows, error) ? make (pass, rows, total, margin, FALSE) : NULL;
}

PcPart *
pc_part_new_bulk (PcPass *pass, GArray *rows, mpz_srcptr total, PcMargin margin, GError **error)
{
  return accept (pass, rows, error) ? make (pass, rows, total, margin, TRUE) : NULL;
}

PcPart *
pc_part_new_number (PcPass *pass, gint64 number)
{
  GArray *rows = pc_weights_new ();

  mpz_set_ui (pc_weights_add (rows, number), 1);
  return make (pass, rows, NULL, PC_MARGIN_NONE, FALSE);
}

PcPart *
pc_part_ref (const PcPart *self)
{
  return g_rc_box_acquire ((PcPart *) self);
}

static void
clear (gpointer data)
{
  PcPart *self = data;

  self->pass->meter->held_bytes -= count_bytes (self);
  g_array_unref (self->rows);
  mpz_clear (self->total);
}

void
pc_part_unref (PcPart *self)
{
  g_rc_box_release_full (self, clear);
}

gboolean
pc_part_replace (PcPart **self, PcPart *next)
{
  g_clear_pointer (self, pc_part_unref);
  *self = next;
  return next != NULL;
}

PcPart *
pc_part_round (const PcPart *self, GError **error)
{
  PcPass *pass = self->pass;
  double length = self->rows->len;

  if (pc_part_is_rounded (self) && self->bits == (double) pass->precision)
    return pc_part_ref (self);
  if (!pc_meter_admit (pass->meter,
                       length * PC_WORK_A_NEW_ROW
                         + pc_work_add_products (length, self->bits, (double) pass->precision),
                       count_bytes (self), error))
    return NULL;
  return pc_part_new_bulk (
    pass, pc_weights_copy (self->rows, (PcSpan){ 0, self->rows->len }), self->total,
    (PcMargin){ self->noise + pc_rounding_get_unit (pass->precision), self->extent }, error);
}

static gboolean
is_long (PcPart **part)
{
  return part != NULL && (*part)->bits > (double) (*part)->pass->precision;
}

gboolean
pc_part_shorten (PcPart **a, PcPart **b, double exact_work, double rounded_work, GError **error)
{
  if (!(is_long (a) || is_long (b)) || pc_pass_stays_exact ((*a)->pass, exact_work, rounded_work))
    return TRUE;
  return (!is_long (a) || pc_part_replace (a, pc_part_round (*a, error)))
         && (!is_long (b) || pc_part_replace (b, pc_part_round (*b, error)));
}

void
pc_part_set_extent (PcPart *self, PcExtent extent)
{
  if (!pc_part_is_rounded (self))
    return;
  self->pass->meter->held_bytes -= count_bytes (self);
  measure (self, extent);
}

double
pc_part_measure_end (const PcPart *self, gboolean highest)
{
  if (isinf (highest ? self->extent.bounds.high : self->extent.bounds.low))
    return 0;
  return self->bits - pc_integer_log2 (pc_part_get (self, highest ? self->rows->len - 1 : 0)->ways);
}

gboolean
pc_part_falls_short (const PcPart *self, PcBounds thresholds)
{
  PcBounds reached = self->extent.reached;
  PcRange range = self->range;
  long double beyond =
    fmaxl (isinf (reached.high) && isfinite (thresholds.high) ? thresholds.high - range.to : -1,
           isinf (reached.low) && isfinite (thresholds.low) ? range.from - thresholds.low : -1);

  if (beyond < 0)
    return FALSE;
  /* The rows get as much further as the precision gets higher. */
  self->pass->depth_bits =
    fmax (self->pass->depth_bits,
          (double) self->pass->precision * (double) (1 + beyond / (1.0L + range.to - range.from)));
  return TRUE;
}

void
pc_part_check_depth (const PcPart *self, PcBounds thresholds)
{
  self->pass->is_too_shallow |= pc_part_falls_short (self, thresholds);
}
