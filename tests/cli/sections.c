/* SPDX-License-Identifier: MIT */

/* Documents on the command line: statements over several lines, hidden lines, sections and `show`
 * lines. */

#include "support/shell.h"

/* The roll, its name and any later columns, without the headings. */
#define ROLLS "--summary --csv - | tail -n +2 | cut -d, -f8-"

#define TWO_SECTIONS "== Low ==\nd2\n== High ==\nd4\n"
#define SWEEP "n = [1..2]\nA: nd2\n"

/* Returns (transfer full) the command for a document, which it saves. */
static char *
make_command (const char *document, const char *options)
{
  g_autofree char *path = scratch_path ("a.dice");

  g_assert_true (g_file_set_contents (path, document, -1, NULL));
  return g_strconcat ("set -o pipefail; pipcurve-cli --file a.dice ", options, NULL);
}

static void
assert_gives (const char *document, const char *options, const char *expected)
{
  g_autofree char *command = make_command (document, options);

  assert_prints (command, expected);
}

static void
assert_refused (const char *document, const char *options, const char *cause)
{
  g_autofree char *command = make_command (document, options);

  assert_fails (command, 2, cause);
}

static void
test_statements_go_on (void)
{
  static const char *const cases[][2] = {
    { "d6 +\n  d4", "1d6+1d4,\n" },
    { "d6 -\n\td4", "1d6-1d4,\n" },
    { "d6 *\n 2 /\n 3 ^\n 4", "1d6*2/3^4,\n" },
    { "d6 ×\n\u3000２", "1d6*2,\n" },
    { "d6 mod\n 2", "1d6 mod 2,\n" },
    { "d6 %\n 2", "1d6 mod 2,\n" },
    { "d6 >=\n 2", "1d6>=2,\n" },
    { "d6 ≤\n 2", "1d6<=2,\n" },
    { "d6>1 and\n not\n d4>2", "1d6>1 and not 1d4>2,\n" },
    { "x =\n  d6\nx", "1d6,\n" },
    { "Axe:\n  d12", "1d12,Axe\n" },
    { "Attack #2:\n  d12", "1d12,Attack #2\n" },
    { "let a=d6,\n b=d4 in\n a*b", "\"let a=1d6,b=1d4 in a*b\",\n" },
    { "max(d6\n  , d4\n  )\n  d8", "\"max(1d6,1d4)\",\n1d8,\n" },
    { "d{1,\n  3}", "\"1d{1,3}\",\n" },
    { "d[4,\n  6]", "1d4,\n1d6,\n" },
    { "d6 + # a ( comment\n\n# another\n  \n  #~ d8 +\n  d4 # last", "1d6+1d4,\n" },
    { "max(d6, #1: one\n  d4, # b) two: d8\n  2)", "\"max(1d6,1d4,2)\",\n" },
    { "on(d2,\n 1: \"a #b\",\n \"(c\")\n d4", "\"on(1d2,1:\"\"a #b\"\",\"\"(c\"\")\",\n1d4,\n" },
    { "d6 + # c\r\n\r\n  d4\r\nd8\r\n", "1d6+1d4,\n1d8,\n" },
    { "d6 +\r  d4\rd8", "1d6+1d4,\n1d8,\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_gives (cases[i][0], ROLLS, cases[i][1]);
}

static void
test_mistakes_are_placed (void)
{
  static const char *const cases[][2] = {
    { "d6 +\nd4", "Line 1: At character 4: The roll ends too soon" },
    { "d6 +\n  == A ==\n  d4", "Line 1: At character 4: The roll ends too soon" },
    { "max(d6,\n  d4\n)", "Line 2: At character 4: The roll ends too soon" },
    { "max(d6, # é\n\n  # c\n   d0)", "Line 4: At character 4: A die needs" },
    { "d2\r\nmax(d6,\r\n\r\n   d4 ?)\r\n", "Line 4: At character 7: “?”" },
    { "d6 +\n  d4\n\nd0", "Line 4: At character 1: A die needs" },
    { "d6 /\n  (d2-1)", "The divisor can be 0" },
    { "A: 1 +\n  f(2)\nf(x) = x +\n\n   d0",
      "Line 2: At character 3: In the definition of “f” (line 5, character 4)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], "", cases[i][1]);
}

static void
test_lone_sign (void)
{
  assert_gives ("d6\n  +d4", "2>err " ROLLS "; cat err",
                "1d6,\n1d4,\npipcurve-cli: a.dice: Line 2: This is a roll of its own. To go on "
                "with the line above, end that with the sign.\n");
  assert_gives ("d6\n-d4\n  d8", "2>&1 >/dev/null", "");
}

static void
test_unknown_symbol (void)
{
  assert_gives ("count(red, \"hit\")\nred = d{\"Hit\", \"miss\"}", "2>&1 >/dev/null", "");
  assert_gives ("count(red, \"hti\")\nred = d{\"Hit\", \"miss\"}", "2>&1 >/dev/null",
                "pipcurve-cli: a.dice: Line 1: No die of the document has the symbol “hti”, so it "
                "never shows. Write “count(red, \"Hit\")”.\n");
}

/* Each is as a release without statements over several lines read it. */
static void
test_complete_lines (void)
{
  static const char *const cases[][2] = {
    { "d%", "1d100," },
    { "2d %", "2d100," },
    { "d20 # hit,", "1d20," },
    { "d20 # (", "1d20," },
    { "d20 #2:", "1d20," },
    { "d20 #1: (odd", "1d20," },
    { "Attack #2: d20", "1d20,Attack #2" },
    { "Axe - #b: d6", "1d6,Axe - #b" },
    { "Move in #b: d6", "1d6,Move in #b" },
    { "A: #b: d6", "1d6,A: #b" },
    { "x = 2\nAxe (no #2): d6+x", "1d6+2,Axe (no #2)" },
    { "x = 2\nAxe (no #b): d6+x", "1d6+2,Axe (no #b)" },
    { "a) first: d6", "1d6,a) first" },
    { "\"Sad :(\": d6", "1d6,Sad :(" },
    { "6\" gun (2\" x): d6", "1d6,\"6\"\" gun (2\"\" x)\"" },
    { "== A ==: d6", "1d6,'== A ==" },
    { "== A == #1: d6", "1d6,'== A == #1" },
    { "pin = 3\npin", "3," },
    { "x2in = 3\nx2in", "3," },
    { "x1or = 3\nx1or", "3," },
    { "e\u0301in = 3\ne\u0301in", "3," },
    { "show = 5\nshow", "5," },
    { "show = 5\nshow + d6", "5+1d6," },
    { "show(x) = x\nshow (d6)", "1d6," },
    { "show: d6", "1d6,show" },
    { "show trend: d6", "1d6,show trend" },
    { "straight: straight(5d6)", "straight(5d6),straight" },
    { "N = 2\nNd6: Nd6", "2d6,Nd6" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *document = g_strdup_printf ("  %s\n  d4\n", cases[i][0]);
      g_autofree char *expected = g_strdup_printf ("%s\n1d4,\n", cases[i][1]);

      assert_gives (document, ROLLS, expected);
    }
}

static void
test_hidden_lines (void)
{
  assert_gives ("#~ d4\nd6", ROLLS, "1d6,\n");
  assert_gives ("#~ Club: d4 +\n#~   1\nTwice: 2*Club", ROLLS, "2*(1d4+1),Twice\n");
  assert_gives ("#~ d4 +\n  d6", ROLLS, "1d6,\n");
  assert_gives ("#~ no roll (\n#~ x = 3\n#~ == A ==\n#~ show nothing\nx = 4\nx", ROLLS, "4,\n");
  assert_gives ("#~ Axe: to do\nAxe: d12\n#~ Axe: later\nAxe+1", ROLLS, "1d12,Axe\n1d12+1,\n");
  assert_refused ("#~ Axe: d8\nAxe: d12\nAxe+1", "", "Two rolls have the name “Axe”");
  assert_refused ("== A ==\nAxe: d8\n== B ==\nAxe: d12\nAxe+1", "", "Two rolls have the name");
  assert_refused ("== Axes\nd6", "", "at both ends");
  assert_refused ("AC = 5\nd6+dice", "", "would define it");
  assert_refused ("armor = 5\nd6+armour", "", "nearest known word is “armor”");
  assert_refused ("Axe: Axe+1", "", "“Axe” is not defined");
  assert_refused ("#~ d6", "", "Name a roll");
}

static void
test_headings (void)
{
  g_autofree char *title = g_strnfill (200, 'a');
  g_autofree char *longest = g_strdup_printf ("== %s ==\nshow x \"%s\"\nd2", title, title);
  g_autofree char *heading = g_strdup_printf ("d2\n== %sa ==\nd2", title);
  g_autofree char *axis = g_strdup_printf ("show y \"%sa\"\nd2", title);

  assert_gives ("x\n==A==\nd4\n  === B: c === # d\nd6\n== a == b ==\nd8\n== #1 ==\nx = d2\nd10",
                ROLLS, "1d2,,\n1d4,,A\n1d6,,B: c\n1d8,,a == b\n1d10,,#1\n");
  assert_gives ("\ufeff== A ==\r\nshow at most\r\nd2\r\n", ROLLS, "1d2,,A\n");
  assert_gives (TWO_SECTIONS, "| grep -e == -e ^1d", "== Low ==\n1d2\n== High ==\n1d4\n");
  assert_gives (longest, ROLLS " | wc -c", "206\n");
  assert_refused (heading, "", "Line 2: The title is too long: the limit is 200");
  assert_refused (axis, "", "At character 8: The title is too long");
  assert_refused ("== A\nd2", "", "Line 1");
}

static void
test_section_column (void)
{
  assert_gives (TWO_SECTIONS, "--to 1 --csv - | cut -d, -f4,8-",
                "probability,roll,name,section\n0.5,1d2,,Low\n0.25,1d4,,High\n");
  assert_gives ("d2", "--csv - | sed -n 1p | cut -d, -f8-", "roll,name\n");
  assert_gives ("== =1+1 ==\nd2\n== a, \"b\" ==\nd4\n== @c ==\nd6", ROLLS,
                "1d2,,'=1+1\n1d4,,\"a, \"\"b\"\"\"\n1d6,,'@c\n");
  assert_gives ("== A ==\nsection = [4]\nd(section)", "--summary --csv - | cut -d, -f8-",
                "roll,name,swept_section,section\n1d4,,4,A\n");
  assert_gives ("section = [4]\nd(section)", "--summary --csv - | cut -d, -f8-",
                "roll,name,section\n1d4,,4\n");
}

static void
test_choosing_a_section (void)
{
  assert_gives (TWO_SECTIONS, "--section High " ROLLS, "1d4,,High\n");
  assert_gives (TWO_SECTIONS, "--section low " ROLLS, "1d2,,Low\n");
  assert_gives ("x = 1\n" TWO_SECTIONS, "--section 2 " ROLLS, "1d4,,High\n");
  assert_gives ("d6\n" TWO_SECTIONS, "--section 2 " ROLLS, "1d2,,Low\n");
  assert_gives ("== 2 ==\nd2\n== 1 ==\nd4", "--section 1 " ROLLS, "1d4,,1\n");
  assert_gives ("== A ==\nx = d8\nd0\n== B ==\nx", "--section B " ROLLS, "1d8,,B\n");
  assert_refused (TWO_SECTIONS, "--section 3", "a number from 1 to 2");
  assert_refused (TWO_SECTIONS, "--section 0", "There is no section “0”");
  assert_refused (TWO_SECTIONS TWO_SECTIONS, "--section Low", "Several sections");
  assert_refused ("== A ==\n" TWO_SECTIONS, "--section A", "That section has no roll");
}

static void
test_pages (void)
{
  assert_gives ("== Empty ==\n" TWO_SECTIONS,
                "--pdf a.pdf 2>&1; pdfinfo a.pdf | grep ^Pages | tr -s ' '; "
                "for n in 1 2; do pdftotext -f $n -l $n a.pdf - | sed -n 1p; done",
                "Pages: 2\nLow\nHigh\n");
  assert_gives (TWO_SECTIONS, "--section 2 --title Mine --pdf - | pdftotext - - | sed -n 1p",
                "Mine\n");
}

static void
test_first_section (void)
{
  static const char *const outputs[] = { "--table tsv", "--png -", "--svg -" };

  for (guint i = 0; i < G_N_ELEMENTS (outputs); i++)
    {
      g_autofree char *options = g_strdup_printf (
        "%s >first 2>err; pipcurve-cli --file a.dice --section Low %s 2>&1 | cmp - first && cat err",
        outputs[i], outputs[i]);

      /* The last section could not be worked out. */
      assert_gives ("== Empty ==\n" TWO_SECTIONS "d6/(d2-1)", options,
                    "pipcurve-cli: --table, --png and --svg take only the first section that has a "
                    "roll. Choose another with --section.\n");
    }
  assert_gives (TWO_SECTIONS, "--png a.png 2>err " ROLLS "; grep -c 'only the first' err",
                "1d2,,Low\n1d4,,High\n1\n");
  assert_gives ("== A ==\nd2\n== Empty ==", "--png a.png 2>&1", "");
}

/* 1d2 is 1 or 2, and 2d2 is 2, 3, 3 or 4. */
static void
test_show_items (void)
{
  static const char *const cases[][3] = {
    { "show sums, to 1", "", "Sum\tA, n 1 %\tA, n 2 %\n1\t50.00\t\n" },
    { "show trend", "", "n\t1\t2\nA\t1.50\t3.00\n" },
    { "Show MEAN,trend # why", "", "n\t1\t2\nA\t1.50\t3.00\n" },
    { "show trend,\n  deviation", "", "n\t1\t2\nA\t0.50\t0.71\n" },
    { "show trend, chance, from +2, to 2", "", "n\t1\t2\nA\t50.00\t25.00\n" },
    { "show trend, from -1, to 3", "", "n\t1\t2\nA\t100.00\t75.00\n" },
    { "show trend, mean, from 3", "", "n\t1\t2\nA\t1.50\t3.00\n" },
    { "show trend, x \"a \"\"b\"\" #c\"", "| cut -f1", "\"a \"\"b\"\" #c\"\nA\n" },
    { "show grid, exactly, from 3", "| tail -1", "2\t50.00\t25.00\n" },
    { "show grid, at least, from 3", "| tail -1", "2\t75.00\t25.00\n" },
    { "show grid, at most, from 3", "| tail -1", "2\t75.00\t100.00\n" },
    { "show trend\n== A ==", "", "n\t1\t2\nA\t1.50\t3.00\n" },

    { "show grid", "--show trend", "n\t1\t2\nA\t1.50\t3.00\n" },
    { "show grid, at most, from 3", "--view at-least | tail -1", "2\t75.00\t25.00\n" },
    { "show trend, mean, to 1", "--from 2", "n\t1\t2\nA\t50.00\t100.00\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *document = g_strconcat (cases[i][0], "\n" SWEEP, NULL);
      g_autofree char *options = g_strconcat ("--table tsv ", cases[i][1], NULL);

      assert_gives (document, options, cases[i][2]);
    }
  assert_gives ("show trend, median\nd{1,1,[2,9]}", "--table tsv | tail -1 | cut -f2-",
                "1.0\t1.0\n");
  assert_gives ("show trend\nd2", "--table tsv | cut -f1", "Sum\n1\n2\n");
  assert_gives ("show log\n5d6", "--pdf - | pdftotext - - | grep -c '^0\\.1.%$'", "1\n");
  assert_gives ("show x \"Across\", y \"Up\"\nd2",
                "--pdf - | pdftotext - - | grep -o 'Across\\|Up' | sort", "Across\nUp\n");
}

static void
test_show_in_text (void)
{
  assert_gives ("show from 2\nd4", "| grep -o '[0-9] of [0-9]'", "3 of 4\n");
  assert_gives ("show from 2\nd4", "--summary | grep -o '[0-9] of [0-9]'", "3 of 4\n");
  assert_gives ("show trend, from 4\n[2]d2", "--summary | grep -o '[0-9] of [0-9]'", "1 of 4\n");
  assert_gives ("== B ==\nshow trend\n" SWEEP "== C ==\nd4",
                "| grep -e ^== -e '^A ' -e ^1d | tr -s ' '",
                "== B ==\nA 1.50 3.00\n== C ==\n1d4\n");
  assert_gives ("== C ==\nd4\n== B ==\n" SWEEP,
                "--show trend | grep -e ^== -e '^A ' -e ^1d | tr -s ' '",
                "== C ==\n1d4\n== B ==\nA 1.50 3.00\n");
  assert_refused (TWO_SECTIONS, "--show trend", "needs a roll with a sweep");
}

static void
test_show_mistakes (void)
{
  static const char *const cases[][2] = {
    { "show pie", "Line 1: At character 6: A “show” line knows only these items: sums," },
    { "show trend,\n  at", "Line 2: At character 3: A “show” line knows only" },
    { "show trend,", "knows only" },
    { "show trend log", "At character 12: The items of a “show” line need commas" },
    { "show trend, grid", "At character 13: This clashes" },
    { "show at least, exactly", "At character 16: This clashes" },
    { "show mean, median", "At character 12: This clashes" },
    { "show log, log", "At character 11: This clashes" },
    { "show from 5, to 4", "At character 14: This clashes" },
    { "show x \"a\", x \"b\"", "At character 13: This clashes" },
    { "show from", "needs a whole number" },
    { "show to 1.5", "not a whole number" },
    { "show to 99999999999999999999", "too large" },
    { "show y Damage", "needs a title in double quotes" },
    { "show x \"open", "needs a title in double quotes" },
    { "show log\nshow sums", "Line 2: At character 1: This section has a “show” line already" },
    { "show log\n== A ==\nshow sums", "Line 1: At character 1: This section has a “show” line" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *document = g_strconcat (cases[i][0], "\nd2", NULL);

      assert_refused (document, "", cases[i][1]);
    }
}

static void
test_csv_ignores_show (void)
{
  static const char *const lines[] = { "show trend, median", "show grid, at least, from 3, log",
                                       "show sums, to 2" };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *document = g_strconcat (lines[i], "\n" SWEEP, NULL);

      assert_gives (document, "--csv - | cut -d, -f1,4",
                    "sum,probability\n1,0.5\n2,0.5\n2,0.25\n3,0.5\n4,0.25\n");
      assert_gives (document, "--summary --csv - | cut -d, -f1,7",
                    "mean,range_probability\n1.5,\n3,\n");
      assert_gives (document, "--summary --from 3 --csv - | cut -d, -f7",
                    "range_probability\n0\n0.75\n");
    }
  /* All its counts would be too many, but one sum's is not. */
  assert_gives ("show trend\n[100000]d6", "--exact --to 100001 --csv - | cut -d, -f1,2",
                "sum,ways\n100000,1\n100001,100000\n");
  assert_gives ("d4\n== B ==\n" SWEEP, "--show trend " ROLLS, "1d4,,,\n1d2,A,1,B\n2d2,A,2,B\n");
}

static void
test_arguments (void)
{
  assert_prints ("pipcurve-cli $'== A ==\\nx +\\r\\n  d4\\n' x=d2 '== B ==' 3 " ROLLS,
                 "1d2+1d4,,A\n3d6,,B\n");
  assert_fails ("pipcurve-cli d2 $'d4 +\\n  d0'", 2, "”: Line 2: At character 3: A die needs");
  assert_fails ("pipcurve-cli $'d2\\nd4' x x=d0", 2, "(line 3, character 3)");
  assert_gives ("== A ==\nd2", "d4 " ROLLS, "1d2,,A\n1d4,,A\n");
}

#define MARKUP "<b>a&amp;|*c*</b>"

static void
test_titles_stay_text (void)
{
  const char *document = "== <i>%s&</i> ==\nshow trend, x \"" MARKUP "\", y \"<u>\"\n" SWEEP;

  assert_gives (document, "--pdf - | pdftotext - - | grep '<' | sort",
                MARKUP "\n<i>%s&</i>\n<u>\n");
  assert_gives (
    document,
    "--svg - | python3 -c 'import sys, xml.dom.minidom as m; d = m.parse(sys.stdin.buffer); "
    "print([t for t in \"biu\" if d.getElementsByTagName(t)])'",
    "[]\n");
  assert_gives (document, "--table html | grep -o '&lt;b.*b&gt;'",
                "&lt;b&gt;a&amp;amp;|*c*&lt;/b&gt;\n");
  assert_gives (document, "--table markdown | sed -n 1p",
                "| \\<b>a\\&amp;\\|\\*c\\*\\</b> | 1 | 2 |\n");
  assert_gives ("show trend, x \"=1+1\"\n" SWEEP, "--table tsv | cut -f1", "'=1+1\nA\n");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/sections/an-incomplete-statement-goes-on", test_statements_go_on);
  g_test_add_func ("/sections/a-mistake-has-its-own-line-and-character", test_mistakes_are_placed);
  g_test_add_func ("/sections/an-indented-sign-starts-a-roll-and-says-so", test_lone_sign);
  g_test_add_func ("/sections/a-symbol-that-no-line-has-gets-a-note", test_unknown_symbol);
  g_test_add_func ("/sections/a-complete-line-keeps-its-meaning", test_complete_lines);
  g_test_add_func ("/sections/a-hidden-roll-only-lends-its-name", test_hidden_lines);
  g_test_add_func ("/sections/a-heading-starts-one", test_headings);
  g_test_add_func ("/sections/csv-has-a-column-for-them", test_section_column);
  g_test_add_func ("/sections/one-is-chosen-by-title-or-number", test_choosing_a_section);
  g_test_add_func ("/sections/a-pdf-has-a-page-for-each", test_pages);
  g_test_add_func ("/sections/a-table-or-picture-takes-the-first", test_first_section);
  g_test_add_func ("/sections/show-sets-defaults-and-options-win", test_show_items);
  g_test_add_func ("/sections/the-text-for-people-follows-show", test_show_in_text);
  g_test_add_func ("/sections/a-mistake-in-show-names-its-cause", test_show_mistakes);
  g_test_add_func ("/sections/csv-does-not-depend-on-show", test_csv_ignores_show);
  g_test_add_func ("/sections/an-argument-may-have-several-lines", test_arguments);
  g_test_add_func ("/sections/titles-stay-text", test_titles_stay_text);
  return run_tests ();
}
