/* SPDX-License-Identifier: MIT */

#include "model/examples.h"

#include "model/examples-figures.h"
#include "notation/resolved.h"
#include "support/shell.h"

/* The editor is a side pane. */
#define LONGEST_ROW 62

static void
check_figures (const char *id, const PcResolved *resolved)
{
  guint n_figures = 0, n_checked = 0, roll = 0;
  PC_REAL (chance);

  for (guint row = 0; row < G_N_ELEMENTS (figures); row++)
    n_figures += g_str_equal (figures[row].id, id);
  g_assert_cmpuint (n_figures, >, 0);
  for (guint i = 0; i < resolved->document->length; i++)
    for (guint j = 0; resolved->lines[i].rolls != NULL && j < resolved->lines[i].rolls->len; j++)
      {
        g_autoptr (PcResult) result =
          calculate (pc_rolls_get (resolved->lines[i].rolls, j)->notation);

        for (guint row = 0; row < G_N_ELEMENTS (figures); row++)
          {
            if (figures[row].roll != roll || !g_str_equal (figures[row].id, id))
              continue;
            pc_distribution_get_chance (result->distribution,
                                        (PcRange){ figures[row].from, figures[row].to }, chance);
            assert_close (chance, figures[row].chance);
            n_checked++;
          }
        roll++;
      }
  g_assert_cmpuint (n_checked, ==, n_figures);
}

static void
test_example (gconstpointer data)
{
  const PcExample *example = data;
  g_autofree char *path =
    g_strdup_printf ("%s/data/examples/%s.dice", g_getenv ("PIPCURVE_SOURCE"), example->id);
  g_autofree char *text = read_file (path);
  g_autofree char *start = g_strdup_printf ("== %s ==\n# %s", example->title, example->sentence);
  g_autoptr (GString) unwrapped = g_string_new (text);
  g_autoptr (PcDocument) document = pc_document_new_from_text (text);
  g_autoptr (PcResolved) resolved = pc_resolve (document, NULL);

  g_string_replace (unwrapped, "\n# ", " ", 0);
  g_string_replace (unwrapped, " == ", " ==\n# ", 1);
  g_assert_true (g_str_has_prefix (unwrapped->str, start));
  g_assert_cmpuint (document->longest_row, <=, LONGEST_ROW);
  for (guint i = 0; i < document->length; i++)
    g_assert_no_error (resolved->lines[i].mistake);
  for (guint i = 1; i <= resolved->sections->len; i++)
    {
      g_autofree char *command = g_strdup_printf (
        "pipcurve-cli --file \"$PIPCURVE_SOURCE\"/data/examples/%s.dice --section %u --svg a.svg",
        example->id, i);

      assert_prints (command, "");
    }
  check_figures (example->id, resolved);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  for (const PcExample *example = pc_examples; example->id != NULL; example++)
    {
      g_autofree char *name = g_strconcat ("/examples/", example->id, NULL);

      g_test_add_data_func (name, example, test_example);
    }
  return run_tests ();
}
