/* SPDX-License-Identifier: MIT */

/* Games with loops, against a solution of their equations that shares no code with ours; and games
 * that are deep or too large. */

#include "roll/throw.h"
#include "support/expect.h"

#define MOST_STATES 5
#define N_BRANCHES 3
/* Of a game that only adds, the chances up to here are compared. Other games give no more. */
#define N_VALUES 6
#define N_UNKNOWNS (MOST_STATES * N_VALUES)

typedef enum
{
  ENDS,
  CALLS,
  FLIPS,
  RAISES,
  ADDS,
} Kind;

typedef struct
{
  Kind kind;
  int number; /* A value or a state. */
  int weight;
} Branch;

typedef struct
{
  int n_states;
  Branch branches[MOST_STATES][N_BRANCHES];
} Game;

static Game
make_game (GRand *random)
{
  static const Kind families[][3] = { { CALLS, CALLS, CALLS },
                                      { CALLS, FLIPS, RAISES },
                                      { CALLS, ADDS, ADDS } };
  const Kind *kinds = families[g_rand_int_range (random, 0, 3)];
  Game game = { g_rand_int_range (random, 1, MOST_STATES + 1) };

  for (int state = 0; state < game.n_states; state++)
    for (int i = 0; i < N_BRANCHES; i++)
      {
        Kind kind =
          g_rand_int_range (random, 0, 4) == 0 ? ENDS : kinds[g_rand_int_range (random, 0, 3)];

        game.branches[state][i] =
          (Branch){ kind, g_rand_int_range (random, 0, kind == ENDS ? 4 : game.n_states),
                    g_rand_int_range (random, 1, 5) };
      }
  return game;
}

static char *
write_game (const Game *game)
{
  static const char *const formats[] = { "%d", "f(%d)", "3-f(%d)", "max(d2,f(%d))", "d3-1+f(%d)" };
  GString *text = g_string_new ("f(s) = on(s");

  for (int state = 0; state < game->n_states; state++)
    {
      const Branch *branches = game->branches[state];

      g_string_append_printf (text, ", %d: on(d{1:%d,2:%d,3:%d}", state, branches[0].weight,
                              branches[1].weight, branches[2].weight);
      for (int i = 0; i < N_BRANCHES; i++)
        {
          g_string_append_printf (text, i + 1 < N_BRANCHES ? ", %d: " : ", ", i + 1);
          g_string_append_printf (text, formats[branches[i].kind], branches[i].number);
        }
      g_string_append_c (text, ')');
    }
  return g_string_free (g_string_append (text, ", f(0))\nf(0)"), FALSE);
}

/* Whether some state that the start leads to leads to no end. Those that it does not lead to are
 * made ends. */
static gboolean
can_stick (Game *game)
{
  gboolean is_reached[MOST_STATES] = { TRUE }, can_end[MOST_STATES] = { FALSE }, sticks = FALSE;

  for (int round = 0; round <= MOST_STATES; round++)
    for (int state = 0; state < game->n_states; state++)
      for (const Branch *branch = game->branches[state];
           branch < game->branches[state] + N_BRANCHES; branch++)
        {
          can_end[state] |= branch->kind == ENDS || can_end[branch->number];
          if (branch->kind != ENDS)
            is_reached[branch->number] |= is_reached[state];
        }
  for (int state = 0; state < game->n_states; state++)
    {
      sticks |= is_reached[state] && !can_end[state];
      game->branches[state][0].kind = is_reached[state] ? game->branches[state][0].kind : ENDS;
    }
  return sticks;
}

static void
subtract (mpq_ptr cell, int ways, int outcomes)
{
  PC_FRACTION (chance);

  mpq_set_si (chance, ways, outcomes);
  mpq_canonicalize (chance);
  mpq_sub (cell, cell, chance);
}

/* A row for the chance of each value in each state, whose last column is its right side. */
static void
write_equations (const Game *game, mpq_t matrix[][N_UNKNOWNS + 1])
{
  for (int state = 0; state < game->n_states; state++)
    for (const Branch *all = game->branches[state], *branch = all; branch < all + N_BRANCHES;
         branch++)
      {
        int total = all[0].weight + all[1].weight + all[2].weight,
            n_faces = branch->kind == ADDS     ? 3
                      : branch->kind == RAISES ? 2
                                               : 1;

        if (branch->kind == ENDS)
          subtract (matrix[state * N_VALUES + branch->number][N_UNKNOWNS], -branch->weight, total);
        for (int inner = 0; branch->kind != ENDS && inner < N_VALUES; inner++)
          for (int face = 1; face <= n_faces; face++)
            {
              int value = branch->kind == FLIPS    ? 3 - inner
                          : branch->kind == RAISES ? MAX (face, inner)
                                                   : inner + face - 1;

              if (value >= 0 && value < N_VALUES)
                subtract (matrix[state * N_VALUES + value][branch->number * N_VALUES + inner],
                          branch->weight, total * n_faces);
            }
      }
}

/* Gauss and Jordan. No pivot of such a matrix is 0. */
static void
eliminate (mpq_t matrix[][N_UNKNOWNS + 1])
{
  PC_FRACTION (factor);
  PC_FRACTION (product);

  for (int pivot = 0; pivot < N_UNKNOWNS; pivot++)
    for (int row = 0; row < N_UNKNOWNS; row++)
      {
        mpq_div (factor, matrix[row][pivot], matrix[pivot][pivot]);
        for (int column = pivot; row != pivot && mpq_sgn (factor) != 0 && column <= N_UNKNOWNS;
             column++)
          {
            mpq_mul (product, factor, matrix[pivot][column]);
            mpq_sub (matrix[row][column], matrix[row][column], product);
          }
      }
}

static void
compare (const Game *game, const char *text)
{
  g_autofree char *capped =
    g_strdup_printf ("%.*smin(f(0), %d)", (int) strlen (text) - 4, text, N_VALUES);
  g_autoptr (PcResult) whole = calculate (text);
  g_autoptr (PcResult) exact = calculate (capped);
  mpq_t matrix[N_UNKNOWNS][N_UNKNOWNS + 1];
  PC_REAL (chance);

  for (int row = 0; row < N_UNKNOWNS; row++)
    for (int column = 0; column <= N_UNKNOWNS; column++)
      {
        mpq_init (matrix[row][column]);
        mpq_set_ui (matrix[row][column], row == column, 1);
      }
  write_equations (game, matrix);
  eliminate (matrix);
  for (int value = 0; value < N_VALUES; value++)
    {
      char fraction[1000];

      mpq_div (matrix[value][N_UNKNOWNS], matrix[value][N_UNKNOWNS], matrix[value][value]);
      gmp_snprintf (fraction, sizeof fraction, "%Qd", matrix[value][N_UNKNOWNS]);
      pc_distribution_get_chance (whole->distribution, (PcRange){ value, value }, chance);
      if (!exact->distribution->accuracy.has_counts
          || mpfr_zero_p (chance) != g_str_equal (fraction, "0"))
        g_error ("%s has no counts, or is wrong about %d", text, value);
      if (!mpfr_zero_p (chance))
        assert_close (chance, fraction);
      assert_text (get_fraction (exact, (PcRange){ value, value }), fraction);
    }
  for (int row = 0; row < N_UNKNOWNS; row++)
    for (int column = 0; column <= N_UNKNOWNS; column++)
      mpq_clear (matrix[row][column]);
}

static void
test_random_games (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (21);
  guint n_stuck = 0, n_games = g_test_thorough () ? 10000 : 300;

  for (guint i = 0; i < n_games; i++)
    {
      Game game = make_game (random);
      g_autofree char *text = write_game (&game);
      g_autoptr (GError) error = NULL;

      if (!can_stick (&game))
        {
          compare (&game, text);
          continue;
        }
      n_stuck++;
      g_assert_null (
        try_calculate (text, &pc_method_automatic, PC_WANT_COUNTS_IF_THEY_FIT, &error));
      g_assert_true (strstr (error->message, "for ever") != NULL
                     || strstr (error->message, "never ends") != NULL);
    }
  g_assert_cmpuint (n_stuck, >, 0);
  g_assert_cmpuint (n_stuck, <, n_games / 2);
}

static gint64
land_highest (gpointer data, const PcTerm *term)
{
  (*(guint *) data)++;
  return term->faces.to;
}

static void
test_deep (void)
{
  static const char *const games[] = { "f(n) = if(n=0, 0, d1+f(n-1))\nf(300000)",
                                       "f(n) = if(n=300000, n, f(n+d1))\nf(0)" };
  g_autoptr (PcJob) job = pc_job_new ();

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (PcResult) result = calculate (games[i]);
      guint n_dice = 0;
      gint64 value;

      assert_text (list_ways (result), "300000:1");
      g_assert_true (
        pc_throw (result->roll, &(PcHand){ land_highest, &n_dice, job }, &value, NULL));
      g_assert_cmpint (value, ==, 300000);
      g_assert_cmpuint (n_dice, ==, 300000);
    }
}

/* A body is played again after each call, but its dice land once. */
static void
test_record (void)
{
  g_autoptr (PcRoll) roll =
    pc_notation_parse ("f(n) = if(n=0, d4, {d2, f(n-1), d3}kh1)\nf(1)", NULL);
  g_autoptr (GArray) record = g_array_new (FALSE, FALSE, sizeof (PcThrownDie));
  g_autoptr (PcJob) job = pc_job_new ();
  g_autoptr (GString) dice = g_string_new (NULL);
  gint64 value;

  g_assert_true (
    pc_throw (roll, &(PcHand){ land_highest, &(guint){ 0 }, job, record }, &value, NULL));
  for (guint i = 0; i < record->len; i++)
    g_string_append_printf (dice, "%" G_GINT64_FORMAT "%s ",
                            g_array_index (record, PcThrownDie, i).face,
                            g_array_index (record, PcThrownDie, i).fate == PC_FATE_KEPT ? "" : "x");
  g_assert_cmpstr (dice->str, ==, "2x 4 3x ");
}

static void
test_enumeration_refuses_loops (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_calculate ("f(n) = if(n=3, 1, f(max(0, n+d{-1,1})))\nf(0)",
                                &pc_method_enumeration, PC_WANT_COUNTS, &error));
  assert_contains (error->message, "can come back to f(0)");
}

/* Each branch keeps its half, however much of it is thrown again. */
static void
test_enumeration_of_given (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PcResult) result = try_calculate ("if(d2=1, given(given(d6, >2), <6), 0)",
                                               &pc_method_enumeration, PC_WANT_COUNTS, NULL);

  assert_text (list_ways (result), "0:3 3:1 4:1 5:1");
  g_assert_null (try_calculate ("given(2*d6, 7)", &pc_method_enumeration, PC_WANT_COUNTS, &error));
  assert_contains (error->message, "never matches");
}

static void
test_growing (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_calculate ("f(side, n) = if(d6=6, f(1-side, n+1), n)\nf(0, 0)",
                                &pc_method_automatic, PC_WANT_COUNTS_IF_THEY_FIT, &error));
  assert_contains (error->message, "“n” keeps changing");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/games/random-ones-agree-with-their-equations", test_random_games);
  g_test_add_func ("/games/may-be-300000-calls-deep", test_deep);
  g_test_add_func ("/games/each-die-is-recorded-once", test_record);
  g_test_add_func ("/games/enumeration-refuses-a-loop", test_enumeration_refuses_loops);
  g_test_add_func ("/games/enumeration-of-given", test_enumeration_of_given);
  g_test_add_func ("/games/growing-states-stop-at-the-limit", test_growing);
  return run_tests ();
}
