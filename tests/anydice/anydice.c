/* SPDX-License-Identifier: MIT */

/* Programs are run as the command line would. Those in cases.txt were worked out by hand. */

#include "anydice/anydice.h"

#include "notation/resolved.h"
#include "odds/survey.h"
#include "support/expect.h"
#include "support/shell.h"

static PcResolved *
run (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (PcDocument) document = pc_document_new (bytes, &pc_anydice);
  g_autoptr (PcJob) job = pc_job_new ();

  return pc_resolve (document, job);
}

/* As "1:3 2:1" in lowest terms, as "1" if that is all, or as "none". */
static void
append_ways (GString *text, const PcResult *result)
{
  const PcSums *sums = result != NULL ? result->distribution->sums : NULL;
  g_autoptr (GArray) rows = pc_weights_new ();

  for (gsize i = 0; sums != NULL && i < pc_sums_get_length (sums); i++)
    pc_distribution_get_ways (result->distribution,
                              (PcRange){ pc_sums_get (sums, i), pc_sums_get (sums, i) },
                              pc_weights_add (rows, pc_sums_get (sums, i)));
  if (result == NULL)
    g_string_append (text, "none");
  else
    pc_weights_reduce (rows);
  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *ways = mpz_get_str (NULL, 10, g_array_index (rows, PcWeight, i).ways);

      g_string_append_printf (text, "%s%" G_GINT64_FORMAT "%s%s", i > 0 ? " " : "",
                              g_array_index (rows, PcWeight, i).value, rows->len > 1 ? ":" : "",
                              rows->len > 1 ? ways : "");
    }
}

/* The outputs in their order: their "ways", "labels" or "notes", with semicolons between. */
static char *
describe (const PcResolved *resolved, const char *aspect)
{
  g_autoptr (PcSurvey) survey = pc_survey_new (&PC_OPENING_USUAL, "", 0);
  g_autoptr (PcLineup) lineup = NULL;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < resolved->document->length; i++)
    {
      g_assert_no_error (resolved->lines[i].mistake);
      if (resolved->lines[i].rolls != NULL)
        pc_survey_add (survey,
                       (PcSurveyLine){ resolved->lines[i].rolls, resolved->lines[i].results });
    }
  lineup = pc_survey_line_up (survey, (PcPick){ -1, -1, -1, TRUE }, G_MAXUINT);
  for (const PcEntry *entry = lineup->entries; entry < lineup->entries + lineup->length; entry++)
    {
      g_string_append (text, entry > lineup->entries ? "; " : "");
      if (g_str_equal (aspect, "ways"))
        append_ways (text, entry->result);
      else if (g_str_equal (aspect, "labels"))
        g_string_append (text, entry->named->name);
      else
        g_string_append (text, entry->result->note != NULL ? entry->result->note : "none");
    }
  return g_string_free (text, FALSE);
}

static void
check_mistake (const PcResolved *resolved, const char *aspect, const char *expected)
{
  int index = pc_resolved_find_halt (resolved);
  const GError *mistake = resolved->lines[MAX (0, index)].mistake;
  PcPlace place;
  g_autofree char *marked = NULL;

  g_assert_nonnull (mistake);
  for (guint i = 0; i < resolved->document->length; i++)
    g_assert_null (resolved->lines[i].rolls);
  place = pc_error_get_details (mistake)->place;
  marked = g_utf8_substring (resolved->document->lines[index].text, place.start, place.end);
  if (g_str_equal (aspect, "refused"))
    assert_contains (mistake->message, expected);
  else
    g_assert_cmpstr (g_str_equal (aspect, "at") ? marked
                                                : pc_error_get_details (mistake)->offers[0],
                     ==, expected);
}

static void
check_case (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "\n--> ", -1);
  g_autoptr (PcResolved) resolved = run (parts[0]);

  g_test_message ("%s", parts[0]);
  g_assert_nonnull (parts[1]);
  for (char **part = parts + 1; *part != NULL; part++)
    {
      g_auto (GStrv) pair = g_strsplit (g_strchomp (*part), ": ", 2);
      gboolean is_mistake =
        g_strv_contains ((const char *const[]){ "refused", "at", "offers", NULL }, pair[0]);
      g_autofree char *found = is_mistake ? NULL : describe (resolved, pair[0]);

      if (is_mistake)
        check_mistake (resolved, pair[0], pair[1]);
      else
        g_assert_cmpstr (found, ==, pair[1]);
    }
}

static void
test_cases (void)
{
  g_autofree char *path =
    g_build_filename (g_getenv ("PIPCURVE_SOURCE"), "tests/anydice/cases.txt", NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) cases = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  cases = g_strsplit (text, "\n\n", -1);
  for (char **next = cases; *next != NULL; next++)
    if (!g_str_has_prefix (*next, "##"))
      check_case (*next);
}

static char *
invent_sequence (int most_length)
{
  GString *text = g_string_new ("{");

  for (int i = g_test_rand_int_range (1, most_length + 1); i > 0; i--)
    g_string_append_printf (text, "%d%s", g_test_rand_int_range (-1, 6), i > 1 ? "," : "}");
  return g_string_free (text, FALSE);
}

/* The keeps and the walk against functions that go through every throw, and only add and compare.
 */
static void
test_pools (void)
{
  static const char functions[] =
    "function: pick P:s of T:s { R:0 loop I over P { R: R + I@T } result: R }"
    "function: pairs A:s B:s { R:0 loop X over A { loop Y over B { R: R + (X=Y) } } result: R }"
    "function: has T:s N:n { result: (T=N) > 0 }"
    "function: both A:s B:s at P:s { result: P@[sort {A,B}] }";
  static const char *const questions[][2] = {
    { "P@A", "[pick P of A]" },          { "[count P in A]", "[pairs P A]" },
    { "[count A in B]", "[pairs A B]" }, { "[count {P:20} in A]", "20*[pairs P A]" },
    { "[A contains B]", "[has A B]" },   { "[highest 2 of A and B]", "[both A B at TOP]" },
  };

  for (guint round = 0; round < 200; round++)
    {
      g_autofree char *positions = invent_sequence (4);
      g_autofree char *first = invent_sequence (5);
      g_autofree char *second = invent_sequence (4);
      gboolean lowest_first = g_test_rand_bit ();
      g_autofree char *start = g_strdup_printf (
        "%s set \"position order\" to \"%s first\" P:%s A:%dd%s B:%dd%s TOP:%s", functions,
        lowest_first ? "lowest" : "highest", positions, g_test_rand_int_range (1, 6), first,
        g_test_rand_int_range (1, 4), second, lowest_first ? "{#A+#B-1, #A+#B}" : "{1,2}");
      const char *const *pair = questions[round % G_N_ELEMENTS (questions)];
      g_autofree char *text = g_strdup_printf ("%s output %s output %s", start, pair[0], pair[1]);
      g_autoptr (PcResolved) resolved = run (text);
      g_autofree char *both = describe (resolved, "ways");
      g_auto (GStrv) each = g_strsplit (both, "; ", 2);

      g_test_message ("%s", text);
      g_assert_cmpstr (each[0], ==, each[1]);
    }
}

/* With a chance p of 1, and else 0, each round makes 1 − (1 − p)² of p. After 60 from p = 2⁻⁶⁰ that
 * is 1 − 1/e, to 18 digits. */
static void
test_fixed_point (void)
{
  const char *program = "'X: 60d{0,1} = 60 loop I over {1..60} { X: X|X } output X'";
  g_autofree char *csv = g_strdup_printf ("pipcurve-cli %s --csv - 2>&1", program);
  g_autofree char *exact = g_strdup_printf ("pipcurve-cli %s --exact", program);
  g_auto (Ran) ran = run_shell (csv);

  assert_contains (ran.out, "\n1,,,0.632120558828558,");
  assert_contains (ran.out, "probabilities only");
  assert_fails (exact, 2, "too large to keep");
  assert_prints ("pipcurve-cli 'output 1@1000000000d6' --summary --csv - 2>/dev/null | tail -1",
                 "6,,,6,1,6,,1@1000000000d6,output 1\n");
}

static void
test_limits (void)
{
  g_autofree char *brackets = g_strnfill (100000, '(');
  g_autofree char *nested = g_strconcat ("output ", brackets, NULL);
  g_autofree char *large = g_strnfill (PC_MAX_FILE_BYTES + 2, ' ');
  g_autofree char *opening = g_strnfill (900, '-');
  g_autofree char *deep =
    g_strconcat ("set \"maximum function depth\" to 10000 function: f {result:", opening,
                 "[f]} output [f]", NULL);
  const char *const cases[][2] = { { nested, "nested too deeply" },
                                   { large, "too large" },
                                   { deep, "stopped at a depth" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PcResolved) resolved = run (cases[i][0]);

      check_mistake (resolved, "refused", cases[i][1]);
    }
}

static void
test_cancel (void)
{
  g_autoptr (PcDocument) text =
    pc_document_new_from_text ("loop A over {1..9999999} { loop B over {1..9999999} {} } output 1");
  g_autoptr (PcDocument) document = pc_document_reread (text, &pc_anydice);
  g_autoptr (PcJob) job = pc_job_new ();
  g_autoptr (PcResolved) resolved = NULL;

  g_cancellable_cancel (job->cancellable);
  resolved = pc_resolve (document, job);
  g_assert_error (resolved->lines->mistake, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_guess (void)
{
  static const struct
  {
    const char *path, *text;
    gboolean is_program;
  } cases[] = {
    { "a.AnyDice", "3d6", TRUE },
    { "a.dice", "output 3d6", FALSE },
    { "a.txt", "output 3d6", TRUE },
    { NULL, "Output d{1:3}", TRUE },
    { NULL, "X: #{1} output X named \"a: b\"", TRUE },
    { NULL, "\\ a\nb \\ output1", TRUE },
    { NULL, "output = 5\noutput+d6", FALSE },
    { NULL, "Damage output: 2d", FALSE },
    { NULL, "Output: d6\n1+Output", FALSE },
    { NULL, "let output = d6 in output", FALSE },
    { NULL, "output (d6)", TRUE },
    { NULL, "2d # the output", FALSE },
    { NULL, "# output\n2d", FALSE },
    { NULL, "if(d2, \"output\"", FALSE },
    { NULL, "outputs+1", FALSE },
    { NULL, "== The output ==\nd6", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].text, strlen (cases[i].text));

      g_test_message ("%s", cases[i].text);
      g_assert_cmpint (pc_language_guess (cases[i].path, bytes) != NULL, ==, cases[i].is_program);
    }
}

static void
test_command_line (void)
{
  assert_prints ("pipcurve-cli 'loop N over {1,2} { output N named \"=[N]\" output d{} }' "
                 "--summary --csv - 2>/dev/null | cut -d, -f1,8-",
                 "mean,roll,name,N\n1,N,'=1,1\n,d{},output 2,1\n2,N,'=2,2\n,d{},output 4,2\n");
  assert_prints ("pipcurve-cli 'output {} output 2 d 1' --csv - 2>/dev/null | cut -d, -f1-3,8-",
                 "sum,ways,outcomes,roll,name\n2,1,1,2 d 1,output 2\n");
  assert_prints ("pipcurve-cli 'loop A over {2,4} { loop B over {1,3} { output A*B } }' "
                 "--show grid --table tsv | cut -f2-",
                 "1\t3\n2.00\t6.00\n4.00\t12.00\n");
  assert_prints ("pipcurve-cli 'loop N over {1,2} { if N=1 { output 1 } }' --csv - | head -1 | "
                 "cut -d, -f8-",
                 "roll,name\n");
  assert_prints ("pipcurve-cli 'output d2 output d2' --versus --csv -",
                 "wins,ties,loses\n0.25,0.5,0.25\n");
  assert_fails ("pipcurve-cli 'output 1 output  X'", 2, "At character 18");
  assert_fails ("pipcurve-cli --language anydice 3d6", 2, "Write “output 3d6”");
  assert_fails ("pipcurve-cli --language pipcurve 'output 3d6'", 2, "needs no “output”");
  assert_fails ("pipcurve-cli 'output d6' --method two-row", 2, "do not go with a program");
  assert_fails ("pipcurve-cli 'output {}' --table tsv", 2, "nothing to show");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/anydice/cases", test_cases);
  g_test_add_func ("/anydice/pools", test_pools);
  g_test_add_func ("/anydice/fixed-point", test_fixed_point);
  g_test_add_func ("/anydice/limits", test_limits);
  g_test_add_func ("/anydice/cancel", test_cancel);
  g_test_add_func ("/anydice/guess", test_guess);
  g_test_add_func ("/anydice/command-line", test_command_line);
  return g_test_run ();
}
