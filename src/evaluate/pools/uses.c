/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/uses.h"

#include "evaluate/simplify.h"
#include "roll/build.h"
#include "roll/print.h"

static const PcRoll *
get_held (const PcUses *self)
{
  return pc_roll_get_operand (self->let, 0);
}

/* Whether it is the word, or some of its dice. */
static gboolean
is_view (const PcUses *self, const PcRoll *roll)
{
  if (roll->kind == PC_ROLL_POOL && roll->operands->len == 1 && get_held (self)->facts.is_pool)
    roll = pc_roll_get_operand (roll, 0);
  return roll->kind == PC_ROLL_BOUND && roll->number == self->let->number;
}

static gboolean
looks_into_view (const PcUses *self, const PcRoll *roll, guint index)
{
  return get_held (self)->facts.is_pool && pc_roll_takes_pool (roll, index)
         && pc_roll_get_operand (roll, index)->facts.is_pool
         && is_view (self, pc_roll_get_operand (roll, index));
}

/* A blank is a bound word with a negative number, which no other has. */
G_GNUC_NO_INLINE static PcRoll *
leave_blank (PcUses *self, const PcRoll *roll)
{
  char *notation = pc_roll_to_string (roll);
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, notation));

  if (place == 0)
    {
      g_ptr_array_add (self->asked, pc_roll_ref (roll));
      place = self->asked->len;
    }
  g_hash_table_insert (self->places, notation, GUINT_TO_POINTER (place));
  return pc_rewrite_instead (
    roll, (PcRoll){ PC_ROLL_BOUND, .number = -(gint64) place,
                    .facts = { roll->facts.bounds, { 1, 1 }, roll->facts.bounds } });
}

static PcRoll *
leave_blanks (const PcRoll *roll, gpointer data)
{
  PcUses *self = data;
  PcRoll *blanked;

  if (is_view (self, roll)
      || (pc_roll_get_operator (roll)->read != NULL && roll->n_holes == 0
          && looks_into_view (self, roll, 0)))
    return leave_blank (self, roll);
  for (guint i = 0; i < roll->operands->len; i++)
    self->needs_all |= looks_into_view (self, roll, i);
  blanked =
    roll->facts.has_bound ? pc_rewrite_operands (roll, leave_blanks, self) : pc_roll_ref (roll);
  if (blanked == roll && roll->facts.dice > 0)
    g_ptr_array_add (self->others, (gpointer) roll);
  return blanked;
}

void
pc_uses_find (PcUses *self, const PcRoll *let)
{
  *self = (PcUses){ let,
                    NULL,
                    pc_operands_new (NULL, NULL),
                    g_ptr_array_new (),
                    FALSE,
                    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  self->body = leave_blanks (pc_roll_get_operand (let, 1), self);
}

void
pc_uses_clear (PcUses *self)
{
  g_clear_pointer (&self->body, pc_roll_unref);
  g_clear_pointer (&self->asked, g_ptr_array_unref);
  g_clear_pointer (&self->others, g_ptr_array_unref);
  g_clear_pointer (&self->places, g_hash_table_unref);
}

static gsize
count_held (const PcUses *self)
{
  return (gsize) MIN (get_held (self)->facts.size.high, G_MAXINT64);
}

GArray *
pc_uses_list_questions (const PcUses *self)
{
  GArray *questions = g_array_new (FALSE, FALSE, sizeof (PcQuestion));

  for (gsize i = 0; self->needs_all && i < count_held (self); i++)
    g_array_append_vals (questions, &(PcQuestion){ PC_ROLL_POOL, .ranks = { i, i + 1 } }, 1);
  for (guint i = 0; !self->needs_all && i < self->asked->len; i++)
    {
      const PcRoll *asked = self->asked->pdata[i];
      const PcTerm *term =
        (pc_roll_get_operator (asked)->read != NULL ? pc_roll_get_operand (asked, 0) : asked)->term;
      PcQuestion question = { asked->kind, asked->number,
                              term != NULL ? pc_term_find_kept (term, count_held (self))
                                           : (PcSpan){ 0, count_held (self) },
                              term != NULL && term->counts ? term : NULL };

      g_array_append_val (questions, question);
    }
  return questions;
}

static PcRoll *
fill_blank (const PcRoll *bound, gpointer answers)
{
  return bound->number < 0
           ? pc_rewrite_as_number (bound, ((const gint64 *) answers)[-1 - bound->number])
           : pc_roll_ref (bound);
}

PcRoll *
pc_uses_answer (const PcUses *self, const gint64 *answers)
{
  g_autoptr (PcRoll) pool = NULL;
  GPtrArray *dice;

  if (!self->needs_all)
    return pc_simplify_words (self->body, fill_blank, (gpointer) answers);
  dice = pc_operands_new (NULL, NULL);
  for (gsize i = 0; i < count_held (self); i++)
    g_ptr_array_add (dice, pc_roll_new_number (answers[i]));
  pool = dice->len > 0 ? pc_rewrite_as_group (dice) : pc_roll_new_plain (0, 1);
  if (count_held (self) == 0)
    g_ptr_array_unref (dice);
  return pc_simplify_word (pc_roll_get_operand (self->let, 1), self->let->number, pool);
}
