/* SPDX-License-Identifier: MIT */

#include "chart/headings.h"

#include "chart/key.h"
#include "report/chances.h"
#include "report/statistics.h"

#define LONGEST_TITLE 24

/* Takes the text. */
static void
add_line (GString *heading, char *text)
{
  g_string_append_printf (heading, "%s\n", text);
  g_free (text);
}

/* The first column names the lines of the others. */
static char *
write_comparing (const PcLineup *lineup, PcColumn column, PcRange asked, gsize index)
{
  const PcResult *result = index > 0 ? lineup->entries[index - 1].result : NULL;
  GString *heading = g_string_new (NULL);
  g_autofree char *unit = NULL;

  add_line (heading,
            result != NULL ? pc_key_shorten (lineup, index - 1, LONGEST_TITLE) : g_strdup (""));
  if (pc_quantity_of (lineup).kind != PC_QUANTITY_LABEL)
    add_line (heading, result != NULL ? pc_statistic_get_value (PC_STATISTIC_MEAN, result)
                                      : pc_statistic_get_name (PC_STATISTIC_MEAN));
  if (!pc_range_is_all (asked))
    add_line (heading, result != NULL ? pc_format_range_chance (result->distribution, asked)
                                      : pc_quantity_format_range (column.quantity, asked));
  if (result != NULL)
    column.title = pc_view_get_name (column.view);
  unit = pc_column_get_heading (&column);
  return g_string_free (g_string_append (heading, unit), FALSE);
}

char *
pc_headings_write (const PcSheet *sheet, PcRange asked, gsize index)
{
  const PcColumn *column;

  if (sheet->columns == NULL)
    return index == 0 ? pc_sheet_name_corner (sheet) : pc_sheet_name_column (sheet, index - 1);
  column = &g_array_index (sheet->columns, PcColumn, index);
  return sheet->lineup->length > 1
           ? write_comparing (sheet->lineup, *column, asked, index)
           : g_strconcat (column->title, "\n", pc_column_get_unit (column), NULL);
}
