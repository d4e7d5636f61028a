/* SPDX-License-Identifier: MIT */

#include "report/columns.h"

#include "base/decimal.h"
#include "base/format.h"
#include "report/chances.h"

#include <glib/gi18n.h>
#include <math.h>

#define FEWEST_DECIMALS 2
#define MOST_DIGITS 9
#define BITS_OF_A_HUNDRED 7
/* Longer counts make no fraction that anyone can read. */
#define LONGEST_COUNT 1e9
#define USUAL_COUNT_DIGITS 15
/* With the three digits of 100, the fifteen that a spreadsheet keeps. */
#define MOST_DECIMALS 12

static double
get_percent (const PcDistribution *distribution, gsize row)
{
  gint64 sum = pc_sums_get (distribution->sums, row);
  PC_REAL (chance);

  pc_distribution_get_chance (distribution, (PcRange){ sum, sum }, chance);
  return 100 * mpfr_get_d (chance, MPFR_RNDN);
}

/* Enough to tell the peak from the rows next to it. In a running total they differ by the peak. */
static int
choose_decimals (const PcDistribution *distribution, PcView view)
{
  gsize n_rows = pc_sums_get_length (distribution->sums);
  gsize peak = pc_distribution_find_peak (distribution, (PcSpan){ 0, n_rows });
  double top = get_percent (distribution, peak), step = view == PC_VIEW_EXACTLY ? top / 10 : top;

  for (gsize row = peak - MIN (peak, 1); view == PC_VIEW_EXACTLY && row < MIN (n_rows, peak + 3);
       row++)
    {
      double difference = fabs (top - get_percent (distribution, row));

      if (difference > top * pow (10, -MOST_DIGITS))
        step = fmin (step, difference);
    }
  return MAX (FEWEST_DECIMALS, (int) ceil (-log10 (step)));
}

static void
add_chances (GArray *columns, const char *title, const PcDistribution *distribution, PcView view,
             PcUnit unit)
{
  g_array_append_vals (columns,
                       &(PcColumn){ PC_COLUMN_CHANCE, title, distribution, view, unit,
                                    choose_decimals (distribution, view) },
                       1);
}

GArray *
pc_columns_new (const PcLineup *lineup, PcView view, PcUnit unit)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (PcColumn));
  const PcDistribution *distribution = pc_lineup_get_distribution (lineup, 0);
  PcQuantity quantity = pc_quantity_of (lineup);

  g_array_append_vals (
    columns, &(PcColumn){ PC_COLUMN_SUM, pc_quantity_get_name (quantity), .quantity = quantity },
    1);
  if (lineup->length > 1)
    {
      for (guint i = 0; i < lineup->length; i++)
        {
          add_chances (columns, lineup->entries[i].label, pc_lineup_get_distribution (lineup, i),
                       view, unit);
          if (quantity.kind != PC_QUANTITY_LABEL)
            g_array_index (columns, PcColumn, i + 1).labelled = lineup->entries[i].result;
        }
      return columns;
    }
  if (distribution->accuracy.has_counts)
    g_array_append_vals (columns, &(PcColumn){ PC_COLUMN_WAYS, _ ("Ways"), distribution }, 1);
  for (view = PC_VIEW_EXACTLY;
       view <= (quantity.kind == PC_QUANTITY_LABEL ? PC_VIEW_EXACTLY : PC_VIEW_AT_MOST); view++)
    add_chances (columns, pc_view_get_name (view), distribution, view, unit);
  return columns;
}

const char *
pc_column_get_unit (const PcColumn *self)
{
  return self->kind != PC_COLUMN_CHANCE  ? ""
         : self->unit == PC_UNIT_PERCENT ? "%"
         : self->unit == PC_UNIT_ONE_IN  ? _ ("1 in")
                                         : "";
}

char *
pc_column_get_heading (const PcColumn *self)
{
  const char *unit = pc_column_get_unit (self);

  return g_strconcat (self->title,
                      *unit == '\0'                   ? ""
                      : self->unit == PC_UNIT_PERCENT ? " "
                                                      : ", ",
                      unit, NULL);
}

static char *
prefix (const char *sign, char *number)
{
  g_autofree char *taken = number;

  return g_strconcat (sign, taken, NULL);
}

/* A tie counts, on whichever side of it the arithmetic has landed. */
static gboolean
rounds_to (mpfr_srcptr value, guint whole, int decimals)
{
  PC_REAL (distance);

  mpfr_sub_ui (distance, value, whole, MPFR_RNDN);
  return fabs (mpfr_get_d (distance, MPFR_RNDN)) * pow (10, decimals) < 0.5 + 1e-12;
}

/* A figure that is not certain, but would round to the `whole` that certainty is. */
static char *
format_nearly (const PcColumn *self, mpfr_srcptr value, guint whole, int decimals)
{
  gboolean is_below = self->unit != PC_UNIT_ONE_IN;
  PC_REAL (bound);

  if (self->style.only_numbers)
    {
      for (int more = decimals + 1; more <= MOST_DECIMALS; more++)
        if (!rounds_to (value, whole, more))
          return pc_format_fixed (value, more);
      return pc_format_fixed (value, decimals);
    }
  mpfr_set_ui (bound, whole, MPFR_RNDN);
  mpfr_add_d (bound, bound, (is_below ? -1 : 1) * pow (10, -decimals), MPFR_RNDN);
  return prefix (is_below ? "> " : "< ", pc_format_fixed (bound, decimals));
}

static gboolean
is_compact (const PcColumn *self)
{
  return self->is_compact && !self->style.only_numbers;
}

/* A chance in a unit of which `whole` are certain. */
static char *
format_share (const PcColumn *self, mpfr_srcptr chance, guint whole, int decimals)
{
  g_autofree char *text = NULL;
  PC_REAL (value);

  mpfr_mul_ui (value, chance, whole, MPFR_RNDZ);
  text = pc_format_fixed (value, decimals);
  if (text == NULL && !is_compact (self))
    return pc_format_scientific (value);
  if (text == NULL)
    {
      mpfr_set_d (value, pow (10, -decimals), MPFR_RNDN);
      return prefix ("< ", pc_format_fixed (value, decimals));
    }
  return mpfr_cmp_ui (chance, 1) != 0 && rounds_to (value, whole, decimals)
           ? format_nearly (self, value, whole, decimals)
           : g_steal_pointer (&text);
}

static char *
format_odds (const PcColumn *self, mpfr_srcptr chance)
{
  PC_REAL (odds);

  mpfr_ui_div (odds, 1, chance, MPFR_RNDN);
  if (mpfr_cmp_d (odds, LONGEST_COUNT / 1000) >= 0)
    return pc_format_scientific (odds);
  return mpfr_cmp_ui (chance, 1) != 0 && rounds_to (odds, 1, 2) ? format_nearly (self, odds, 1, 2)
                                                                : pc_format_fixed (odds, 2);
}

static gboolean
has_fractions (const PcColumn *self)
{
  return self->unit == PC_UNIT_FRACTION && !self->style.only_numbers
         && self->distribution->accuracy.has_counts
         && mpz_cmp_d (self->distribution->outcomes, LONGEST_COUNT) < 0;
}

static char *
format_fraction (const PcDistribution *distribution, PcRange range)
{
  char text[64];
  PC_FRACTION (fraction);

  pc_distribution_get_ways (distribution, range, mpq_numref (fraction));
  mpq_set_den (fraction, distribution->outcomes);
  mpq_canonicalize (fraction);
  gmp_snprintf (text, sizeof text, "%Qd", fraction);
  return g_strdup (text);
}

static char *
format_ways (const PcColumn *self, mpfr_srcptr chance)
{
  int most_digits = self->style.count_digits > 0 ? self->style.count_digits : USUAL_COUNT_DIGITS;
  PC_REAL (ways);

  mpfr_mul_z (ways, chance, self->distribution->outcomes, MPFR_RNDN);
  mpfr_round (ways, ways);
  return pc_decimal_round (ways, PC_MOST_COUNT_DIGITS, PC_TIES_UP).exponent < most_digits
           ? pc_format_fixed (ways, 0)
           : prefix ("≈\u202f", pc_format_scientific (ways));
}

char *
pc_column_format_range (const PcColumn *self, PcRange range)
{
  long known = self->distribution->accuracy.known_exponent;
  PC_REAL (chance);

  pc_distribution_get_chance (self->distribution, range, chance);

  if (!pc_distribution_knows (self->distribution, range, chance) && is_compact (self)
      && self->unit == PC_UNIT_PERCENT)
    mpfr_set_ui_2exp (chance, 1, known, MPFR_RNDN);
  else if (!pc_distribution_knows (self->distribution, range, chance))
    return self->style.only_numbers ? g_strdup ("NA")
           : self->unit == PC_UNIT_ONE_IN
             ? prefix ("> ", pc_format_power_of_ten ((long) (-(double) known * G_LOG_2_BASE_10)))
             : pc_format_below (self->unit == PC_UNIT_PERCENT ? known + BITS_OF_A_HUNDRED : known);
  if (mpfr_zero_p (chance))
    return g_strdup ("");
  if (self->kind == PC_COLUMN_WAYS)
    return format_ways (self, chance);
  if (self->unit == PC_UNIT_PERCENT)
    return format_share (self, chance, 100, self->decimals);
  if (self->unit == PC_UNIT_ONE_IN)
    return format_odds (self, chance);
  return has_fractions (self) ? format_fraction (self->distribution, range)
                              : format_share (self, chance, 1, self->decimals + 2);
}

char *
pc_column_format (const PcColumn *self, gint64 sum)
{
  const char *label = self->labelled != NULL ? pc_result_get_label (self->labelled, sum) : NULL;
  g_autofree char *cell = self->kind == PC_COLUMN_SUM
                            ? pc_quantity_format (self->quantity, sum)
                            : pc_column_format_range (self, pc_view_get_range (self->view, sum));

  /* Translators: a label such as "Miss", and its chance. */
  return label != NULL && *cell != '\0' && !self->style.only_numbers
           ? g_strdup_printf (C_ ("label and chance", "%s: %s"), label, cell)
           : g_steal_pointer (&cell);
}

char *
pc_column_format_with_unit (const PcColumn *self, gint64 sum)
{
  g_autofree char *cell = pc_column_format (self, sum);

  if (*cell == '\0')
    return g_strdup (_ ("impossible"));
  if (*pc_column_get_unit (self) == '\0')
    return g_steal_pointer (&cell);
  return g_strdup_printf (self->unit == PC_UNIT_PERCENT ? _ ("%s %%") : _ ("1 in %s"), cell);
}

char *
pc_columns_describe_row (const GArray *columns, gint64 sum)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < columns->len; i++)
    {
      const PcColumn *column = &g_array_index (columns, PcColumn, i);
      g_autofree char *cell = pc_column_format_with_unit (column, sum);

      g_string_append_printf (text, "%s%s %s", i > 0 ? ", " : "", column->title, cell);
    }
  return g_string_free (text, FALSE);
}
