/* SPDX-License-Identifier: MIT */

/* The verdict on what a program printed, through the command line. */

#include "support/shell.h"

#define CHECK " | pipcurve-cli --check - "

static void
assert_verdict (const char *command, int status, const char *words)
{
  g_auto (Ran) ran = run_shell (command);

  assert_contains (ran.out, words);
  g_assert_cmpint (ran.status, ==, status);
}

static void
test_right (void)
{
  static const char *const outputs[] = {
    "2 1\\n3 2\\n4 3\\n5 2\\n6 1\\n",
    "Sum,Chance\\r\\n2,0.111\\r\\n3,0.222\\r\\n4,0.333\\r\\n5,0.222\\r\\n6,0.111",
    "[0.11111111, 0.22222222, 0.33333334, 0.22222222, 0.11111111]",
    "2: 11,1 %%\\n3: 22,2 %%\\n4: 33,3 %%\\n5: 22,2 %%\\n6: 11,1 %%\\n",
    "\\xef\\xbb\\xbf2 1/9\\n3 2/9\\n4 1/3\\n5 2/9\\n6 1/9\\n",
    "P(2) = 1.1e-01\\nP(3) = 2.2e-01\\nP(4) = 3.3e-01\\nP(5) = 2.2e-01\\nP(6) = 1.1e-01\\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (outputs); i++)
    {
      g_autofree char *command = g_strconcat ("printf '", outputs[i], "'" CHECK "2d3", NULL);

      assert_verdict (command, 0, "Right");
    }
}

static void
test_wrong (void)
{
  assert_verdict ("printf '2 1\\n3 2\\n4 4\\n5 2\\n6 1\\n'" CHECK "2d3", 3,
                  "line 3 has 4 for the sum 4, and it should be 3");
  assert_verdict ("printf '2 1\\n3 2\\n4 3\\n5 2\\n6 1\\n'" CHECK "3d3", 3, "the sums of 2d3");
  assert_verdict ("printf '2 1\\n3 2\\n4 3\\n5 2\\n'" CHECK "2d3", 3, "off by one");
  assert_verdict ("printf '2 0\\n3 0\\n4 0\\n5 0\\n6 0\\n'" CHECK "2d3", 3, "Integer division");
  assert_verdict ("printf '2 0.125\\n3 0.25\\n4 0.375\\n5 0.25\\n6 0.125\\n'" CHECK "2d3", 3,
                  "The total is wrong");
}

/* A real program, with these types for its counts and its total. */
static void
assert_overflows (const char *types, const char *roll, const char *cause)
{
  g_autofree char *path = scratch_path ("overflow.c");
  g_autofree char *command =
    g_strconcat ("cc -fwrapv ", types, " overflow.c -o overflow && ./overflow" CHECK, roll, NULL);

  g_assert_true (g_file_set_contents (
    path,
    "#include <stdio.h>\n"
    "COUNT w[N + 1][6 * N + 7] = { { 1 } };\n"
    "int main (void) {\n"
    "  TOTAL total = 1;\n"
    "  for (int d = 0; d < N; d++, total *= 6)\n"
    "    for (int s = 0; s <= 6 * d; s++)\n"
    "      for (int f = 1; f <= 6; f++) w[d + 1][s + f] += w[d][s];\n"
    "  for (int s = N; s <= 6 * N; s++) printf (\"%d %g\\n\", s, 1.0 * w[N][s] / total);\n"
    "}\n",
    -1, NULL));
  assert_verdict (command, 3, cause);
}

static void
test_overflow (void)
{
  assert_overflows ("-DN=12 -DCOUNT=int -DTOTAL=int", "12d6", "The total overflows");
  assert_overflows ("-DN=14 -DCOUNT=int -DTOTAL=double", "14d6", "The counts overflow");
}

/* Each is for 3d3, whose counts are 1 3 6 7 6 3 1 of 27. */
static void
test_forms (void)
{
  static const struct
  {
    const char *row, *values;
    int status;
    const char *words;
  } cases[] = {
    { "%s %s\\n", "3 .03 4 .11 5 .22 6 .25 7 .22 8 .11 9 .03", 0, "Right" },
    { "%s %s\\n", "3 .04 4 .11 5 .22 6 .26 7 .22 8 .11 9 .04", 0, "Right" },
    { "%s %s\\n", "3 .04 4 .11 5 .22 6 .25 7 .22 8 .11 9 .04", 3, "line 4 has .25" },
    { "%s....%s\\n", "3 1 4 3 5 6 6 7 7 6 8 3 9 1", 0, "read as counts" },
    { "%s ways to roll %s\\n", "1 3 3 4 6 5 7 6 6 7 3 8 1 9", 0, "Right" },
    { "%s. %s\\n", "3 1 4 3 5 6 6 7 7 6 8 3 9 1 1 6 2 5", 0, "Right" },
    { "%s %s %s\\n", "0 3 1 1 4 3 2 5 6 3 6 8 4 7 6 5 8 3 6 9 1", 3, "has 8 for the sum 6" },
    { "%s,0.0\\n", "3 4 5 6 7 8 9", 3, "Integer division" },
    { "%s p-%s\\n", "3 1 4 3 5 6 6 7 7 6 8 3 9 1", 3, "negative" },
    { "%s %s %s\\n", "3 1 0 4 3 0 5 6 0 6 7 0 7 6 0 8 3 0 9 1 0", 3, "Integer division" },
    { "%s %s %s\\n", "3 1 .037 4 3 .111 5 6 .222 6 7 .279 7 6 .222 8 3 .111 9 1 .037", 3,
      "Another column is right" },
    { "%s %s\\n", "3 1 4 3 5 3 6 1 7 0 8 0 9 0", 3, "only 2 faces" },
    { "%s %s\\n", "3 2 4 3 5 2 6 1 7 0 8 0 9 0", 3, "the row before the last" },
    { "\\xba\\xcd%s\\xa3\\xba%s\\n", "3 1 4 3 5 6 6 7 7 6 8 3 9 1", 0, "Right" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *command =
        g_strconcat ("printf '", cases[i].row, "' ", cases[i].values, CHECK "3d3", NULL);

      assert_verdict (command, cases[i].status, cases[i].words);
    }
}

/* Every chance of 40 dice rounds to 0.0. */
static void
test_zeros (void)
{
  assert_verdict ("seq -f '%g 0.0' 40 240" CHECK "40d6", 3, "Integer division");
}

/* 6¹² is the first power of 6 past 2³¹, and the middle count of 14 dice the first count. */
static void
test_sizes (void)
{
  assert_verdict ("echo 1 1 1 1 1 1" CHECK "d6", 0, "Check these too: 4d6, 12d6, 14d6.");
  assert_verdict ("pipcurve-cli 12d6 --table tsv | cut -f1,2" CHECK "12d6", 0, "too: 14d6.");
}

static void
test_doubts (void)
{
  assert_fails ("echo '[1, 3, 6, ..., 3, 1]'" CHECK "3d3", 2, "Cannot tell");
  assert_fails ("echo .1100 .2200 .3300 .2200 .1100" CHECK "2d3", 2, "filled up with zeros");
  assert_fails ("echo 1 2 1 | iconv -t UTF-16" CHECK "2d2", 2, "UTF-16");
  assert_fails ("printf '2 1 0.25\\n3 2 0.75\\n4 1 1.00\\n'" CHECK "2d2", 2,
                "Cannot tell what the values are");
}

static void
test_refusals (void)
{
  assert_fails ("echo Segmentation fault" CHECK "2d3", 2, "no table of sums");
  assert_fails ("true" CHECK "2d3", 2, "no table of sums");
  assert_fails ("head -c 10000001 /dev/zero" CHECK "2d3", 2, "too large");
  assert_fails ("echo 1" CHECK "4d6kh3", 2, "one plain roll");
  assert_fails ("echo 1" CHECK "2d3 --csv -", 2, "only a verdict");
  assert_fails ("pipcurve-cli --check none.txt 2d3", 1, "none.txt");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/check/right-output-passes-in-any-form", test_right);
  g_test_add_func ("/check/wrong-output-gets-its-row-and-cause", test_wrong);
  g_test_add_func ("/check/overflow-is-told-from-real-programs", test_overflow);
  g_test_add_func ("/check/every-column-counts-with-one-rounding", test_forms);
  g_test_add_func ("/check/all-zeros-is-always-wrong", test_zeros);
  g_test_add_func ("/check/right-names-the-sizes-to-try-next", test_sizes);
  g_test_add_func ("/check/a-doubt-is-no-verdict", test_doubts);
  g_test_add_func ("/check/other-text-is-refused", test_refusals);
  return run_tests ();
}
