/* SPDX-License-Identifier: MIT */

#include "evaluate/games/template.h"

#include "evaluate/arithmetic/part.h"
#include "evaluate/simplify.h"
#include "roll/build.h"

typedef struct
{
  PcTemplate *template;
  const PcHeld *held;
} Blanking;

static PcRoll *
leave_blanks (const PcRoll *roll, gpointer data)
{
  const Blanking *self = data;
  PcRoll *blank;

  /* A case is played on with the words as they are. */
  if (!roll->facts.has_bound || roll->kind == PC_ROLL_CASE)
    return pc_roll_ref (roll);
  if (!pc_formula_is_safe (roll, self->held))
    return pc_rewrite_operands (roll, leave_blanks, data);
  blank = pc_rewrite_new_bound (
    &(PcRoll){ .place = roll->place,
               .facts = { roll->facts.bounds, { 1, 1 }, roll->facts.bounds } },
    "x");
  g_ptr_array_add (self->template->formulas, pc_roll_ref (roll));
  g_ptr_array_add (self->template->blanks, pc_roll_ref (blank));
  return blank;
}

PcTemplate *
pc_template_new (PcRoll *roll, const PcHeld *held)
{
  g_autoptr (PcRoll) taken = roll;
  PcTemplate *self = g_new (PcTemplate, 1);

  *self = (PcTemplate){ NULL, pc_operands_new (NULL, NULL), pc_operands_new (NULL, NULL),
                        .parts = g_ptr_array_new_with_free_func ((GDestroyNotify) pc_part_unref) };
  self->roll = leave_blanks (taken, &(Blanking){ self, held });
  self->fillings = pc_tuples_new (self->blanks->len, 0);
  return self;
}

void
pc_template_forget (PcTemplate *self)
{
  pc_tuples_free (self->fillings);
  self->fillings = pc_tuples_new (self->blanks->len, 0);
  g_ptr_array_set_size (self->parts, 0);
  g_clear_pointer (&self->filled, pc_roll_unref);
}

void
pc_template_free (PcTemplate *self)
{
  g_clear_pointer (&self->filled, pc_roll_unref);
  pc_roll_unref (self->roll);
  g_ptr_array_unref (self->formulas);
  g_ptr_array_unref (self->blanks);
  g_ptr_array_unref (self->parts);
  pc_tuples_free (self->fillings);
  g_free (self);
}

gboolean
pc_template_find (PcTemplate *self, const PcHeld *held, gsize *filling, GError **error)
{
  gint64 *values = g_newa (gint64, self->formulas->len + 1);

  for (guint i = 0; i < self->formulas->len; i++)
    if (!pc_formula_apply (self->formulas->pdata[i], held, &values[i], error))
      return FALSE;
  *filling = pc_tuples_find (self->fillings, values);
  return TRUE;
}

/* The words were made in their order, so their numbers ascend. */
static int
compare_words (gconstpointer word, gconstpointer blank)
{
  return pc_compare_sums (&((const PcRoll *) word)->number,
                          &(*(const PcRoll *const *) blank)->number);
}

static PcRoll *
fill_blank (const PcRoll *word, gpointer data)
{
  const PcTemplate *self = data;
  const gpointer *blank =
    self->blanks->len > 0
      ? bsearch (word, self->blanks->pdata, self->blanks->len, sizeof (gpointer), compare_words)
      : NULL;

  return blank != NULL ? pc_rewrite_as_number (
           self->formulas->pdata[blank - self->blanks->pdata],
           pc_tuples_get (self->fillings, self->last)[blank - self->blanks->pdata])
                       : pc_roll_ref (word);
}

PcRoll *
pc_template_fill (PcTemplate *self, gsize filling)
{
  if (self->filled == NULL || self->last != filling)
    {
      g_clear_pointer (&self->filled, pc_roll_unref);
      self->last = filling;
      self->filled = pc_simplify_words (self->roll, fill_blank, self);
    }
  return pc_roll_ref (self->filled);
}
