/* SPDX-License-Identifier: MIT */

#include "notation/resolved.h"
#include "notation/words.h"
#include "roll/print.h"
#include "support/random-roll.h"
#include "support/shell.h"
#include "syntax/statement.h"

/* Asserts that no line of a text has a mistake. */
static void
assert_accepted (const char *text)
{
  g_autoptr (PcDocument) document = pc_document_new_from_text (text);
  g_autoptr (PcResolved) resolved = pc_resolve (document, NULL);

  for (guint i = 0; i < document->length; i++)
    if (resolved->lines[i].mistake != NULL)
      g_error ("%s: %s", text, resolved->lines[i].mistake->message);
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (20);
  guint n_valid = 0;

  for (int i = 0; i < 5000; i++)
    {
      g_autofree char *text = make_random_roll (
        random, WITH_EXPLOSIONS | (i % 2 == 0 ? WITH_POOLS : 0) | (i % 6 == 0 ? WITH_GAMES : 0)
                  | (i % 4 == 0 ? WITH_SYMBOLS : 0));
      g_autoptr (PcRoll) roll = pc_notation_parse (text, NULL);
      g_autofree char *canonical = roll != NULL ? pc_roll_to_string (roll) : NULL;
      g_autoptr (PcRoll) again = roll != NULL ? pc_notation_parse (canonical, NULL) : NULL;
      g_autofree char *words = roll != NULL ? pc_notation_describe (roll) : NULL;

      if (roll == NULL)
        continue;
      n_valid++;
      assert_text (pc_roll_to_string (again), canonical);
      /* The words show the whole tree, and are not made by the printer. */
      assert_text (pc_notation_describe (again), words);
    }
  g_assert_cmpuint (n_valid, >, 1500);
}

static void
test_command_line (void)
{
  assert_prints ("printf '%s: 1\\n' '<b>Axe & shield</b>' =1+1 'a,\"b\"' %s%n 火球 >names.dice; "
                 "pipcurve-cli --file names.dice --svg a.svg --pdf a.pdf --csv - | cut -d, -f9-",
                 "name\n<b>Axe & shield</b>\n'=1+1\n\"a,\"\"b\"\"\"\n%s%n\n火球\n");
  assert_prints ("pipcurve-cli --versus 9d4 6d6 --csv -",
                 "wins,ties,loses\n0.57314407678298,0.070766169838454,0.356089753378566\n");
  assert_prints ("pipcurve-cli --versus d20 d4 | tail -3",
                 "Wins   87.5 % (7/8)\nTies   5.00 % (1/20)\nLoses  7.50 % (3/40)\n");
  assert_prints ("pipcurve-cli 'd6!' --summary --from 19 --csv - | tail -1",
                 "4.2,10.64,3.26190128606002,3.5,1,,0.00462962962962963,1d6!,\n");
  assert_prints ("pipcurve-cli --csv - -- -d2 | cut -d, -f1,8", "sum,roll\n-2,'-1d2\n-1,'-1d2\n");

  assert_fails ("pipcurve-cli '10d10>=8'", 2, "Write “10d10cs>=8” or “(10d10)>=8”.");
  assert_fails ("pipcurve-cli 4d6kh3 --method two-row", 2, "Use --method auto");
  assert_fails ("pipcurve-cli 'd6!' --exact", 2, "no exact counts");
  assert_fails ("pipcurve-cli d6 --versus", 2, "two rolls");
  assert_fails ("printf '# a\\nd6\\n\\n3d\\n' | pipcurve-cli --file -", 2,
                "Line 4: At character 2");
  assert_fails ("printf 'd6\\0\\n' | pipcurve-cli --file -", 2, "not UTF-8");
  assert_fails ("pipcurve-cli --file missing.dice", 1, "No such file");
  assert_fails ("pipcurve-cli --file /dev/zero", 2, "too large");
  assert_fails ("pipcurve-cli \"$(printf '(%.0s' {1..100000})\"", 2, "too long");
  assert_fails ("pipcurve-cli \"$(printf '(%.0s' {1..51})\"", 2, "nested too deeply");
  assert_fails ("pipcurve-cli 'd100000*d100000*d100000'", 2, "would take");
}

static void
test_offers_are_accepted (void)
{
  static const char *const pieces[] = {
    "2d6", "4d10",         "d8",      "dF",      "d{1 200}", ">=6",
    "!",   "!!",           "!=",      "x",       "f1",       "d",
    "3",   "100",          " ",       " ",       "+",        "-1",
    ",",   ": ",           " # ",     "// ",     "(",        ")",
    "kh",  " drop lowest", " keep 3", " damage", "[1..2]",   "*1.5",
    "r<3", "cf1",          "count(",  "s"
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  guint n_offers = 0;

  for (int i = 0; i < 20000; i++)
    {
      g_autoptr (GString) text = g_string_new (pieces[g_rand_int_range (random, 0, 5)]);
      g_autoptr (GError) error = NULL;
      g_autoptr (PcRoll) roll = NULL;

      for (int n = g_rand_int_range (random, 1, 6); n > 0; n--)
        g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
      roll = pc_notation_parse (text->str, &error);
      if (roll != NULL)
        continue;
      for (char **offer = pc_error_get_details (error)->offers; *offer != NULL; offer++, n_offers++)
        assert_accepted (*offer);
    }
  g_assert_cmpuint (n_offers, >, 2000);
}

static void
test_stored (void)
{
  assert_prints (
    "cd \"$PIPCURVE_SOURCE/tests/stored\"; pipcurve-cli --file saved.dice --summary --csv - | diff - saved.csv",
    "");
  assert_text (pc_line_protect_name ("Axe: d12+3 # level: 5"), "\"Axe: d12+3 # level\": 5");
  assert_text (pc_line_protect_name ("// old: 2d6"), "\"// old\": 2d6");
  assert_text (pc_line_protect_name ("d20 #2: 1d20+7"), "d20 #2: 1d20+7");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/notation/printed-rolls-read-back", test_round_trip);
  g_test_add_func ("/notation/works-on-the-command-line", test_command_line);
  g_test_add_func ("/notation/every-offer-is-accepted", test_offers_are_accepted);
  g_test_add_func ("/notation/a-stored-file-keeps-its-meaning", test_stored);
  return run_tests ();
}
