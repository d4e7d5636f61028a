/* SPDX-License-Identifier: MIT */

#include "export/summary.h"

#include "export/naming.h"
#include "report/statistics.h"

char *
pc_summary_versus_to_csv (const PcVersus *versus, PcCsvStyle style)
{
  g_auto (PcFields) fields = pc_fields_start (style);

  pc_fields_add_headings (&fields, "wins,ties,loses");
  pc_fields_end_line (&fields);
  for (PcEnding ending = 0; ending < PC_N_ENDINGS; ending++)
    pc_fields_add_number (&fields, versus->known[ending] ? versus->chances[ending] : NULL);
  pc_fields_end_line (&fields);
  return pc_fields_steal_text (&fields);
}

static void
add_end (PcFields *fields, long double end)
{
  if (isfinite (end))
    pc_fields_add_integer (fields, (gint64) end);
  else
    pc_fields_add_text (fields, isnan (end) ? "NA" : "");
}

/* Without a result they are empty. */
static void
add_statistics (PcFields *fields, const PcResult *result, const PcRange *range)
{
  static const PcStatistic reals[] = { PC_STATISTIC_MEAN, PC_STATISTIC_VARIANCE,
                                       PC_STATISTIC_DEVIATION, PC_STATISTIC_MEDIAN };
  gboolean has_numbers = result != NULL && result->labels == NULL;
  gboolean is_asked = result != NULL && range != NULL;
  PC_REAL (value);

  for (guint i = 0; i < G_N_ELEMENTS (reals); i++)
    pc_fields_add_number (
      fields, has_numbers && pc_statistic_get_real (reals[i], result, value) ? value : NULL);
  for (gboolean largest = FALSE; largest <= TRUE; largest++)
    add_end (fields, has_numbers ? pc_statistic_find_end (result, largest) : INFINITY);
  if (is_asked)
    pc_distribution_get_chance (result->distribution, *range, value);
  pc_fields_add_number (
    fields, is_asked && pc_distribution_knows (result->distribution, *range, value) ? value : NULL);
}

char *
pc_summary_to_csv (const PcLineup *lineup, const PcRange *range, PcCsvStyle style)
{
  g_auto (PcFields) fields = pc_fields_start (style);
  g_auto (PcNaming) naming = pc_naming_start (lineup, FALSE);

  pc_naming_add_headings (&naming, &fields,
                          "mean,variance,std_dev,median,min,max,range_probability");
  for (guint i = 0; i < lineup->length; i++)
    {
      add_statistics (&fields, lineup->entries[i].result, range);
      pc_naming_add (&naming, &fields, &lineup->entries[i], 0);
    }
  return pc_fields_steal_text (&fields);
}
