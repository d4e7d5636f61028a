/* SPDX-License-Identifier: MIT */

#include "report/columns.h"
#include "export/names.h"
#include "support/expect.h"

static void
test_cells (void)
{
  static const struct
  {
    const char *roll;
    PcUnit unit;
    gint64 sum;
    const char *row;
  } cases[] = {
    { "3d6", PC_UNIT_PERCENT, 3, "3|1|0.46|100.00|0.46|" },
    { "3d6", PC_UNIT_DECIMAL, 10, "10|27|0.1250|0.6250|0.5000|" },
    { "3d6", PC_UNIT_FRACTION, 10, "10|27|1/8|5/8|1/2|" },
    { "3d6", PC_UNIT_ONE_IN, 4, "4|3|72.00|< 1.01|54.00|" },
    { "3d6", PC_UNIT_PERCENT, 19, "19||||100.00|" },
    /* 1 of 60,466,176, and 10 more. */
    { "10d6", PC_UNIT_PERCENT, 11, "11|10|1.65×10⁻⁵|> 99.99|1.82×10⁻⁵|" },
    { "d{1:6,2:99994}", PC_UNIT_PERCENT, 1, "1|3|0.01|100.00|0.01|" },
    { "d{1:9996,2:90004}", PC_UNIT_PERCENT, 1, "1|2499|10.00|100.00|10.00|" },
    { "d20>=16", PC_UNIT_PERCENT, 1, "Yes|5|25.00|25.00|100.00|" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PcLineup) lineup = line_up (cases[i].roll);
      g_autoptr (GArray) columns = pc_columns_new (lineup, PC_VIEW_EXACTLY, cases[i].unit);
      GString *row = g_string_new (NULL);

      for (guint j = 0; j < columns->len; j++)
        {
          g_autofree char *cell =
            pc_column_format (&g_array_index (columns, PcColumn, j), cases[i].sum);

          g_string_append_printf (row, "%s|", cell);
        }
      assert_text (g_string_free (row, FALSE), cases[i].row);
    }
}

static void
test_peak (void)
{
  g_autoptr (PcLineup) lineup = line_up ("100000d6");
  g_autoptr (GArray) columns = pc_columns_new (lineup, PC_VIEW_EXACTLY, PC_UNIT_PERCENT);

  assert_text (pc_column_format (&g_array_index (columns, PcColumn, 1), 350000), "0.0738696");
  assert_text (pc_column_format (&g_array_index (columns, PcColumn, 1), 350001), "0.0738695");
}

static void
test_names (void)
{
  static const char *const cases[][3] = {
    { "3d6+1", "Sum", "3d6+1" },
    { "5d6cs>4", "Successes", "5d6cs_gt_4" },
    { "d6*d6", "Result", "1d6x1d6" },
    { "(3d6)>=10", "Result", "3d6_ge_10" },
    { "(3d6)<=10", "Result", "3d6_le_10" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PcLineup) lineup = line_up (cases[i][0]);

      g_assert_cmpstr (pc_quantity_get_name (pc_quantity_of (lineup)), ==, cases[i][1]);
      assert_text (pc_names_suggest (lineup, NULL), cases[i][2]);
    }
}

/* A grid makes its columns cell by cell. */
static void
test_long_fraction (void)
{
  g_autoptr (PcResult) result = calculate ("100d6");
  PcColumn column = { PC_COLUMN_CHANCE, .distribution = result->distribution,
                      .unit = PC_UNIT_FRACTION, .decimals = 2 };

  assert_text (pc_column_format (&column, 100), "1.53×10⁻⁷⁸");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/columns/have-one-unit-and-honest-ends", test_cells);
  g_test_add_func ("/columns/tell-the-peak-from-its-neighbours", test_peak);
  g_test_add_func ("/columns/axes-and-files-are-named-for-the-roll", test_names);
  g_test_add_func ("/columns/a-long-fraction-is-a-decimal", test_long_fraction);
  return run_tests ();
}
