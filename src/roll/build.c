/* SPDX-License-Identifier: MIT */

#include "roll/build.h"

#include "roll/facts.h"
#include "roll/sense.h"

PcRoll *
pc_roll_new (PcRoll fields)
{
  if (fields.operands == NULL)
    fields.operands = pc_operands_new (NULL, NULL);
  fields.facts = pc_facts_find (&fields);
  return g_atomic_rc_box_dup (sizeof fields, &fields);
}

PcRoll *
pc_roll_new_number (gint64 number)
{
  return pc_roll_new ((PcRoll){ PC_ROLL_NUMBER, .number = number });
}

PcRoll *
pc_roll_new_plain (gint64 dice, gint64 faces)
{
  return pc_roll_new ((PcRoll){ PC_ROLL_DICE, pc_operands_new (pc_roll_new_number (dice), NULL),
                                .term = pc_term_new ((PcRange){ 1, faces }) });
}

PcRoll *
pc_rewrite_as_group (GPtrArray *operands)
{
  return pc_roll_new ((PcRoll){ PC_ROLL_GROUP, operands, .term = pc_term_new ((PcRange){ 0, 0 }) });
}

/* What was one die stays one, even where it has turned into a pool of several. */
static void
put (PcRoll *fields, guint index, PcRoll *operand)
{
  g_autoptr (PcRoll) old = fields->operands->pdata[index];

  if (pc_roll_takes_pool (fields, index) && operand->facts.is_pool && !old->facts.is_pool)
    operand = pc_rewrite_as_group (pc_operands_new (operand, NULL));
  fields->operands->pdata[index] = operand;
}

PcRoll *
pc_rewrite_operand (const PcRoll *roll, guint index, PcRoll *operand)
{
  PcRoll fields = pc_roll_copy_fields (roll);

  put (&fields, index, operand);
  return pc_roll_new (fields);
}

/* Apart from the recursion, whose frames must stay small for the longest sums. */
G_GNUC_NO_INLINE static PcRoll *
put_all (const PcRoll *roll, const GPtrArray *operands)
{
  PcRoll fields;

  if (memcmp (operands->pdata, roll->operands->pdata, operands->len * sizeof (gpointer)) == 0)
    return pc_roll_ref (roll);
  fields = pc_roll_copy_fields (roll);
  for (guint i = 0; i < operands->len; i++)
    put (&fields, i, pc_roll_ref (operands->pdata[i]));
  return pc_roll_new (fields);
}

PcRoll *
pc_rewrite_operands (const PcRoll *roll, PcRewriteFunc rewrite, gpointer data)
{
  g_autoptr (GPtrArray) operands = NULL;

  if (roll->operands->len == 0)
    return pc_roll_ref (roll);
  operands = pc_operands_new (NULL, NULL);
  for (guint i = 0; i < roll->operands->len; i++)
    g_ptr_array_add (operands, rewrite (pc_roll_get_operand (roll, i), data));
  return put_all (roll, operands);
}

static void
fill (gint64 *number, guint *hole, const gint64 *numbers)
{
  if (*hole > 0)
    *number = numbers[*hole - 1];
  *hole = 0;
}

static void
fill_matches (PcMatch *matches, guint length, const gint64 *numbers)
{
  for (guint i = 0; i < length; i++)
    fill (&matches[i].number, &matches[i].hole, numbers);
}

static PcTerm *
fill_term (const PcTerm *with_holes, const gint64 *numbers)
{
  PcTerm *term = pc_term_copy (with_holes);

  fill (&term->faces.to, &term->faces_hole, numbers);
  fill_matches ((PcMatch *) term->rerolls->data, term->rerolls->len, numbers);
  fill_matches (&term->explode_on, 1, numbers);
  fill_matches (&term->count_on, 1, numbers);
  fill_matches (&term->fail_on, 1, numbers);
  for (guint i = 0; i < term->keeps->len; i++)
    fill (&g_array_index (term->keeps, PcKeep, i).dice,
          &g_array_index (term->keeps, PcKeep, i).hole, numbers);
  return term;
}

PcRoll *
pc_rewrite_fill (const PcRoll *roll, const gint64 *numbers, GError **error)
{
  PcRoll fields = pc_roll_copy_fields (roll);
  G_GNUC_UNUSED g_autoptr (PcTerm) term = fields.term;
  g_autoptr (GArray) matches = fields.matches;
  const char *nonsense;

  g_ptr_array_set_size (fields.operands, (int) pc_roll_count_operands (roll));
  fields.n_holes = 0;
  fill (&fields.number, &fields.number_hole, numbers);
  fields.term = roll->term != NULL ? fill_term (roll->term, numbers) : NULL;
  if (matches != NULL)
    {
      fields.matches = g_array_copy (matches);
      fill_matches ((PcMatch *) fields.matches->data, matches->len, numbers);
    }
  nonsense = pc_sense_check (&fields);
  if (nonsense == NULL)
    return pc_roll_new (fields);
  pc_roll_clear (&fields);
  pc_roll_check (roll, nonsense, error);
  return NULL;
}

PcRoll *
pc_rewrite_term (const PcRoll *roll, PcTerm *term)
{
  PcRoll fields = pc_roll_copy_fields (roll);

  pc_term_unref (fields.term);
  fields.term = term;
  return pc_roll_new (fields);
}

PcRoll *
pc_rewrite_instead (const PcRoll *roll, PcRoll fields)
{
  fields.place = roll->place;
  fields.definition = roll->definition != NULL ? g_ref_string_acquire (roll->definition) : NULL;
  fields.line_of_definition = roll->line_of_definition;
  fields.place_in_definition = roll->place_in_definition;
  return pc_roll_new (fields);
}

PcRoll *
pc_rewrite_as_number (const PcRoll *roll, gint64 number)
{
  return pc_rewrite_instead (roll, (PcRoll){ PC_ROLL_NUMBER, .number = number });
}

PcRoll *
pc_rewrite_new_bound (const PcRoll *roll, const char *name)
{
  static gssize n_made;

  return pc_roll_new ((PcRoll){ PC_ROLL_BOUND, .number = g_atomic_pointer_add (&n_made, 1),
                                .text = g_ref_string_new (name), .place = roll->place,
                                .facts = roll->facts });
}

PcRoll *
pc_rewrite_new_word (PcBounds bounds, const char *name)
{
  return pc_rewrite_new_bound (&(PcRoll){ .facts = { bounds, { 1, 1 }, bounds } }, name);
}

PcRoll *
pc_rewrite_as_branch (const PcRoll *roll, GPtrArray *operands, const PcMatch *matches)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (PcMatch));

  g_array_append_vals (all, matches, operands->len - 2);
  return pc_rewrite_instead (roll, (PcRoll){ PC_ROLL_BRANCH, operands, .matches = all });
}

PcRoll *
pc_rewrite_as_choosing (const PcRoll *branch)
{
  PcRoll fields = pc_roll_copy_fields (branch);

  for (guint i = 1; i < pc_roll_count_operands (branch); i++)
    put (&fields, i, pc_roll_new_number (i));
  return pc_roll_new (fields);
}

PcRoll
pc_rewrite_bind (const PcRoll *bound, PcRoll *roll, PcRoll *body)
{
  return (PcRoll){ PC_ROLL_LET, pc_operands_new (roll, body), bound->number,
                   .text = g_ref_string_acquire (bound->text), .place = body->place };
}
