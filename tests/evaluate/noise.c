/* SPDX-License-Identifier: MIT */

/* The bound on the noise of fixed point, against the same roll in exact integers or at a far higher
 * precision. */

#include "evaluate/precision/attempt.h"
#include "evaluate/simplify.h"
#include "notation/resolved.h"
#include "support/expect.h"
#include "support/random-roll.h"

#define COARSE 128
#define FINE 256

/* Half of all differences together, which is the most that the chance of a set can differ by. */
static long double
find_distance (const PcPart *a, const PcPart *b)
{
  g_autoptr (GArray) differences = pc_weights_new ();
  PC_INTEGER (negated);
  PC_INTEGER (excess);

  mpz_neg (negated, a->total);
  pc_weights_merge (differences, a->rows, 0, b->total, 0);
  pc_weights_merge (differences, b->rows, 0, negated, 0);
  for (guint i = 0; i < differences->len; i++)
    if (mpz_sgn (g_array_index (differences, PcWeight, i).ways) > 0)
      mpz_add (excess, excess, g_array_index (differences, PcWeight, i).ways);
  return exp2l (pc_integer_log2 (excess) - a->bits - b->bits);
}

/* Returns the noise, or 0 if the roll is not worked out in fixed point within so many seconds. */
static long double
check (const char *notation, double seconds)
{
  g_autoptr (PcRoll) typed = pc_notation_parse (notation, NULL);
  g_autoptr (PcRoll) roll = typed != NULL ? pc_simplify (typed) : NULL;
  g_autoptr (PcJob) job = pc_job_new ();
  g_auto (PcMeter) meter = pc_meter_start (job, notation);
  PcTask task = { roll, FALSE, &meter };
  g_autoptr (PcAttempt) coarse = NULL;
  g_autoptr (PcAttempt) fine = NULL;

  if (roll == NULL)
    return 0;
  coarse = pc_attempt_run (&task, (PcPass){ .precision = COARSE }, seconds / 10, PC_BOUNDS_ALL);
  if (coarse->part == NULL || !pc_part_is_rounded (coarse->part))
    return 0;
  fine = pc_attempt_run (
    &task, (PcPass){ .precision = roll->facts.explodes || coarse->pass.has_no_counts ? FINE : 0 },
    seconds, PC_BOUNDS_ALL);
  if (fine->part == NULL)
    return 0;
  if (find_distance (coarse->part, fine->part) > coarse->part->noise + fine->part->noise)
    g_error ("%s is off by %Lg, past its bound of %Lg", notation,
             find_distance (coarse->part, fine->part), coarse->part->noise);
  /* What one proves of its ends, the other must not contradict. */
  if (fine->part->extent.reached.low < coarse->part->extent.bounds.low
      || fine->part->extent.reached.high > coarse->part->extent.bounds.high
      || coarse->part->extent.reached.low < fine->part->extent.bounds.low
      || coarse->part->extent.reached.high > fine->part->extent.bounds.high)
    g_error ("%s has values beyond its bounds", notation);
  return coarse->part->noise;
}

static void
test_every_step (void)
{
  static const char *const rolls[] = {
    "d10!>=2",
    "d{0..3}!<2",
    "d{-2..3}!<0",
    "d{1,1000,1001}!>1",
    "d{d6!,d4}min2",
    "d{3000d{1,2,4},7000}r7000",
    "40d6!",
    "25d6!!dl2",
    "30d4!!dl1dh1",
    "12d6!!kh5",
    "12d6!!kl5",
    "12d6!!kh6cs>=8",
    "d6!*d8!",
    "d6!*100-d6!",
    "(d4!)d6!",
    "(d4!)d4!!kh2",
    "(d3!)d20",
    "until(30,d4-1)",
    "until(150,d6)",
    "until(12,d6!)",
    "explode(d6!,>4,3)",
    "alike(6d6!!)",
    "pool(4d4!!,3d6!!,d8)kh3",
    "given(d6!,>20)",
    "beats(2d4!!,3d3!!)",
    "let p=2d{\"a\",\"b\",\"\"}!\"a\" in count(p,\"a\")*count(p,\"b\")",
    "let f(n)=if(n=0,0,d2-1+f(n-(d3=1))) in f(3)",
    "let f(n)=if(n<=0,0,1+f(n-d4!+1)) in f(9)",
    "let f(n)=if(n<=0,n,f(n-d4!+1)) in f(9)",
    "let f(n)=if(n<=0,1,1-f(n-d4!+1)) in f(9)",
    "let f(n)=if(n<=0,n,f(n-d7)) in f(300)",
    "let f(n)=if(n=0,0,d{1,2,4}+f(n-1)) in f(200)",
    "3000d{1,2,4}",
    "2000d6dl1",
    "150d6*150d4",
    "let p=3d4!! in nth(p,1)-nth(p,3)*d6",
  };

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      long double noise = check (rolls[i], 20);

      /* A bound that says nothing would hold too. */
      if (noise == 0 || noise > 0x1p-100)
        g_error ("%s has the noise %Lg", rolls[i], noise);
    }
}

static void
test_random_rolls (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (14);
  guint n_checked = 0;

  for (int i = 0; i < (g_test_thorough () ? 30000 : 1500); i++)
    {
      g_autofree char *text = make_random_roll (random, WITH_EXPLOSIONS | WITH_POOLS
                                                          | (i % 3 == 1   ? WITH_GAMES
                                                             : i % 3 == 2 ? WITH_SYMBOLS
                                                                          : 0));

      n_checked += check (text, 0.02) > 0;
    }
  g_assert_cmpuint (n_checked, >, 50);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/noise/every-step-keeps-its-bound", test_every_step);
  g_test_add_func ("/noise/random-rolls-keep-their-bound", test_random_rolls);
  return run_tests ();
}
