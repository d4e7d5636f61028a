/* SPDX-License-Identifier: MIT */

#include "support/shell.h"

#include <unistd.h>

static void
test_csv (void)
{
  assert_prints ("pipcurve-cli 4 --from 14 --to 14 --csv - | cut -d, -f1-3,8",
                 "sum,ways,outcomes,roll\n14,146,1296,4d6\n");
  assert_prints ("pipcurve-cli --no-counts --csv - --to 1 -- d2 | tail -1",
                 "1,,,0.5,0.5,1,-0.301029995663981,1d2,\n");
  assert_prints ("pipcurve-cli ３Ｄ６ --summary --from 10 --to 12 --csv -",
                 "mean,variance,std_dev,median,min,max,range_probability,roll,name\n"
                 "10.5,8.75,2.95803989154981,10.5,3,18,0.365740740740741,3d6,\n");
}

static void
test_text (void)
{
  g_auto (Ran) ran = run_shell ("pipcurve-cli 3d6 --from 10 --to 12 --method two-row --time");

  assert_contains (ran.out, " 12    25      11.57       37.50      74.07  ██");
  assert_contains (ran.out, "36.6 %, 79 of 216");
  assert_contains (ran.out, "Two-row DP");
  g_assert_true (g_regex_match_simple ("^computed in \\d+\\.\\d{3} ms\n$", ran.err, 0, 0));
  assert_prints (
    "pipcurve-cli --list-methods | cut -d' ' -f1 | xargs",
    "auto enumeration recursion memoised two-row sliding-window closed-form recurrence\n");
}

static void
test_images (void)
{
  assert_prints (
    "pipcurve-cli 3 --png a.png --svg a.svg --pdf a.pdf --size 640x256 --view at-least", "");
  assert_prints ("od -An -tu1 -j16 -N8 a.png | xargs; head -c4 a.pdf", "0 0 2 128 0 0 1 0\n%PDF");
  assert_prints ("grep -c '<svg .*width=\"640' a.svg", "1\n");
}

static void
test_bad_input (void)
{
  static const char *const cases[][2] = {
    { "-3", "cannot be negative" },
    { "-- -3", "cannot be negative" },
    { "abc", "“abc" },
    { "2.5", "not a whole number" },
    { "''", "roll" },
    { "", "Name a roll" },
    { "3d0", "at least one face" },
    { "123456789012345678901234567890", "too large" },
    { "3 --method magic", "no method “magic”" },
    { "3 --from 12 --to 10", "--from is above --to" },
    { "3 --from x", "--from: “x”" },
    { "3 --png a.png --size 0x0", "out of range" },
    { "3 --png a.png --size 99999x99999", "out of range" },
    { "3 --view sideways", "sideways" },
    { "3 --csv-style fancy", "fancy" },
    { "3 --frobnicate", "--frobnicate" },
    { "3 --exact --no-counts", "contradict" },
    { "3 --csv - --png -", "same place" },
    { "3 --csv same --png ./same", "same place" },
    { "3 --png /dev/stdout --summary", "same place" },
    { "3 --csv --summary", "missing before “--summary”" },
    { "30 --method enumeration", "Use --method two-row" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *command = g_strconcat ("pipcurve-cli ", cases[i][0], NULL);

      assert_fails (command, 2, cases[i][1]);
    }
  assert_fails ("pipcurve -3", 2, "cannot be negative");
  assert_fails ("env -u DISPLAY -u WAYLAND_DISPLAY pipcurve", 1, "pipcurve-cli");
}

static void
test_failed_writes (void)
{
  assert_fails ("pipcurve-cli 3 --csv - --png missing/a.png", 1, "No such file");
  assert_fails ("pipcurve-cli 3 --csv /dev/full", 1, "No space left");
  assert_fails ("pipcurve-cli 3 >/dev/full", 1, "No space left");
  assert_fails ("pipcurve-cli 3 --csv .", 1, "directory");
  assert_prints ("pipcurve-cli 1000 --csv - 2>err | head -c3; echo \" ${PIPESTATUS[0]}\"; cat err",
                 "sum 1\n");
  assert_prints ("echo kept >log; pipcurve-cli 0 --csv /dev/stdout >>log; cut -c-4 log",
                 "kept\nsum,\n0,1,\n");
}

/* Waits until part of the export is written, and then sends the signal. */
#define SIGNAL_IN_MID_EXPORT(signal)                                                                      \
  "echo old >kept.csv; pipcurve-cli 1000000 --csv kept.csv 2>/dev/null & "                                \
  "until grep -q '^pos:.*[0-9]\\{7\\}' /proc/$!/fdinfo/* 2>/dev/null; do sleep 0.01; done; kill -" signal \
  " $!; wait $! 2>/dev/null; echo $?; cat kept.csv"

static void
test_killed (void)
{
  assert_prints (SIGNAL_IN_MID_EXPORT ("KILL") "; rm -f .pipcurve-*", "137\nold\n");
  assert_prints (SIGNAL_IN_MID_EXPORT ("TERM") "; ls -A | grep -c pipcurve-; true",
                 "143\nold\n0\n");
  /* Nobody reads the pipe, so it cannot even be opened. */
  assert_prints ("mkfifo fifo; pipcurve-cli 3 --summary --time --csv fifo 2>time & "
                 "until [ -s time ]; do sleep 0.01; done; kill $!; wait $!; echo $?",
                 "143\n");
}

static void
test_files_are_safe (void)
{
  assert_prints ("echo d6 >w.dice; ln -s w.dice link; echo old >old.png", "");
  assert_fails ("pipcurve-cli --file w.dice --csv w.dice", 2, "would overwrite");
  assert_fails ("pipcurve-cli --file w.dice --png link", 2, "would overwrite");
  assert_fails ("pipcurve-cli --file - --csv w.dice <w.dice", 2, "would overwrite");
  assert_fails ("pipcurve-cli 3 --png old.png --svg new.svg --csv /dev/full", 1, "No space");
  assert_fails ("pipcurve-cli 3 --png old.png --csv - >/dev/full", 1, "No space");
  assert_prints ("cat w.dice old.png; test ! -e new.svg", "d6\nold\n");
  assert_prints ("pipcurve-cli 1000 --svg new.svg --csv - | head -c3; test -s new.svg", "sum");
}

static void
test_unseen_characters (void)
{
  assert_fails ("printf '\\033[31m3d6' | pipcurve-cli --file -", 2, "“U+001B” is not understood");
  assert_fails ("pipcurve-cli '3d6\u200b'", 2, "“U+200B” is not understood");
}

static void
test_signs (void)
{
  assert_prints ("pipcurve-cli 'd4+[-1..0]' 'd4-[-1]' 'd4+[-1]/2' --summary | grep ^1d",
                 "1d4-1\n1d4+0\n1d4+1\n1d4+-1/2\n");
  assert_prints ("pipcurve-cli 'd4+[-1]' --summary --csv - | cut -d, -f8", "roll\n1d4+-1\n");
}

static void
test_owner (void)
{
  if (geteuid () != 0)
    {
      assert_fails (
        "mkdir shut; echo old >shut/a.csv; chmod 555 shut; pipcurve-cli 3 --csv shut/a.csv; status=$?; chmod 755 shut; rm -r shut; exit $status",
        1, "its folder");
      return;
    }
  assert_prints (
    "echo old >theirs.csv; chown 12:34 theirs.csv; chmod 640 theirs.csv; pipcurve-cli 3 --csv theirs.csv; stat -c '%u:%g %a' theirs.csv",
    "12:34 640\n");
  assert_fails (
    "mkdir -m 555 shut; setpriv --bounding-set -dac_override pipcurve-cli 3 --csv shut/a.csv", 1,
    "its folder");
}

static void
test_keep_going (void)
{
  g_auto (Ran) ran = run_shell (
    "pipcurve-cli --keep-going d2 'd6/(d2-1)' 2d6x1x2 d4 --summary --csv - | cut -d, -f1,8; exit ${PIPESTATUS[0]}");

  g_assert_cmpint (ran.status, ==, 2);
  g_assert_cmpstr (ran.out, ==, "mean,roll\n1.5,1d2\n2.5,1d4\n");
  assert_contains (ran.err, "can be 0");
  assert_contains (ran.err, "2d6x1x2");
  assert_fails ("pipcurve-cli d2 'd6/(d2-1)' --csv -", 2, "can be 0");
  assert_fails ("pipcurve-cli --keep-going d0 --csv -", 2, "face");
  assert_prints ("pipcurve-cli --keep-going d2 --summary --csv - | cut -d, -f1", "mean\n1.5\n");
}

static void
test_ends_in_a_summary (void)
{
  assert_prints (
    "pipcurve-cli 'let x=d6! in if(x>100000,0,x)' 'let x=d6! in if(x>100000,x,x>3)' 'let x=2d6! in if(x>100000,0,x)' --summary --csv - | cut -d, -f5,6",
    "min,max\n0,100000\n0,\n0,NA\n");
  assert_prints (
    "pipcurve-cli 'd6!' 'let x=2d6! in if(x>100000,2,x)' --csv /dev/null 2>&1 | grep -c 'no last sum'",
    "1\n");
}

/* The mean of n dice is 3.5 n, and 38000 dice hit a third of the time. */
static void
test_large_summaries (void)
{
  assert_prints (
    "pipcurve-cli '[9801..10000]d6' 38000d6cs\\>=5 --summary --csv - | tail -n 2 | cut -d, -f1,5,6",
    "35000,10000,60000\n12666.6666666667,0,38000\n");
}

static void
test_limit_of_cells (void)
{
  assert_fails ("pipcurve-cli 'k=[1..10000]' 3d6+k --table tsv", 2, "CSV");
  assert_prints ("pipcurve-cli 'k=[1..10000]' 3d6+k --csv - | wc -l", "160001\n");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/cli/writes-csv", test_csv);
  g_test_add_func ("/cli/prints-for-people", test_text);
  g_test_add_func ("/cli/writes-images", test_images);
  g_test_add_func ("/cli/bad-input-names-its-cause", test_bad_input);
  g_test_add_func ("/cli/an-unseen-character-is-named", test_unseen_characters);
  g_test_add_func ("/cli/people-see-one-sign-before-a-number", test_signs);
  g_test_add_func ("/cli/failed-writes-say-why", test_failed_writes);
  g_test_add_func ("/cli/being-killed-leaves-the-old-file-whole", test_killed);
  g_test_add_func ("/cli/no-file-is-lost", test_files_are_safe);
  g_test_add_func ("/cli/a-replaced-file-keeps-its-owner", test_owner);
  g_test_add_func ("/cli/keep-going-writes-the-rest", test_keep_going);
  g_test_add_func ("/cli/a-summary-tells-no-end-from-an-unknown-one", test_ends_in_a_summary);
  g_test_add_func ("/cli/summaries-of-large-rolls", test_large_summaries);
  g_test_add_func ("/cli/a-table-has-a-limit-of-cells", test_limit_of_cells);
  return run_tests ();
}
