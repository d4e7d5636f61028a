/* SPDX-License-Identifier: MIT */

#include "roll/operator.h"

#include "base/error.h"
#include "roll/readings.h"

#include <glib/gi18n.h>

/* Defines what an operator makes of two values, and of their bounds. */
#define DEFINE(name, value, bounds)                                                                \
  static PcWide apply_##name (PcWide a, PcWide b, PcComparison comparison) { return value; }       \
  static PcBounds bound_##name (PcBounds a, PcBounds b, PcComparison comparison) { return bounds; }

/* A comparison depends only on the sign of the difference. */
static PcBounds
compare_bounds (PcBounds difference, PcComparison comparison)
{
  PcBounds truth = PC_BOUNDS_NONE;

  for (int sign = (int) CLAMP (difference.low, -1, 1); sign <= CLAMP (difference.high, -1, 1);
       sign++)
    {
      gboolean holds = pc_compare (sign, comparison, 0);

      truth = pc_bounds_unite (truth, (PcBounds){ holds, holds });
    }
  return truth;
}

static PcBounds
bound_truth (PcBounds a)
{
  return compare_bounds (a, PC_UNEQUAL);
}

static PcWide
divide_down (PcWide a, PcWide b)
{
  return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static PcBounds
divide_bounds_up (PcBounds a, PcBounds b)
{
  return pc_bounds_negate (pc_bounds_divide (pc_bounds_negate (a), b));
}

DEFINE (negate, -a, pc_bounds_negate (a))
DEFINE (abs, ABS (a), pc_bounds_abs (a))
DEFINE (add, a + b, pc_bounds_add (a, b))
DEFINE (subtract, a - b, pc_bounds_subtract (a, b))
DEFINE (multiply, (a * b), pc_bounds_multiply (a, b))
DEFINE (divide, divide_down (a, b), pc_bounds_divide (a, b))
DEFINE (divide_up, -divide_down (-a, b), divide_bounds_up (a, b))
DEFINE (divide_nearest, divide_down (2 * a + b, 2 * b),
        pc_bounds_unite (pc_bounds_divide (a, b), divide_bounds_up (a, b)))
DEFINE (modulo, (a - b * divide_down (a, b)), pc_bounds_modulo (a, b))
DEFINE (power, (PcWide) fminl (1e25L, fmaxl (-1e25L, pc_power ((gint64) a, (gint64) b))),
        pc_bounds_power (a, b))
DEFINE (negation, a == 0, compare_bounds (a, PC_EQUAL))
DEFINE (both, a != 0 && b != 0, pc_bounds_min (bound_truth (a), bound_truth (b)))
DEFINE (either, a != 0 || b != 0, pc_bounds_max (bound_truth (a), bound_truth (b)))
DEFINE (compare, pc_compare (a, comparison, b),
        compare_bounds (pc_bounds_subtract (a, b), comparison))
DEFINE (max, MAX (a, b), pc_bounds_max (a, b))
DEFINE (min, MIN (a, b), pc_bounds_min (a, b))

const PcOperator pc_operators[PC_N_ROLL_KINDS] = {
  [PC_ROLL_NUMBER] = { NULL, .level = PC_LEVEL_ATOM },
  [PC_ROLL_LABEL] = { NULL, .level = PC_LEVEL_ATOM },
  [PC_ROLL_BOUND] = { NULL, .level = PC_LEVEL_ATOM },
  [PC_ROLL_LET] = { NULL, .level = PC_LEVEL_LET },
  [PC_ROLL_BRANCH] = { "on", .level = PC_LEVEL_ATOM, .arguments = "r" },
  [PC_ROLL_CHOICE] = { NULL, .level = PC_LEVEL_ATOM },
  [PC_ROLL_GAME] = { NULL, .level = PC_LEVEL_ATOM },
  [PC_ROLL_RULES] = { NULL, .level = PC_LEVEL_ATOM },
  [PC_ROLL_RULE] = { NULL, .level = PC_LEVEL_ATOM },
  [PC_ROLL_CALL] = { NULL, .level = PC_LEVEL_ATOM },
  [PC_ROLL_CASE] = { NULL, .level = PC_LEVEL_ATOM },
  [PC_ROLL_DICE] = { NULL, .level = PC_LEVEL_ATOM },
  [PC_ROLL_GROUP] = { NULL, N_ ("the totals of %s"), .level = PC_LEVEL_ATOM, .arguments = "r",
                      .takes_list = TRUE },
  [PC_ROLL_POOL] = { "pool", N_ ("the dice of %s"), .level = PC_LEVEL_ATOM, .arguments = "r",
                     .takes_list = TRUE },
  [PC_ROLL_DRAW] = { "draw", N_ ("%s drawn from a deck of %s"), .level = PC_LEVEL_ATOM,
                     .arguments = "rd" },
  /* Translators: a pool, and a condition such as "at least 6". */
  [PC_ROLL_COUNT] = { "count", N_ ("how many of %s are %s"), .level = PC_LEVEL_ATOM,
                      .arguments = "rm", .read = pc_read_count },
  /* Translators: here and below, a pool and a number. */
  [PC_ROLL_HIGHEST] = { "highest", N_ ("the highest %2$s of %1$s"), .level = PC_LEVEL_ATOM,
                        .arguments = "rk", .read = pc_read_highest },
  [PC_ROLL_LOWEST] = { "lowest", N_ ("the lowest %2$s of %1$s"), .level = PC_LEVEL_ATOM,
                       .arguments = "rk", .read = pc_read_lowest },
  [PC_ROLL_NTH] = { "nth", N_ ("die %2$s from the top of %1$s"), .level = PC_LEVEL_ATOM,
                    .arguments = "rn", .read = pc_read_nth },
  [PC_ROLL_ALIKE] = { "alike", N_ ("the size of set %2$s of equal dice in %1$s, largest first"),
                      .level = PC_LEVEL_ATOM, .arguments = "rk", .read = pc_read_alike },
  [PC_ROLL_STRAIGHT] = { "straight", N_ ("the length of the longest straight in %s"),
                         .level = PC_LEVEL_ATOM, .arguments = "r", .read = pc_read_straight },
  [PC_ROLL_DISTINCT] = { "distinct", N_ ("the number of different values in %s"),
                         .level = PC_LEVEL_ATOM, .arguments = "r", .read = pc_read_distinct },
  [PC_ROLL_WHICH] = { NULL, .level = PC_LEVEL_ATOM },
  [PC_ROLL_BEATS] = { "beats",
                      N_ (
                        "how many of %s beat their partner among %s, paired from the highest down"),
                      .level = PC_LEVEL_ATOM, .arguments = "ro" },
  [PC_ROLL_REPEAT] = { "repeat", N_ ("the sum of %s separate throws of %s"), .level = PC_LEVEL_ATOM,
                       .arguments = "nr" },
  [PC_ROLL_EXPLODE] = { "explode",
                        N_ ("%s, thrown again and added while it is %s, at most %s more times"),
                        .level = PC_LEVEL_ATOM, .arguments = "rmn" },
  [PC_ROLL_UNTIL] = { "until", N_ ("the number of throws of %2$s until their total reaches %1$s"),
                      .level = PC_LEVEL_ATOM, .arguments = "nr" },
  /* Translators: a roll, and a condition such as "at least 6". */
  [PC_ROLL_GIVEN] = { "given", N_ ("%s, thrown again until it is %s"), .level = PC_LEVEL_ATOM,
                      .arguments = "rm" },
  /* Translators: here and below, a word, a range such as "1 to 6", and a roll. */
  [PC_ROLL_SUM_OVER] = { "sum", N_ ("for each %s from %s, the sum of %s"), .level = PC_LEVEL_ATOM,
                         .arguments = "f", .folds = PC_ROLL_ADD },
  [PC_ROLL_MAX_OVER] = { "max", N_ ("for each %s from %s, the highest of %s"),
                         .level = PC_LEVEL_ATOM, .arguments = "f", .folds = PC_ROLL_MAX },
  [PC_ROLL_MIN_OVER] = { "min", N_ ("for each %s from %s, the lowest of %s"),
                         .level = PC_LEVEL_ATOM, .arguments = "f", .folds = PC_ROLL_MIN },
  [PC_ROLL_NEGATE] = { "-", N_ ("the negative of %s"), apply_negate, bound_negate,
                       .level = PC_LEVEL_UNARY },
  [PC_ROLL_ABS] = { "abs", N_ ("the absolute value of %s"), apply_abs, bound_abs,
                    .level = PC_LEVEL_ATOM, .arguments = "r" },
  [PC_ROLL_ADD] = { "+", N_ ("%s plus %s"), apply_add, bound_add, .level = PC_LEVEL_SUM },
  [PC_ROLL_SUBTRACT] = { "-", N_ ("%s minus %s"), apply_subtract, bound_subtract,
                         .level = PC_LEVEL_SUM },
  [PC_ROLL_MULTIPLY] = { "*", N_ ("%s times %s"), apply_multiply, bound_multiply,
                         .level = PC_LEVEL_PRODUCT },
  [PC_ROLL_DIVIDE] = { "/", N_ ("%s divided by %s, rounded down"), apply_divide, bound_divide,
                       .level = PC_LEVEL_PRODUCT, .divides = TRUE },
  [PC_ROLL_DIVIDE_UP] = { "ceil", N_ ("%s divided by %s, rounded up"), apply_divide_up,
                          bound_divide_up, .level = PC_LEVEL_ATOM, .arguments = "q",
                          .divides = TRUE },
  [PC_ROLL_DIVIDE_NEAREST] = { "round", N_ ("%s divided by %s, rounded to the nearest"),
                               apply_divide_nearest, bound_divide_nearest, .level = PC_LEVEL_ATOM,
                               .arguments = "q", .divides = TRUE },
  [PC_ROLL_MODULO] = { "mod", N_ ("the remainder of %s divided by %s"), apply_modulo, bound_modulo,
                       .level = PC_LEVEL_PRODUCT, .divides = TRUE },
  [PC_ROLL_POWER] = { "^", N_ ("%s to the power of %s"), apply_power, bound_power,
                      .level = PC_LEVEL_POWER },
  [PC_ROLL_NOT] = { "not", N_ ("it is not so that %s"), apply_negation, bound_negation,
                    .level = PC_LEVEL_NOT },
  [PC_ROLL_AND] = { "and", N_ ("%s and %s"), apply_both, bound_both, .level = PC_LEVEL_AND },
  [PC_ROLL_OR] = { "or", N_ ("%s or %s"), apply_either, bound_either, .level = PC_LEVEL_OR },
  /* Translators: a roll, and a condition such as "at least 15". */
  [PC_ROLL_COMPARE] = { NULL, N_ ("%s is %s"), apply_compare, bound_compare, .level = PC_LEVEL_TEST,
                        .goes_by_order = TRUE },
  [PC_ROLL_MAX] = { "max", N_ ("the highest of %s"), apply_max, bound_max, .level = PC_LEVEL_ATOM,
                    .arguments = "r", .takes_list = TRUE, .goes_by_order = TRUE },
  [PC_ROLL_MIN] = { "min", N_ ("the lowest of %s"), apply_min, bound_min, .level = PC_LEVEL_ATOM,
                    .arguments = "r", .takes_list = TRUE, .goes_by_order = TRUE },
};

gboolean
pc_operators_have_function (const char *key)
{
  for (PcRollKind kind = 0; kind < PC_N_ROLL_KINDS; kind++)
    if (g_strcmp0 (pc_operators[kind].spelling, key) == 0)
      return TRUE;
  return g_str_equal (key, "if") || g_str_equal (key, "floor");
}

gboolean
pc_check_overflow (PcWide result, GError **error)
{
  if (ABS (result) <= G_MAXINT64)
    return TRUE;
  g_set_error_literal (error, PC_ERROR, PC_ERROR_OVERFLOW,
                       _ ("The result could be too large a number: it must fit in 64 bits."));
  return FALSE;
}

gboolean
pc_operation_apply (PcOperation self, gint64 left, gint64 right, gint64 *result, GError **error)
{
  const PcOperator *row = &pc_operators[self.kind];
  PcWide wide;

  if ((row->divides && right == 0) || (self.kind == PC_ROLL_POWER && right < 0))
    {
      g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID,
                           row->divides ? _ ("The divisor can be 0.")
                                        : _ ("The exponent can be negative."));
      return FALSE;
    }
  wide = row->apply != NULL ? row->apply (left, right, self.comparison) : (PcWide) left + right;
  *result = (gint64) wide;
  return pc_check_overflow (wide, error);
}
