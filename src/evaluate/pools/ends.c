/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/ends.h"

#include "roll/build.h"
#include "roll/die-facts.h"

/* A roll without end has a value in here, which no number in a roll comes near. */
#define FAR ((PcBounds){ 0x1p200L, 0x1p220L })
/* Halving 64 bits down to one value takes 128, and an end may need a few such descents. */
#define MOST_RANGES 500

typedef struct
{
  const PcUses *uses;
  const GPtrArray *answers;
  guint narrowed; /* The answer that is held within `range`. The others may be anything. */
  PcBounds range;
  long double sign; /* 1 while the highest value is sought, and −1 for the lowest… */
  long double best; /* …and the furthest that is known to occur, times that. */
  int ranges_left;
} Search;

static const PcPart *
get_answer (const Search *self, guint index)
{
  return self->answers->pdata[index];
}

static PcRoll *
narrow (const PcRoll *roll, gpointer data)
{
  const Search *self = data;
  guint index = (guint) (-1 - roll->number);
  PcBounds bounds;

  if (!roll->facts.has_bound)
    return pc_roll_ref (roll);
  if (roll->kind != PC_ROLL_BOUND || roll->number >= 0)
    return pc_rewrite_operands (roll, narrow, data);
  bounds = index == self->narrowed ? self->range : get_answer (self, index)->extent.bounds;
  return pc_roll_new (
    (PcRoll){ PC_ROLL_BOUND, .number = roll->number, .facts = { bounds, { 1, 1 }, bounds } });
}

static PcBounds
bound_body (Search *self, PcBounds range)
{
  g_autoptr (PcRoll) body = NULL;

  self->range = range;
  body = narrow (self->uses->body, self);
  return body->facts.bounds;
}

static long double
get_side (const Search *self, PcBounds bounds)
{
  return self->sign > 0 ? bounds.high : -bounds.low;
}

/* Returns (transfer none) the term of what is held if that is one die whose values are known
 * without their chances, or else NULL. */
static const PcTerm *
get_simple_die (const PcUses *uses)
{
  const PcRoll *held = pc_uses_get_held (uses, 0);
  const PcTerm *term = held->term;

  return ((const PcRoll *) uses->asked->pdata[0])->kind == PC_ROLL_BOUND
             && held->kind == PC_ROLL_DICE && held->operands->len == 1
             && pc_roll_get_operand (held, 0)->kind == PC_ROLL_NUMBER
             && pc_roll_get_operand (held, 0)->number == 1 && !pc_term_selects (term)
             && term->marks == NULL && pc_range_is_all (term->clamp)
             && term->explode_on.comparison == PC_EQUAL && term->explode_on.span == 0
             && term->explode_on.number > 0 && held->facts.explodes
           ? term
           : NULL;
}

/* Returns whether what the body makes of one answer is accounted for. */
static gboolean
settle_value (Search *self, gint64 value, PcBounds body)
{
  const GArray *rows = get_answer (self, 0)->rows;
  const PcTerm *die = get_simple_die (self->uses);
  guint row = pc_weights_find (rows, value);

  if ((row < rows->len && g_array_index (rows, PcWeight, row).value == value)
      || (die != NULL && !pc_term_can_show (die, value)))
    return TRUE;
  if (die == NULL || body.low < body.high || fabsl (body.low) > G_MAXINT64)
    return FALSE;
  self->best = get_side (self, body);
  return TRUE;
}

/* Returns whether no answer in the range can lead further than the best, which it may move. */
static gboolean
settle (Search *self, PcRange range, PcBounds body)
{
  gint64 middle = (gint64) (((PcWide) range.from + range.to) >> 1);
  PcRange halves[] = { { range.from, middle }, { middle + (middle < range.to), range.to } };
  PcBounds bodies[2];
  gboolean upper_first;

  if (get_side (self, body) <= self->best)
    return TRUE;
  if (range.from == range.to)
    return settle_value (self, range.from, body);
  if ((self->ranges_left -= 2) < 0)
    return FALSE;
  for (guint i = 0; i < 2; i++)
    bodies[i] = bound_body (self, (PcBounds){ halves[i].from, halves[i].to });
  upper_first = get_side (self, bodies[1]) >= get_side (self, bodies[0]);
  return settle (self, halves[upper_first], bodies[upper_first])
         && settle (self, halves[!upper_first], bodies[!upper_first]);
}

/* If an answer that is far out takes the body past all numbers, that has no end either. If it takes
 * the body to one number, that occurs. */
static PcBounds
find_open_sides (Search *self)
{
  PcBounds open = PC_BOUNDS_NONE;

  for (self->narrowed = 0; self->narrowed < self->answers->len; self->narrowed++)
    for (gboolean above = FALSE; above <= TRUE; above++)
      {
        PcBounds reached = get_answer (self, self->narrowed)->extent.reached, body;

        if (isfinite (above ? reached.high : reached.low))
          continue;
        body = bound_body (self, above ? FAR : pc_bounds_negate (FAR));
        open.high = body.low >= G_MAXINT64 ? INFINITY : open.high;
        open.low = body.high <= -G_MAXINT64 ? -INFINITY : open.low;
        if (body.low == body.high && fabsl (body.low) <= G_MAXINT64)
          open = pc_bounds_unite (open, body);
      }
  return open;
}

PcExtent
pc_ends_find (const PcUses *uses, const GPtrArray *answers, PcExtent found)
{
  Search self = { uses, answers };
  PcExtent extent = { pc_bounds_unite (found.reached, find_open_sides (&self)) };
  PcBounds all = get_answer (&self, 0)->extent.bounds;

  self.narrowed = 0;
  extent.bounds = bound_body (&self, all);
  for (gboolean above = FALSE; above <= TRUE && answers->len == 1; above++)
    {
      gboolean is_settled;

      self.sign = above ? 1 : -1;
      self.best = get_side (&self, extent.reached);
      self.ranges_left = MOST_RANGES;
      is_settled = settle (&self, pc_bounds_to_range (all), extent.bounds);
      *(above ? &extent.reached.high : &extent.reached.low) = self.sign * self.best;
      if (is_settled)
        *(above ? &extent.bounds.high : &extent.bounds.low) =
          self.sign * fmaxl (self.best, get_side (&self, found.bounds));
    }
  return extent;
}
