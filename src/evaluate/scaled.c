/* SPDX-License-Identifier: MIT */

#include "evaluate/scaled.h"

#include "evaluate/arithmetic/repeat.h"
#include "evaluate/evaluate.h"
#include "evaluate/simplify.h"
#include "roll/build.h"

/* A smaller roll is done term by term before this would pay. */
#define FEWEST_DICE 100
#define FEWEST_SUMS 1e5
/* For all its different dice together. */
#define SECONDS_FOR_DICE 0.02

typedef struct
{
  PcScaledSum *sum;
  PcPass pass;
  gboolean has_weights; /* Some die has equal weights that are not 1. */
} Search;

/* So many separate throws of a part, each multiplied by a factor. */
typedef struct
{
  gint64 times;
  gint64 factor;
} Copies;

typedef struct
{
  PcRange range;
  guint64 stride;
  double bits;
} Die;

static gboolean
add_offset (PcScaledSum *self, Copies copies, gint64 value)
{
  return !__builtin_mul_overflow (value, copies.factor, &value)
         && !__builtin_mul_overflow (value, copies.times, &value)
         && !__builtin_add_overflow (self->offset, value, &self->offset);
}

/* All dice that vary must do so in the same strides. */
static gboolean
add_dice (PcScaledSum *self, Copies copies, Die die)
{
  gint64 stride;

  self->bits += (double) copies.times * die.bits;
  self->n_sums += (double) copies.times * (pc_count_places (die.range, die.stride) - 1);
  if (!add_offset (self, copies, copies.factor > 0 ? die.range.from : die.range.to)
      || __builtin_mul_overflow (die.stride, ABS (copies.factor), &stride)
      || (self->stride != 0 && stride != self->stride) || self->trinomial.dice > 0)
    return FALSE;
  self->stride = stride;
  return TRUE;
}

static gboolean
add_standard_dice (PcScaledSum *self, Copies copies, Die die)
{
  gint64 faces = (gint64) pc_count_places (die.range, die.stride);
  PcRoll *dice;

  if (faces < 2 || !add_dice (self, copies, die))
    return FALSE;
  dice =
    pc_roll_new ((PcRoll){ PC_ROLL_DICE, pc_operands_new (pc_roll_new_number (copies.times), NULL),
                           .term = pc_term_new ((PcRange){ 0, faces - 1 }) });
  self->standard =
    self->standard == NULL
      ? dice
      : pc_roll_new ((PcRoll){ PC_ROLL_ADD, pc_operands_new (self->standard, dice) });
  return TRUE;
}

static gboolean
add_trinomial (PcScaledSum *self, Copies copies, const PcPart *die)
{
  guint length = die->rows->len;

  if (length > G_N_ELEMENTS (self->trinomial.weights)
      || length != pc_count_places (die->range, die->stride) || self->standard != NULL
      || !add_dice (self, copies, (Die){ die->range, die->stride, die->bits }))
    return FALSE;
  self->trinomial.dice = copies.times;
  for (guint i = 0; i < length; i++)
    {
      mpz_srcptr ways = pc_part_get (die, copies.factor > 0 ? i : length - 1 - i)->ways;

      self->trinomial.weights[i] = mpz_fits_ulong_p (ways) ? mpz_get_ui (ways) : G_MAXULONG;
    }
  return pc_trinomial_is_supported (&self->trinomial);
}

/* Any small roll is a die. */
static gboolean
gather_die (Search *search, const PcRoll *roll, Copies copies)
{
  g_autoptr (PcPart) die = NULL;

  if (roll->facts.explodes || roll->facts.dice >= FEWEST_DICE)
    return FALSE;
  die = pc_evaluate (&search->pass, roll, PC_BOUNDS_ALL, NULL);
  if (die == NULL)
    return FALSE;
  search->has_weights |= !pc_summand_measure (die).is_uniform;
  pc_weights_reduce (die->rows);
  mpz_set_ui (die->total, 0);
  pc_weights_add_up (die->rows, die->total);
  return pc_summand_measure (die).is_uniform
           ? add_standard_dice (search->sum, copies, (Die){ die->range, die->stride, die->bits })
           : add_trinomial (search->sum, copies, die);
}

static gboolean
gather_dice (Search *search, const PcRoll *roll, Copies copies)
{
  g_autoptr (PcRoll) one = pc_rewrite_operand (roll, 0, pc_roll_new_number (1));
  double faces = (double) pc_term_count_faces (roll->term);

  if (__builtin_mul_overflow (copies.times, pc_roll_get_operand (roll, 0)->number, &copies.times)
      || copies.times <= 0)
    return FALSE;
  if (roll->operands->len == 1 && pc_term_is_standard (roll->term))
    return add_standard_dice (search->sum, copies, (Die){ roll->term->faces, 1, log2 (faces) });
  return gather_die (search, one, copies);
}

static gboolean
gather (Search *search, const PcRoll *roll, Copies copies)
{
  const PcRoll *first = roll->operands->len > 0 ? pc_roll_get_operand (roll, 0) : roll;
  const PcRoll *last =
    roll->operands->len > 0 ? pc_roll_get_operand (roll, roll->operands->len - 1) : roll;
  const PcRoll *number = first->kind == PC_ROLL_NUMBER ? first : last;
  Copies negated = { copies.times, -copies.factor };

  /* What might overflow is left to the calculation that says so. */
  if (roll->n_holes > 0 || pc_bounds_abs (roll->facts.bounds).high > G_MAXINT64 / 4)
    return FALSE;
  if (roll->kind == PC_ROLL_NUMBER)
    return add_offset (search->sum, copies, roll->number);
  if (roll->kind == PC_ROLL_NEGATE)
    return gather (search, first, negated);
  if ((roll->kind == PC_ROLL_ADD || roll->kind == PC_ROLL_SUBTRACT) && roll->operands->len == 2)
    return gather (search, first, copies)
           && gather (search, last, roll->kind == PC_ROLL_ADD ? copies : negated);
  if (roll->kind == PC_ROLL_MULTIPLY && roll->operands->len == 2 && number->kind == PC_ROLL_NUMBER)
    return !__builtin_mul_overflow (copies.factor, number->number, &copies.factor)
           && copies.factor != 0 && copies.factor != G_MININT64
           && gather (search, number == first ? last : first, copies);
  if (roll->kind == PC_ROLL_REPEAT)
    return roll->number > 0 && !__builtin_mul_overflow (copies.times, roll->number, &copies.times)
           && gather (search, first, copies);
  if (roll->kind == PC_ROLL_DICE && first->kind == PC_ROLL_NUMBER && roll->term->keeps->len == 0)
    return gather_dice (search, roll, copies);
  return gather_die (search, roll, copies);
}

gboolean
pc_scaled_sum_find (PcScaledSum *self, const PcRoll *roll, PcJob *job)
{
  /* It reports no progress, since the roll may turn out to be of no such form. */
  g_auto (PcMeter) meter = pc_meter_start (&(PcJob){ job->cancellable }, "");
  Search search = { self, { &meter } };
  g_autoptr (PcRoll) simple = NULL;
  gboolean found;

  *self = (PcScaledSum){ .n_sums = 1 };
  if (roll->facts.is_labelled
      || (roll->facts.dice < FEWEST_DICE
          && roll->facts.bounds.high - roll->facts.bounds.low < FEWEST_SUMS))
    return FALSE;
  simple = pc_simplify (roll);
  pc_meter_allow (&meter, SECONDS_FOR_DICE);
  found = gather (&search, simple, (Copies){ 1, 1 }) && self->stride != 0;
  /* Counts that are not those of equally likely outcomes are in their lowest terms anyway. */
  self->has_same_counts = self->standard != NULL && !(search.has_weights && pc_roll_is_fair (roll));
  return found;
}

void
pc_scaled_sum_clear (PcScaledSum *self)
{
  g_clear_pointer (&self->standard, pc_roll_unref);
}
