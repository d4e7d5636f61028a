/* SPDX-License-Identifier: MIT */

/* Trends and grids, through the tables of the command line. */

#include "paint/legend.h"
#include "support/shell.h"

#define HIT "pipcurve-cli 'AC=[11,16]' 'Hit: d20>=AC' "

static void
test_trend (void)
{
  assert_prints ("pipcurve-cli 'n=[1..3]' 'Six: nd6' 'Flat: d4-3' --show trend --table tsv",
                 "n\t1\t2\t3\nSix\t3.50\t7.00\t10.50\nFlat\t-0.50\t-0.50\t-0.50\n");
  assert_prints ("pipcurve-cli '[1..2]d6' --show trend --from 7 --table tsv",
                 "Dice\t1\t2\n[1..2]d6\t\t58.33\n");
  assert_prints (HIT "--show trend --table tsv", "AC\t11\t16\nHit\t50.00\t25.00\n");
  assert_prints ("pipcurve-cli 'A: d4+[-1,1]>=3' --show trend --table tsv",
                 "Modifier\t-1\t1\nA\t25.00\t75.00\n");
  assert_prints ("pipcurve-cli 'n=[1,2]' 'f=[4,6]' 'A: nd(f)' --show trend --table tsv",
                 "n\t1\t2\nA, f 4\t2.50\t5.00\nA, f 6\t3.50\t7.00\n");
  assert_prints ("pipcurve-cli 'if(d4>[1,3],\"Hit\",\"Miss\")' d6 --show trend --table tsv",
                 "Value\t1\t3\nHit\t75.00\t25.00\nMiss\t25.00\t75.00\n");
}

static void
test_grid (void)
{
  assert_prints (
    "pipcurve-cli d6 '[1..2]d2cs2' '[5..6]d6' --show grid --view at-least --table tsv",
    "Dice / Successes, at least (%)\t0\t1\t2\n1\t100.00\t50.00\t\n2\t100.00\t75.00\t25.00\n");
  assert_prints ("pipcurve-cli '[1,10]d6cs>=5' --show grid --from 10 --table tsv",
                 "Dice / Successes (%)\t10\n1\t\n10\t1.69e-03\n");
  assert_prints ("pipcurve-cli '[1,10]d6cs>=5' --show grid --from 10 --table markdown | tail -n 1",
                 "| 10 | < 0.01 |\n");
  assert_prints ("pipcurve-cli '[1,2]d[4,6]' --show grid --table tsv",
                 "Dice / Faces\t4\t6\n1\t2.50\t3.50\n2\t5.00\t7.00\n");
  assert_prints (HIT "--show grid --table tsv",
                 "AC / Result (%)\tNo\tYes\n11\t50.00\t50.00\n16\t75.00\t25.00\n");
  assert_prints (HIT "--show grid | head -n 1", "Results by AC\n");
  assert_prints ("pipcurve-cli '[1,2]d2' --show grid --from 9 --png none.png --table tsv",
                 "Dice / Sum (%)\n1\n2\n");
  assert_prints ("cmp <(" HIT "--csv -) <(" HIT "--show grid --csv -)", "");
}

static void
test_formats (void)
{
  assert_prints ("pipcurve-cli '=a|<b>[i]: d1' 'B: d1' --table tsv",
                 "Sum\t'=a|<b>[i] %\tB %\n1\t100.00\t100.00\n");
  assert_prints (
    "pipcurve-cli '=a|<b>[i]: d1' 'B: d1' --table markdown",
    "| Sum | =a\\|\\<b>\\[i\\] % | B % |\n|:---|---:|---:|\n| 1 | 100.00 | 100.00 |\n");
  assert_prints (
    "pipcurve-cli '<b>&: d1' 'B: d1' --table html | sed 's/ [a-z]*=\"[^\"]*\"//g'",
    "<table>\n<tr><th>Sum</th><th>&lt;b&gt;&amp; %</th><th>B %</th></tr>\n<tr><th>1</th><td>100.00</td><td>100.00</td></tr>\n</table>\n");
  assert_prints (
    "pipcurve-cli '[i]: d1' 'B: d1' --table bbcode",
    "[table]\n[tr][th]Sum[/th][th][\u2060i] %[/th][th]B %[/th][/tr]\n[tr][th]1[/th][td]100.00[/td][td]100.00[/td][/tr]\n[/table]\n");
}

static void
test_refusals (void)
{
  assert_fails ("pipcurve-cli '[1..3]d6' '[2..4]d6' --show trend --table tsv", 2, "share no trend");
  assert_fails ("pipcurve-cli 3d6 --show grid", 2, "needs a roll with a sweep");
  assert_fails ("pipcurve-cli 3d6 --table tsv --csv -", 2, "same place");
  assert_fails ("pipcurve-cli 3d6 --table latex", 2, "tsv, markdown, html, bbcode");
}

static void
test_pictures (void)
{
  assert_prints (
    "for show in sums trend grid; do for size in 16x16 800x450; do " HIT
    "--show $show --size $size --svg a.svg; " HIT
    "--show $show --size $size --svg b.svg --title '<b>%n'; cmp -s <(sed 's/surface[0-9]*//' a.svg) <(sed 's/surface[0-9]*//' b.svg) || echo $show; done; done | uniq",
    "sums\ntrend\ngrid\n");
}

static void
test_long_names (void)
{
  static const char *const names[] = {
    "A greataxe that is held in both hands, against plate armour",
    "A greataxe that is held in both hands, against leather armour", "Dagger"
  };

  assert_text (pc_legend_shorten (names, 3, 0, 24), "A greata…against plate ar…");
  assert_text (pc_legend_shorten (names, 3, 1, 24), "A greata…against leather …");
  assert_text (pc_legend_shorten (names, 3, 2, 24), "Dagger");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/sweeps/a-trend-has-a-row-for-each-roll", test_trend);
  g_test_add_func ("/sweeps/a-grid-has-a-row-for-each-value", test_grid);
  g_test_add_func ("/sweeps/text-stays-text-in-every-format", test_formats);
  g_test_add_func ("/sweeps/what-has-no-such-view-is-refused", test_refusals);
  g_test_add_func ("/sweeps/every-view-is-a-picture-with-a-title", test_pictures);
  g_test_add_func ("/sweeps/a-short-name-keeps-what-tells-it-apart", test_long_names);
  return run_tests ();
}
