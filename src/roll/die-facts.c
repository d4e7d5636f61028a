/* SPDX-License-Identifier: MIT */

#include "roll/die-facts.h"

#include <math.h>

/* The share of a die's weight on the faces that pass `test`, among those that pass `among`. */
static double
find_share (const PcTerm *term, gboolean (*test) (const PcTerm *, gint64),
            gboolean (*among) (const PcTerm *, gint64))
{
  g_autoptr (GArray) runs = pc_term_list_runs (term, term->explode_on);
  double passing = 0, failing = 0;

  for (guint i = 0; i < (term->custom != NULL ? term->custom->len : runs->len); i++)
    {
      PcRange run = g_array_index (runs, PcRange, term->custom != NULL ? 0 : i);
      PcFace face = term->custom != NULL ? pc_term_get_face (term, i)
                                         : (PcFace){ run.from, run.to - run.from + 1 };

      if (among == NULL || among (term, face.value))
        *(test (term, face.value) ? &passing : &failing) += (double) face.weight;
    }
  return passing / (passing + failing);
}

/* From what the faces that stop, and those that explode, add to a die. */
static PcBounds
bound_chains (const PcTerm *term, PcBounds stopping, PcBounds exploding)
{
  PcBounds bounds = stopping;

  if (exploding.low <= exploding.high && term->explode_once)
    bounds =
      pc_bounds_unite (stopping, pc_bounds_add (exploding, pc_bounds_unite (stopping, exploding)));
  else if (exploding.low <= exploding.high)
    bounds = (PcBounds){ exploding.low < 0 ? -INFINITY : stopping.low,
                         exploding.high > 0 ? INFINITY : stopping.high };
  return term->explode == PC_EXPLODE_INTO_DICE ? bounds : pc_bounds_clamp (bounds, term->clamp);
}

PcBounds
pc_term_get_bounds (const PcTerm *self)
{
  g_autoptr (GArray) runs = pc_term_list_runs (self, self->explode_on);
  PcBounds worth[2] = { PC_BOUNDS_NONE, PC_BOUNDS_NONE };

  for (guint i = 0; i < runs->len; i++)
    {
      PcRange run = g_array_index (runs, PcRange, i);
      gint64 first = pc_term_get_worth (self, run.from), last = pc_term_get_worth (self, run.to);
      PcBounds *bounds = &worth[pc_term_explodes (self, run.from)];

      if (pc_term_can_stay (self, run.from))
        *bounds = pc_bounds_unite (*bounds, (PcBounds){ MIN (first, last), MAX (first, last) });
    }
  return bound_chains (self, worth[FALSE], worth[TRUE]);
}

PcBounds
pc_term_count_kept (const PcTerm *self, PcBounds count)
{
  PcSpan fewest = pc_term_find_kept (self, (gsize) CLAMP (count.low, 0, G_MAXINT64));
  PcSpan most = pc_term_find_kept (self, (gsize) CLAMP (count.high, 0, G_MAXINT64));

  for (guint i = 0; i < self->keeps->len; i++)
    if (g_array_index (self->keeps, PcKeep, i).hole > 0)
      return (PcBounds){ 0, fmaxl (0, count.high) };
  return (PcBounds){ fewest.end - fewest.first,
                     isinf (count.high) && most.end - most.first > G_MAXINT32
                       ? INFINITY
                       : (long double) (most.end - most.first) };
}

PcBounds
pc_term_bound_dice (const PcTerm *self, PcBounds count, PcBounds die)
{
  return pc_bounds_multiply (pc_term_count_kept (self, count), pc_term_counts_whole_dice (self)
                                                                 ? (PcBounds){ -self->fails, 1 }
                                                                 : die);
}

static gboolean
has_equal_weights (const PcTerm *term)
{
  for (guint i = 0; term->custom != NULL && i < term->custom->len; i++)
    if (pc_term_get_face (term, i).weight != 1)
      return FALSE;
  return TRUE;
}

static PcFacts
find_exactly (const PcTerm *term, PcFacts face)
{
  gboolean modified = term->rerolls->len > 0 || term->explode != PC_EXPLODE_NEVER;
  double rerolled = modified ? find_share (term, pc_term_rerolls, NULL) : 0;
  double exploded = modified ? find_share (term, pc_term_explodes, pc_term_can_stay) : 0;

  face.bounds = pc_term_get_bounds (term);
  face.explodes = exploded > 0 && !term->explode_once;
  face.fair_bits = rerolled > 0 || exploded > 0 ? INFINITY : face.fair_bits;
  face.dice = (term->reroll_once ? 1 + rerolled : 1 / (1 - rerolled))
              * (term->explode_once ? 1 + exploded : 1 / (1 - exploded));
  return face;
}

/* Where it is not known which faces there are, or which are meant, any may do anything. */
static PcFacts
find_loosely (const PcTerm *term, PcFacts face)
{
  gboolean explodes = term->explode != PC_EXPLODE_NEVER;
  PcBounds worth = term->explode != PC_EXPLODE_INTO_DICE ? face.bounds
                   : term->counts                        ? (PcBounds){ -term->fails, 1 }
                                  : pc_bounds_clamp (face.bounds, term->clamp);

  face.bounds = bound_chains (term, worth, explodes ? worth : PC_BOUNDS_NONE);
  face.explodes |= explodes && !term->explode_once;
  if (explodes || term->rerolls->len > 0)
    {
      face.fair_bits = INFINITY;
      face.dice *= 2;
    }
  return face;
}

PcFacts
pc_die_facts_find (const PcRoll *roll)
{
  const PcTerm *term = roll->term;
  const PcRoll *choice = pc_roll_get_choice (roll);
  PcRange numbers = pc_term_find_numbers (term);
  PcFacts face = { { numbers.from, numbers.to }, .dice = 1 };

  if (choice != NULL)
    face = choice->facts;
  else if (term->faces_hole > 0)
    {
      face.bounds.high = fmaxl (1, pc_roll_get_hole (roll, term->faces_hole)->facts.bounds.high);
      face.path_bits = log2 ((double) face.bounds.high);
      face.fair_bits = INFINITY;
    }
  else
    {
      face.path_bits = log2 ((double) pc_term_count_faces (term));
      face.fair_bits = has_equal_weights (term) ? face.path_bits : INFINITY;
    }
  face.die = pc_bounds_clamp (face.bounds, term->clamp);
  face = roll->operands->len == 1 || roll->kind == PC_ROLL_CHOICE ? find_exactly (term, face)
                                                                  : find_loosely (term, face);
  if (term->explode != PC_EXPLODE_INTO_DICE)
    face.die = face.bounds;
  for (guint i = 0; term->marks != NULL && i < term->marks->len; i++)
    face.symbols =
      fmax (face.symbols,
            (double) pc_mark_count (&g_array_index (term->marks, PcMark, i), (PcSymbol){ NULL }));
  if (term->explode == PC_EXPLODE_INTO_SAME && face.symbols > 0)
    face.symbols *= term->explode_once ? 2 : INFINITY;
  face.path_bits *= (1 + term->reroll_once) * (1 + term->explode_once);
  /* A roll that is thrown again until it stays has no last way to go. */
  if (face.explodes || (choice != NULL && term->rerolls->len > 0 && !term->reroll_once))
    face.path_bits = INFINITY;
  return face;
}

gboolean
pc_roll_might_count (const PcRoll *dice, PcMatch match)
{
  return dice->kind == PC_ROLL_DICE && !dice->term->counts && dice->term->faces_hole == 0
         && pc_term_count_kept (dice->term, pc_roll_get_operand (dice, 0)->facts.bounds).high >= 2
         && pc_term_is_split_by (dice->term, match);
}

gboolean
pc_term_can_show (const PcTerm *self, gint64 value)
{
  g_autoptr (GArray) runs = pc_term_list_runs (self, self->explode_on);
  gint64 face = self->explode_on.number;

  /* Any number of explosions, and then a face that stops. */
  for (guint i = 0; i < runs->len; i++)
    {
      PcRange run = g_array_index (runs, PcRange, i);

      if (run.from != face && pc_term_can_stay (self, run.from) && value >= run.from
          && ((PcWide) value - run.from) % face <= (PcWide) run.to - run.from)
        return TRUE;
    }
  return FALSE;
}
