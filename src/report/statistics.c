/* SPDX-License-Identifier: MIT */

#include "report/statistics.h"

#include "base/format.h"
#include "report/chances.h"

#include <glib/gi18n.h>

#define MOST_SUMS_NAMED 4

char *
pc_statistic_get_name (PcStatistic statistic)
{
  static const char *const names[PC_N_STATISTICS] = {
    [PC_STATISTIC_MEAN] = N_ ("Mean"),
    [PC_STATISTIC_DEVIATION] = N_ ("Std. dev."),
    [PC_STATISTIC_VARIANCE] = N_ ("Variance"),
    [PC_STATISTIC_MEDIAN] = N_ ("Median"),
    [PC_STATISTIC_LIKELIEST] = N_ ("Most likely"),
    [PC_STATISTIC_SMALLEST] = N_ ("Smallest"),
    [PC_STATISTIC_LARGEST] = N_ ("Largest"),
    [PC_STATISTIC_OUTCOMES] = N_ ("Outcomes"),
    [PC_STATISTIC_METHOD] = N_ ("Method"),
  };

  if (names[statistic] != NULL)
    return g_strdup (_ (names[statistic]));
  return g_strdup_printf (_ ("Percentile %u"),
                          pc_percentile_levels[statistic - PC_STATISTIC_FIRST_PERCENTILE]);
}

static char *
list_likeliest (const PcResult *result)
{
  const PcSums *sums = result->distribution->likeliest;
  gsize length = pc_sums_get_length (sums);
  PcRange range = pc_sums_get_range (sums);
  GString *text;

  if (result->labels == NULL && (PcWide) range.to - range.from + 1 == (PcWide) length)
    return pc_format_range (range);

  text = g_string_new (NULL);
  for (gsize i = 0; i < MIN (length, MOST_SUMS_NAMED); i++)
    {
      g_autofree char *sum = result->labels != NULL
                               ? g_strdup (pc_result_get_label (result, pc_sums_get (sums, i)))
                               : pc_format_integer (pc_sums_get (sums, i));

      g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", sum);
    }
  return g_string_free (g_string_append (text, length > MOST_SUMS_NAMED ? "; …" : ""), FALSE);
}

static char *
describe_method (const PcResult *result)
{
  g_autofree char *time = pc_format_time (result->seconds);

  /* Translators: a method and the time that it took. */
  return g_strdup_printf (C_ ("method and time", "%s, %s"), _ (result->method_name), time);
}

gboolean
pc_statistic_applies (PcStatistic statistic, const PcResult *result)
{
  return result->labels == NULL || statistic == PC_STATISTIC_LIKELIEST
         || statistic >= PC_STATISTIC_OUTCOMES;
}

gboolean
pc_statistic_get_real (PcStatistic statistic, const PcResult *result, mpfr_ptr value)
{
  if (statistic == PC_STATISTIC_DEVIATION)
    pc_result_get_deviation (result, value);
  else if (statistic == PC_STATISTIC_MEDIAN)
    pc_quantiles_get_median (&result->quantiles, value);
  else
    mpfr_set_q (value,
                statistic == PC_STATISTIC_MEAN ? result->distribution->mean
                                               : result->distribution->variance,
                MPFR_RNDN);
  if (result->labels != NULL || statistic == PC_STATISTIC_MEDIAN)
    return result->labels == NULL && result->quantiles.median.known;
  /* Where only one sum has turned up, a 0 hangs on whether there are others. */
  return !mpfr_zero_p (value) || pc_sums_get_length (result->distribution->sums) > 1
         || !result->distribution->accuracy.omits_rare;
}

long double
pc_statistic_find_end (const PcResult *result, gboolean largest)
{
  PcExtent extent = pc_distribution_get_extent (result->distribution);
  long double end = largest ? extent.reached.high : extent.reached.low;

  return end == (largest ? extent.bounds.high : extent.bounds.low) ? end : NAN;
}

static char *
describe_end (const PcResult *result, gboolean largest)
{
  long double end = pc_statistic_find_end (result, largest);

  return isfinite (end) ? pc_format_integer ((gint64) end)
                        : g_strdup (isinf (end) ? _ ("no limit") : _ ("not known"));
}

static char *
describe_percentile (PcQuantile percentile)
{
  return percentile.known ? pc_format_integer (percentile.sum) : g_strdup (_ ("too close to tell"));
}

char *
pc_statistic_get_value (PcStatistic statistic, const PcResult *result)
{
  const PcDistribution *distribution = result->distribution;
  PC_REAL (value);

  if (!pc_statistic_applies (statistic, result))
    return g_strdup ("");
  switch (statistic)
    {
    case PC_STATISTIC_MEAN:
    case PC_STATISTIC_DEVIATION:
    case PC_STATISTIC_VARIANCE:
    case PC_STATISTIC_MEDIAN:
      return pc_statistic_get_real (statistic, result, value) ? pc_format_real (value)
                                                              : g_strdup (_ ("too close to tell"));
    case PC_STATISTIC_LIKELIEST:
      return list_likeliest (result);
    case PC_STATISTIC_SMALLEST:
    case PC_STATISTIC_LARGEST:
      return describe_end (result, statistic == PC_STATISTIC_LARGEST);
    case PC_STATISTIC_OUTCOMES:
      return distribution->accuracy.has_counts ? pc_format_ways (distribution, PC_RANGE_ALL)
                                               : g_strdup (_ ("not counted"));
    case PC_STATISTIC_METHOD:
      return describe_method (result);
    default:
      return describe_percentile (
        result->quantiles.percentiles[statistic - PC_STATISTIC_FIRST_PERCENTILE]);
    }
}

static char *
describe_accuracy (const PcResult *result)
{
  const PcDistribution *distribution = result->distribution;
  g_autofree char *rare = distribution->accuracy.omits_rare
                            ? pc_format_below (distribution->accuracy.listed_exponent)
                            : NULL;

  if (distribution->accuracy.has_counts)
    return NULL;
  if (rare != NULL)
    return g_strdup_printf (_ ("The list for %s is cut, and leaves out sums with a chance %s."),
                            result->text, rare);
  if (distribution->accuracy.is_cut_below || distribution->accuracy.is_cut_above)
    return g_strdup_printf (
      pc_extent_is_known (distribution->accuracy.extent)
        ? _ (
          "%s has no last sum, so the list is cut where less than 10⁻¹⁵ of the chance lies beyond.")
        : _ ("The list for %s is cut where less than 10⁻¹⁵ of the chance lies beyond."),
      result->text);
  if (distribution->accuracy.is_endless)
    return g_strdup_printf (
      _ ("%s has no end of outcomes, so these are probabilities only, right to 15 digits."),
      result->text);
  if (distribution->accuracy.is_provisional)
    return g_strdup_printf (
      _ (
        "The counts of %s take longer, so these are probabilities only, right to 15 digits. CSV has the counts if they fit."),
      result->text);
  return g_strdup_printf (
    _ (
      "The counts of %s are too large to keep, so these are probabilities only, right to 15 digits."),
    result->text);
}

char *
pc_statistics_get_caveat (const PcResult *result)
{
  g_autofree char *accuracy = describe_accuracy (result);

  return accuracy != NULL && result->note != NULL
           ? g_strconcat (result->note, " ", accuracy, NULL)
           : g_strdup (accuracy != NULL ? accuracy : result->note);
}
