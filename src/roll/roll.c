/* SPDX-License-Identifier: MIT */

#include "roll/roll.h"

#include "base/limits.h"
#include "base/numbers.h"

GPtrArray *
pc_operands_new (PcRoll *first, PcRoll *second)
{
  GPtrArray *operands = g_ptr_array_new_with_free_func ((GDestroyNotify) pc_roll_unref);

  if (first != NULL)
    g_ptr_array_add (operands, first);
  if (second != NULL)
    g_ptr_array_add (operands, second);
  return operands;
}

static GRefString *
share (GRefString *text)
{
  return text != NULL ? g_ref_string_acquire (text) : NULL;
}

PcRoll
pc_roll_copy_fields (const PcRoll *self)
{
  PcRoll fields = *self;

  fields.operands = pc_operands_new (NULL, NULL);
  for (guint i = 0; i < self->operands->len; i++)
    g_ptr_array_add (fields.operands, pc_roll_ref (pc_roll_get_operand (self, i)));
  fields.term = self->term != NULL ? pc_term_ref (self->term) : NULL;
  fields.matches = self->matches != NULL ? g_array_ref (self->matches) : NULL;
  fields.text = share (self->text);
  fields.word = share (self->word);
  fields.definition = share (self->definition);
  return fields;
}

void
pc_roll_clear (PcRoll *fields)
{
  g_clear_pointer (&fields->operands, g_ptr_array_unref);
  g_clear_pointer (&fields->term, pc_term_unref);
  g_clear_pointer (&fields->text, g_ref_string_release);
  g_clear_pointer (&fields->word, g_ref_string_release);
  g_clear_pointer (&fields->definition, g_ref_string_release);
  g_clear_pointer (&fields->matches, g_array_unref);
}

PcRoll *
pc_roll_ref (const PcRoll *self)
{
  return g_atomic_rc_box_acquire ((PcRoll *) self);
}

void
pc_roll_unref (PcRoll *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) pc_roll_clear);
}

gboolean
pc_roll_matches_symbols (const PcRoll *self)
{
  for (guint i = 0; self->matches != NULL && i < self->matches->len; i++)
    if (pc_match_is_symbol (g_array_index (self->matches, PcMatch, i)))
      return TRUE;
  return FALSE;
}

gboolean
pc_roll_throws_once (const PcRoll *self, guint index)
{
  if (index >= pc_roll_count_operands (self))
    return TRUE;
  if (self->kind == PC_ROLL_BRANCH || self->kind == PC_ROLL_DICE)
    return index == 0;
  if (self->kind == PC_ROLL_GAME)
    return index + 1 < self->operands->len;
  return self->kind != PC_ROLL_CASE
         && (self->kind < PC_ROLL_REPEAT || self->kind > PC_ROLL_MIN_OVER);
}

gboolean
pc_roll_passes_on (const PcRoll *self, guint index)
{
  if (self->kind == PC_ROLL_LET || self->kind == PC_ROLL_GAME || self->kind == PC_ROLL_RULE)
    return index + 1 == self->operands->len;
  return index < pc_roll_count_operands (self)
         && (self->kind == PC_ROLL_BRANCH
               ? index > 0
               : self->kind == PC_ROLL_RULES || self->kind == PC_ROLL_GIVEN);
}

/* Whether a branch of a game ends in a test. */
static gboolean
has_test (const PcRoll *self)
{
  for (guint i = 0; i < self->operands->len; i++)
    if (pc_roll_passes_on (self, i) && has_test (pc_roll_get_operand (self, i)))
      return TRUE;
  return self->kind != PC_ROLL_LET && pc_roll_get_operator (self)->level <= PC_LEVEL_TEST;
}

gboolean
pc_roll_is_test (const PcRoll *self)
{
  while (self->kind == PC_ROLL_LET)
    self = pc_roll_get_operand (self, 1);
  if (self->kind == PC_ROLL_GAME)
    return self->facts.bounds.low >= 0 && self->facts.bounds.high <= 1 && has_test (self);
  return pc_roll_get_operator (self)->level <= PC_LEVEL_TEST;
}

static gboolean
is_standard_dice (const PcRoll *self)
{
  return self->kind == PC_ROLL_DICE && self->operands->len == 1
         && pc_roll_get_operand (self, 0)->kind == PC_ROLL_NUMBER
         && pc_term_is_standard (self->term);
}

gboolean
pc_roll_is_plain (const PcRoll *self)
{
  return is_standard_dice (self) && self->term->faces.from == 1;
}

PcDice
pc_roll_get_dice (const PcRoll *self)
{
  return (PcDice){ pc_roll_get_operand (self, 0)->number, pc_term_count_faces (self->term) };
}

/* Gathers the dice of `times` copies of the roll, which are subtracted if it is negative. */
static gboolean
gather (const PcRoll *self, gint64 times, GArray *groups, gint64 *lowest)
{
  PcWide sum = *lowest;
  PcDice dice;

  if (self->kind == PC_ROLL_ADD || self->kind == PC_ROLL_SUBTRACT)
    return gather (pc_roll_get_operand (self, 0), times, groups, lowest)
           && gather (pc_roll_get_operand (self, 1), self->kind == PC_ROLL_ADD ? times : -times,
                      groups, lowest);
  if (self->kind == PC_ROLL_NEGATE)
    return gather (pc_roll_get_operand (self, 0), -times, groups, lowest);
  if (self->kind == PC_ROLL_REPEAT && self->n_holes == 0)
    return ABS ((PcWide) times * self->number) <= G_MAXINT64
           && gather (pc_roll_get_operand (self, 0), times * self->number, groups, lowest);

  if (self->kind == PC_ROLL_NUMBER)
    sum += (PcWide) times * self->number;
  else if (is_standard_dice (self))
    {
      PcWide all;

      dice = pc_roll_get_dice (self);
      all = (PcWide) dice.dice * ABS (times);
      /* Any number past the limit will do to have the standard sum refused, and this one cannot
       * overflow. Dice with one face are a constant, which is never refused. */
      dice.dice = (gint64) MIN (all, 2 * PC_MAX_DICE);
      g_array_append_val (groups, dice);
      /* A subtracted die has the shape of an added one. */
      if (__builtin_mul_overflow (dice.faces == 1 ? all : dice.dice,
                                  times > 0 ? self->term->faces.from : -self->term->faces.to, &all)
          || __builtin_add_overflow (sum, all, &sum))
        return FALSE;
    }
  else
    return FALSE;

  *lowest = (gint64) sum;
  return ABS (sum) <= G_MAXINT64 - PC_MAX_SUMS;
}

PcStandardSum *
pc_roll_to_standard_sum (const PcRoll *self)
{
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (PcDice));
  gint64 lowest = 0;

  /* Plain dice are a standard sum however many they are, so that they are refused for their number.
   */
  return gather (self, 1, groups, &lowest) || pc_roll_is_plain (self)
           ? pc_standard_sum_new ((const PcDice *) groups->data, groups->len, lowest)
           : NULL;
}

gboolean
pc_roll_is_standard_sum (const PcRoll *self)
{
  g_autofree PcStandardSum *standard = pc_roll_to_standard_sum (self);

  return standard != NULL;
}

guint
pc_roll_choose_branch (const PcRoll *self, gint64 value)
{
  guint index = 0;

  while (index < self->matches->len
         && !pc_match_holds (g_array_index (self->matches, PcMatch, index), value))
    index++;
  return index + 1;
}

gboolean
pc_roll_blame (const PcRoll *self, GError **error)
{
  PcErrorPrivate *details = error != NULL ? pc_error_get_details (*error) : NULL;

  if (details == NULL || details->place.end > 0
      || ((*error)->code != PC_ERROR_INVALID && (*error)->code != PC_ERROR_OVERFLOW))
    return FALSE;
  details->place = self->place;
  if (self->definition != NULL)
    pc_error_blame_definition (error, self->definition, self->line_of_definition,
                               self->place_in_definition);
  return FALSE;
}

gboolean
pc_roll_check (const PcRoll *self, const char *nonsense, GError **error)
{
  if (nonsense == NULL)
    return TRUE;
  g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID, nonsense);
  return pc_roll_blame (self, error);
}

gboolean
pc_roll_blame_operation (const PcRoll *self, GError **error)
{
  return pc_roll_blame (error != NULL && g_error_matches (*error, PC_ERROR, PC_ERROR_INVALID)
                          ? pc_roll_get_operand (self, self->operands->len - 1)
                          : self,
                        error);
}
