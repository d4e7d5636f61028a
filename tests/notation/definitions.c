/* SPDX-License-Identifier: MIT */

#include "notation/resolved.h"
#include "notation/words.h"
#include "support/expect.h"
#include "support/shell.h"

static void
assert_last_is_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_calculate (text, &pc_method_automatic, PC_WANT_COUNTS, &error));
  assert_contains (error->message, cause);
}

/* Written out, the last would be longer than any memory. */
static void
test_doubling (void)
{
  g_autoptr (GString) words = g_string_new ("a0 = d6\n");
  g_autoptr (GString) calls = g_string_new ("f0(x) = x\n");

  for (int i = 1; i <= 189; i++)
    {
      g_string_append_printf (words, "a%d = a%d+a%d\n", i, i - 1, i - 1);
      g_string_append_printf (calls, "f%d(x) = f%d(x+1)+f%d(x+1)\n", i, i - 1, i - 1);
    }
  assert_last_is_refused (g_string_append (words, "a189")->str, "too long");
  assert_last_is_refused (g_string_append (calls, "f60(d6)")->str, "too long");
}

static void
test_sharing (void)
{
  g_autoptr (PcRoll) roll =
    pc_notation_parse ("a = d6+1\nf(x) = a*x\ng(x) = f(x)+f(x)\ng(d4)", NULL);

  g_assert_true (pc_roll_get_operand (roll, 0) == pc_roll_get_operand (roll, 1));
}

/* The deepest tree that a line can make must fit every stack. */
static void
test_longest_line (void)
{
  g_autoptr (GString) line = g_string_new ("let x=d2 in x");
  g_autoptr (PcResult) result = NULL;

  while (line->len < PC_MAX_LENGTH - 2)
    g_string_append (line, "+x");
  result = calculate (line->str);
  assert_text (list_ways (result), "9994:1 19988:1");
  g_free (pc_notation_describe (result->roll));
}

static void
test_csv (void)
{
  assert_prints (
    "printf '%s\\n' 'Lvl = [1,2]' 'AC = [5,6]' 'A: if(d2*AC>5,\"=1+1\",\"<b>,%n\")' 'Lvl+[7,7]*0' >s.dice; "
    "pipcurve-cli --file s.dice --csv - | sed -E 's/^([^,]*),([^,]*,){6}(\".*\\)\"|[^,]*)/\\1/'",
    "sum,name,label,Lvl,AC\n1,A,'=1+1,,5\n2,A,\"<b>,%n\",,5\n1,A,'=1+1,,6\n1,,,1,\n1,,,1,\n2,,,2,\n2,,,2,\n");
  assert_prints ("pipcurve-cli 'if(d2=1,\"a\",\"b\")' --summary --csv - | tail -n 1 | cut -c -7",
                 ",,,,,,,\n");
  assert_prints (
    "pipcurve-cli sum=[1] swept_sum=[2] mean=[3] name=[4] sum+swept_sum mean+name --csv - | head -n 1 | cut -d, -f8-",
    "roll,name,swept_swept_sum,swept_sum,mean,swept_name\n");
  assert_prints (
    "pipcurve-cli sum=[1] mean=[3] sum+mean --summary --csv - | head -n 1 | cut -d, -f8-",
    "roll,name,sum,swept_mean\n");
  assert_fails ("pipcurve-cli 'x = d4-1' d6 '6/x'", 2,
                "At character 3: In the definition of “x” (line 1, character 5)");
  assert_prints ("pipcurve-cli '[1..30]d6' --png many.png; echo $?", "0\n");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/definitions/doubling-is-refused", test_doubling);
  g_test_add_func ("/definitions/a-word-with-the-same-arguments-is-one-node", test_sharing);
  g_test_add_func ("/definitions/the-longest-line-works", test_longest_line);
  g_test_add_func ("/definitions/labels-and-swept-words-get-columns", test_csv);
  return run_tests ();
}
