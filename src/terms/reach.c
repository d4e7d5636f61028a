/* SPDX-License-Identifier: MIT */

#include "terms/reach.h"

#include "roll/die-facts.h"
#include "terms/rounding.h"

/* A throw is "cut" if it stops a die short. The search follows the bounds of the cut throws, which
 * hold both their true values and those that they are given, up the tree. A step that gives the
 * same result anywhere within them has made up for the cut. */

#define LONGEST_REACH (G_MAXINT64 / 2)
/* Four times what a pip costs the die that is slowest to get far, d2!cs2. */
#define BITS_A_PIP 4

typedef struct
{
  gint64 reach;
  gboolean spoiled; /* A die cannot be cut, or a cut might hide a mistake in the roll. */
} Search;

static PcBounds bound_cut (Search *search, const PcRoll *roll);

static gboolean
is_none (PcBounds bounds)
{
  return bounds.low > bounds.high;
}

static gboolean
are_apart (PcBounds a, PcBounds b)
{
  return a.low > b.high || a.high < b.low;
}

static PcBounds
unless_constant (PcBounds bounds)
{
  return bounds.low < bounds.high ? bounds : PC_BOUNDS_NONE;
}

/* Whether every explosion makes the die's value larger. */
static gboolean
only_rises (const PcTerm *term)
{
  g_autoptr (GArray) runs = pc_term_list_runs (term, term->explode_on);

  for (guint i = 0; i < runs->len; i++)
    {
      gint64 face = g_array_index (runs, PcRange, i).from;

      if (pc_term_explodes (term, face) && pc_term_can_stay (term, face)
          && pc_term_get_worth (term, face) <= 0)
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_own_reach (const PcTerm *term)
{
  return pc_term_counts_whole_dice (term)
         || (term->explode == PC_EXPLODE_INTO_SAME && term->clamp.to < G_MAXINT64);
}

static PcBounds
bound_cut_dice (Search *search, const PcRoll *roll)
{
  PcBounds count = bound_cut (search, pc_roll_get_operand (roll, 0)), cut = PC_BOUNDS_NONE;
  PcBounds all = roll->facts.bounds;

  if (!is_none (count))
    {
      search->spoiled |= count.low < 0 && count.high >= 0;
      cut = pc_term_bound_dice (roll->term, count, pc_term_get_bounds (roll->term));
    }
  if (!pc_term_can_explode (roll->term))
    return cut;
  search->spoiled |= !only_rises (roll->term);
  if (has_own_reach (roll->term) || isfinite (all.high))
    return cut;
  search->spoiled |=
    roll->term->explode == PC_EXPLODE_INTO_SAME && roll->term->clamp.from > G_MININT64;
  return pc_bounds_unite (cut, (PcBounds){ all.low + search->reach, all.high });
}

static PcBounds
bound_cut_branches (Search *search, const PcRoll *roll)
{
  PcBounds chooser = bound_cut (search, pc_roll_get_operand (roll, 0));
  PcBounds cut = is_none (chooser) || are_apart (chooser, pc_reach_find_thresholds (roll))
                   ? PC_BOUNDS_NONE
                   : roll->facts.bounds;

  for (guint i = 1; i < roll->operands->len; i++)
    cut = pc_bounds_unite (cut, bound_cut (search, pc_roll_get_operand (roll, i)));
  return cut;
}

/* For the throws in which one operand is `cut`, and the `other` is anything. */
static PcBounds
bound_one_side (const PcRoll *roll, PcBounds cut, PcBounds other, gboolean cut_is_left)
{
  const PcOperator *operation = pc_roll_get_operator (roll);
  PcBounds result;

  if (is_none (cut))
    return cut;
  result =
    operation->bound (cut_is_left ? cut : other, cut_is_left ? other : cut, roll->comparison);
  /* A maximum or a minimum that never takes the cut side. */
  if (operation->takes_list && are_apart (result, cut))
    return PC_BOUNDS_NONE;
  return unless_constant (result);
}

static PcBounds
bound_cut_operation (Search *search, const PcRoll *roll)
{
  const PcOperator *operation = pc_roll_get_operator (roll);
  PcBounds all = pc_roll_get_operand (roll, 0)->facts.bounds;
  PcBounds cut = bound_cut (search, pc_roll_get_operand (roll, 0));

  if (pc_roll_is_unary (roll))
    return bound_one_side (roll, cut, all, TRUE);
  for (guint i = 1; i < roll->operands->len; i++)
    {
      PcBounds next_all = pc_roll_get_operand (roll, i)->facts.bounds;
      PcBounds next_cut = bound_cut (search, pc_roll_get_operand (roll, i));

      search->spoiled |= operation->divides && !are_apart (next_cut, (PcBounds){ 0, 0 });
      search->spoiled |= roll->kind == PC_ROLL_POWER && next_cut.low < 0 && next_cut.high >= 0;
      cut = pc_bounds_unite (bound_one_side (roll, cut, next_all, TRUE),
                             bound_one_side (roll, next_cut, all, FALSE));
      all = operation->bound (all, next_all, roll->comparison);
    }
  return cut;
}

static PcBounds
bound_cut_repeats (Search *search, const PcRoll *roll)
{
  const PcRoll *once = pc_roll_get_operand (roll, 0);
  PcBounds cut = bound_cut (search, once), others = { roll->number - 1, roll->number - 1 };

  return is_none (cut) || roll->number == 0
           ? PC_BOUNDS_NONE
           : pc_bounds_add (cut, pc_bounds_multiply (others, once->facts.bounds));
}

/* A throw that is cut must reach the total by itself. */
static PcBounds
bound_cut_until (Search *search, const PcRoll *roll)
{
  const PcRoll *once = pc_roll_get_operand (roll, 0);

  search->spoiled |= once->facts.bounds.low <= 0 || bound_cut (search, once).low < roll->number;
  return PC_BOUNDS_NONE;
}

static PcBounds
bound_cut_anything (Search *search, const PcRoll *roll)
{
  search->spoiled = TRUE;
  return PC_BOUNDS_NONE;
}

static PcBounds
bound_cut (Search *search, const PcRoll *roll)
{
  if (!roll->facts.explodes)
    return PC_BOUNDS_NONE;
  return unless_constant (
    (roll->n_holes > 0 || pc_roll_get_choice (roll) != NULL ? bound_cut_anything
     : roll->kind == PC_ROLL_DICE                           ? bound_cut_dice
     : roll->kind == PC_ROLL_BRANCH                         ? bound_cut_branches
     : roll->kind == PC_ROLL_REPEAT                         ? bound_cut_repeats
     : roll->kind == PC_ROLL_UNTIL                          ? bound_cut_until
     : pc_roll_get_operator (roll)->bound != NULL           ? bound_cut_operation
                                                            : bound_cut_anything) (search, roll));
}

static gboolean
is_exact (const PcRoll *roll, gint64 reach)
{
  Search search = { reach };

  return is_none (bound_cut (&search, roll)) && !search.spoiled;
}

gint64
pc_reach_find (const PcRoll *roll)
{
  gint64 low = 1, high = 1;

  if (!is_exact (roll, LONGEST_REACH))
    return 0;
  for (; !is_exact (roll, high); high = MIN (2 * high, LONGEST_REACH))
    low = high + 1;
  while (low < high)
    {
      gint64 middle = low + (high - low) / 2;

      if (is_exact (roll, middle))
        high = middle;
      else
        low = middle + 1;
    }
  return high;
}

static PcBounds
bound_match (PcMatch match)
{
  return (PcBounds){ match.number, (long double) match.number + match.span };
}

static PcBounds
bound_counting (const PcTerm *term)
{
  return pc_bounds_unite (bound_match (term->count_on),
                          bound_match (term->fails ? term->fail_on : term->count_on));
}

gint64
pc_reach_for_die (const PcTerm *term, gint64 lowest, gint64 reach)
{
  long double threshold = term->counts ? bound_counting (term).high : term->clamp.to;

  return has_own_reach (term) ? (gint64) CLAMP (1 + threshold - lowest, 1, LONGEST_REACH) : reach;
}

PcBounds
pc_reach_find_thresholds (const PcRoll *roll)
{
  PcBounds thresholds =
    roll->term != NULL && roll->term->counts ? bound_counting (roll->term) : PC_BOUNDS_NONE;

  for (guint i = 0; roll->matches != NULL && i < roll->matches->len; i++)
    thresholds =
      pc_bounds_unite (thresholds, bound_match (g_array_index (roll->matches, PcMatch, i)));
  return thresholds;
}

static double
count_bits_to_outrun (const PcRoll *roll)
{
  PcBounds thresholds = pc_reach_find_thresholds (roll);
  double bits = BITS_A_PIP * (double) pc_bounds_measure (thresholds);

  if (!roll->facts.explodes && !roll->facts.has_bound)
    return roll->facts.path_bits + BITS_A_PIP * (double) pc_bounds_abs (roll->facts.bounds).high;
  for (guint i = 0; i < roll->operands->len; i++)
    bits += count_bits_to_outrun (pc_roll_get_operand (roll, i));
  return bits;
}

gsize
pc_reach_find_precision (const PcRoll *roll)
{
  return pc_rounding_find_precision (2 * PC_FIRST_PRECISION + count_bits_to_outrun (roll));
}
