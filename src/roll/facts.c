/* SPDX-License-Identifier: MIT */

#include "roll/facts.h"

#include "roll/die-facts.h"

#include <math.h>
#include <string.h>

/* The counts of larger hands are given in their lowest terms. */
#define MOST_CARDS_MEASURED 10000

static const PcFacts *
get_facts (const PcRoll *roll, guint index)
{
  return &pc_roll_get_operand (roll, index)->facts;
}

/* Adds what so many throws of a part take. */
static void
add_throws (PcFacts *self, PcFacts part, PcBounds times)
{
  /* An exploding count is seldom more than a few times what it starts from. */
  long double most =
    isinf (times.high) ? 20 * (pc_bounds_measure (times) + self->dice) : fmaxl (0, times.high);

  self->explodes |= part.explodes;
  self->path_bits += (double) pc_times (most, part.path_bits);
  self->fair_bits += times.low == times.high ? (double) pc_times (most, part.fair_bits) : INFINITY;
  self->dice += (double) pc_times (most, part.dice);
  self->steps += (double) pc_times (most, part.steps);
}

static void
add_throw (PcFacts *self, PcFacts part)
{
  add_throws (self, part, (PcBounds){ 1, 1 });
}

/* The bounds of the branches that a value within these can take. */
static PcBounds
bound_branches (const PcRoll *roll, PcBounds chooser)
{
  PcBounds all = PC_BOUNDS_NONE;

  for (guint i = 0; i < roll->matches->len; i++)
    {
      PcMatch match = g_array_index (roll->matches, PcMatch, i);
      PcBounds run = match.hole > 0 ? pc_roll_get_hole (roll, match.hole)->facts.bounds
                                    : pc_match_get_thresholds (match);
      PcBounds holds =
        pc_operation_bound ((PcOperation){ PC_ROLL_COMPARE, match.comparison }, chooser, run);

      if (match.symbol.key != NULL)
        holds = (PcBounds){ 0, 1 };
      if (holds.high > 0)
        all = pc_bounds_unite (all, get_facts (roll, i + 1)->bounds);
      if (holds.low > 0)
        return all;
    }
  return pc_bounds_unite (all, get_facts (roll, roll->matches->len + 1)->bounds);
}

/* Only one of the operands from `first` on is thrown, so the longest counts. */
static void
add_branches (PcFacts *self, const PcRoll *roll, guint first)
{
  PcFacts longest = *get_facts (roll, first);

  for (guint i = first + 1; i < pc_roll_count_operands (roll); i++)
    {
      const PcFacts *other = get_facts (roll, i);

      longest.bounds = pc_bounds_unite (longest.bounds, other->bounds);
      longest.explodes |= other->explodes;
      longest.path_bits = fmax (longest.path_bits, other->path_bits);
      longest.dice = fmax (longest.dice, other->dice);
      longest.steps = fmax (longest.steps, other->steps);
      if (!(fabs (longest.fair_bits - other->fair_bits) < 1e-9))
        longest.fair_bits = INFINITY;
    }
  self->bounds = first > 0 ? bound_branches (roll, get_facts (roll, 0)->bounds) : longest.bounds;
  add_throw (self, longest);
}

static void
add_repeats (PcFacts *self, const PcRoll *roll)
{
  PcFacts once = *get_facts (roll, 0);
  PcBounds times = pc_bounds_max (pc_roll_bound_number (roll), (PcBounds){ 0, 0 });

  if (roll->kind == PC_ROLL_EXPLODE)
    times = (PcBounds){ 1, times.high + 1 };
  if (roll->kind == PC_ROLL_UNTIL)
    {
      once.explodes |= once.bounds.low <= 0;
      times = (PcBounds){ MIN (1, times.low), ceill (times.high / fmaxl (1, once.bounds.low)) };
    }
  add_throws (self, once, times);
  self->bounds = roll->kind == PC_ROLL_UNTIL ? times : pc_bounds_multiply (times, once.bounds);
  if (roll->kind == PC_ROLL_UNTIL && once.bounds.low <= 0)
    self->bounds.high = self->path_bits = self->fair_bits = INFINITY;
}

static void
add_given (PcFacts *self, const PcRoll *roll)
{
  PcMatch match = pc_roll_get_match (roll);
  PcBounds all = get_facts (roll, 0)->bounds, passing = pc_match_get_thresholds (match);

  add_throw (self, *get_facts (roll, 0));
  self->path_bits++;
  self->fair_bits = INFINITY;
  passing.low =
    pc_match_holds (match, -G_MAXINT64) ? -INFINITY : passing.low + (match.comparison == PC_ABOVE);
  passing.high =
    pc_match_holds (match, G_MAXINT64) ? INFINITY : passing.high - (match.comparison == PC_BELOW);
  passing = pc_bounds_intersect (all, passing);
  self->bounds = match.hole == 0 && !match.is_label && match.comparison != PC_UNEQUAL
                     && passing.low <= passing.high
                   ? passing
                   : all;
}

static void
add_fold (PcFacts *self, const PcRoll *roll)
{
  long double times = pc_roll_get_match (roll).span + 1;

  add_throws (self, *get_facts (roll, 0), (PcBounds){ times, times });
  self->written_out *= (double) times;
  times = roll->kind == PC_ROLL_SUM_OVER ? times : 1;
  self->bounds = pc_bounds_multiply (get_facts (roll, 0)->bounds, (PcBounds){ times, times });
}

/* How long a game goes on only shows when it is played, so it counts as one turn of each rule. */
static void
add_game (PcFacts *self, const PcRoll *roll)
{
  self->bounds = PC_BOUNDS_NONE;
  for (guint i = 0; i < roll->operands->len; i++)
    {
      PcFacts part = *get_facts (roll, i);

      if (pc_roll_passes_on (roll, i))
        self->bounds = pc_bounds_unite (self->bounds, part.bounds);
      part.path_bits = roll->kind == PC_ROLL_RULE ? 0 : part.path_bits;
      add_throw (self, part);
    }
  self->fair_bits = INFINITY;
  self->dice = fmax (1, self->dice);
  self->has_game |= roll->kind == PC_ROLL_GAME;
  self->has_call = roll->kind == PC_ROLL_CALL || (self->has_call && roll->kind != PC_ROLL_RULES);
  if (roll->kind == PC_ROLL_CALL)
    {
      self->bounds = roll->facts.bounds;
      self->is_labelled = roll->facts.is_labelled;
    }
  else if (roll->kind == PC_ROLL_CASE)
    self->bounds = PC_BOUNDS_ALL;
}

/* Its dice, before any is kept or counted. Returns the bounds of their sum. */
static PcBounds
gather_dice (PcFacts *self, const PcRoll *roll)
{
  PcBounds sum = { 0, 0 };

  self->size = sum;
  self->die = PC_BOUNDS_NONE;
  for (guint i = 0; i < pc_roll_count_operands (roll); i++)
    {
      const PcFacts *part = get_facts (roll, i);

      self->size =
        pc_bounds_add (self->size, roll->kind == PC_ROLL_POOL ? part->size : (PcBounds){ 1, 1 });
      self->die =
        pc_bounds_unite (self->die, roll->kind == PC_ROLL_POOL ? part->die : part->bounds);
      self->symbols = fmax (self->symbols, roll->kind == PC_ROLL_POOL ? part->symbols : 0);
      sum = pc_bounds_add (sum, part->bounds);
      add_throw (self, *part);
    }
  return sum;
}

/* log₂ of the number of hands of so many cards, for each card. */
static double
measure_hands (const PcTerm *deck, double drawn)
{
  double cards = 0, bits = 0;

  for (guint i = 0; i < deck->custom->len; i++)
    cards += (double) pc_term_get_face (deck, i).weight;
  for (int i = 0; i < fmin (fmin (drawn, cards - drawn), MOST_CARDS_MEASURED); i++)
    bits += log2 ((cards - i) / (i + 1));
  return fmin (drawn, cards - drawn) <= MOST_CARDS_MEASURED ? bits / fmax (1, drawn) : INFINITY;
}

static void
add_pool (PcFacts *self, const PcRoll *roll)
{
  const PcTerm *term = roll->term;

  if (roll->kind == PC_ROLL_GROUP || roll->kind == PC_ROLL_POOL)
    {
      PcBounds sum = gather_dice (self, roll);

      self->bounds =
        pc_term_selects (term) ? pc_term_bound_dice (term, self->size, self->die) : sum;
    }
  else
    {
      PcFacts die = pc_die_facts_find (roll);

      self->size = get_facts (roll, 0)->bounds;
      if (roll->kind == PC_ROLL_DRAW)
        die.fair_bits = measure_hands (term, (double) self->size.high);
      self->die = die.die;
      self->symbols = die.symbols;
      self->bounds = pc_term_bound_dice (term, self->size, die.bounds);
      add_throw (self, *get_facts (roll, 0));
      add_throws (self, die, self->size);
    }
  self->size = pc_term_count_kept (term, self->size);
  if (term->explode == PC_EXPLODE_INTO_DICE)
    self->size.high = pc_times (self->size.high, term->explode_once ? 2 : INFINITY);
  self->is_pool = !term->counts;
}

static PcBounds
bound_reading (const PcRoll *roll)
{
  const PcFacts *pool = get_facts (roll, 0);
  PcBounds number = pc_bounds_abs (pc_roll_bound_number (roll));
  long double values;

  if (roll->kind == PC_ROLL_WHICH)
    return (PcBounds){ 1, roll->matches->len + 1 };
  if (roll->kind == PC_ROLL_BEATS)
    return (PcBounds){ 0, fmaxl (0, fminl (pool->size.high, get_facts (roll, 1)->size.high)) };
  if (pc_roll_matches_symbols (roll))
    return (PcBounds){ 0, pc_times (fmaxl (0, pool->size.high), fmax (1, pool->symbols)) };
  if (roll->kind == PC_ROLL_HIGHEST || roll->kind == PC_ROLL_LOWEST)
    return pc_bounds_multiply (pc_bounds_min (number, pool->size), pool->die);
  if (roll->kind == PC_ROLL_NTH)
    return number.low > 0 && number.high <= pool->size.low
             ? pool->die
             : pc_bounds_unite (pool->die, (PcBounds){ 0, 0 });
  if (roll->kind == PC_ROLL_COUNT || (roll->kind == PC_ROLL_ALIKE && number.high != 1))
    return (PcBounds){ 0, floorl (pool->size.high / fmaxl (1, number.low)) };
  /* One die is a pattern already, and more dice than values must have some alike. */
  values = fmaxl (1, pool->die.high - pool->die.low + 1);
  if (roll->kind == PC_ROLL_ALIKE)
    return (PcBounds){ number.low * ceill (fmaxl (0, pool->size.low) / fminl (values, G_MAXINT64)),
                       pool->size.high };
  if (roll->kind == PC_ROLL_STRAIGHT || roll->kind == PC_ROLL_DISTINCT)
    return (PcBounds){ CLAMP (pool->size.low, 0, 1), fminl (pool->size.high, values) };
  return (PcBounds){ 0, pool->size.high };
}

static void
add_operation (PcFacts *self, const PcRoll *roll)
{
  const PcOperator *operation = pc_roll_get_operator (roll);

  for (guint i = 0; i < pc_roll_count_operands (roll); i++)
    {
      PcBounds next = get_facts (roll, i)->bounds;

      self->bounds = pc_kind_is_reading (roll->kind) ? bound_reading (roll)
                     : operation->bound == NULL || (i == 0 && !pc_roll_is_unary (roll))
                       ? next
                       : operation->bound (i == 0 ? next : self->bounds, next, roll->comparison);
      add_throw (self, *get_facts (roll, i));
    }
}

static gsize
measure_text (const PcRoll *roll)
{
  gsize length = 1 + (roll->text != NULL ? strlen (roll->text) / 4 : 0);

  for (guint i = 0; roll->term != NULL && roll->term->custom != NULL && i < roll->term->custom->len;
       i++)
    length += !pc_term_get_face (roll->term, i).continues;
  return length + (roll->term != NULL ? roll->term->rerolls->len + roll->term->keeps->len : 0);
}

static gboolean
has_own_text (const PcRoll *roll)
{
  for (guint i = 0; roll->matches != NULL && i < roll->matches->len; i++)
    if (g_array_index (roll->matches, PcMatch, i).symbol.key != NULL)
      return TRUE;
  return roll->kind == PC_ROLL_LABEL
         || (roll->term != NULL
             && (roll->term->marks != NULL || pc_term_counts_symbols (roll->term)));
}

/* Those that follow from the same of its operands. */
static PcFacts
inherit (const PcRoll *roll)
{
  gboolean has_text = has_own_text (roll), is_fixed = roll->kind <= PC_ROLL_LABEL || !has_text;
  gboolean computes = roll->kind <= PC_ROLL_LABEL || roll->kind == PC_ROLL_LET
                      || roll->kind == PC_ROLL_BRANCH || pc_roll_get_operator (roll)->apply != NULL;
  gboolean gathers =
    roll->kind == PC_ROLL_GROUP || roll->kind == PC_ROLL_POOL || pc_kind_is_reading (roll->kind);
  PcFacts self = { { roll->number, roll->number },
                   .is_constant = is_fixed && (computes || gathers),
                   .is_formula = computes && !pc_roll_matches_symbols (roll),
                   .is_labelled = roll->kind == PC_ROLL_LABEL,
                   .has_text = has_text,
                   .length = measure_text (roll),
                   .steps = 1 };

  self.written_out = (double) self.length;
  for (guint i = 0; i < roll->operands->len; i++)
    {
      const PcFacts *part = get_facts (roll, i);

      self.is_constant &= part->is_constant;
      self.is_formula &= part->is_formula;
      self.is_labelled |=
        part->is_labelled && (i > 0 || (roll->kind != PC_ROLL_BRANCH && roll->kind != PC_ROLL_LET));
      self.has_text |= part->has_text;
      self.has_game |= part->has_game;
      self.has_call |= part->has_call;
      self.has_bound |= part->has_bound;
      self.length += part->length;
      self.written_out += part->written_out;
      if (i >= pc_roll_count_operands (roll))
        add_throw (&self, *part);
    }
  return self;
}

PcFacts
pc_facts_find (const PcRoll *roll)
{
  const PcFacts *held = &roll->facts;
  PcFacts self;

  if (roll->kind == PC_ROLL_BOUND)
    return (PcFacts){ held->bounds,
                      held->size,
                      held->die,
                      held->is_pool,
                      .is_formula = TRUE,
                      .is_labelled = held->is_labelled,
                      .has_text = held->has_text,
                      .has_bound = TRUE,
                      .length = 1,
                      .written_out = 1,
                      .symbols = held->symbols,
                      .steps = 1 };
  self = inherit (roll);
  if (roll->kind == PC_ROLL_BRANCH || roll->kind == PC_ROLL_CHOICE)
    {
      add_throw (&self,
                 roll->kind == PC_ROLL_BRANCH ? *get_facts (roll, 0) : pc_die_facts_find (roll));
      add_branches (&self, roll, roll->kind == PC_ROLL_BRANCH);
    }
  else
    (roll->term != NULL                                            ? add_pool
     : roll->kind >= PC_ROLL_GAME && roll->kind <= PC_ROLL_CASE    ? add_game
     : roll->kind >= PC_ROLL_REPEAT && roll->kind <= PC_ROLL_UNTIL ? add_repeats
     : roll->kind == PC_ROLL_GIVEN                                 ? add_given
     : pc_roll_get_operator (roll)->folds != 0                     ? add_fold
                                                                   : add_operation) (&self, roll);
  if (!self.is_pool)
    {
      self.size = (PcBounds){ 1, 1 };
      self.die = self.bounds;
      self.symbols = 0;
    }
  return self;
}
