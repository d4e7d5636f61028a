/* SPDX-License-Identifier: MIT */

/* What a branch does to the result of a call, as 1+f does. It is the rest of the branch, with a
 * hole in the place of the call. */

#include "evaluate/games/board.h"
#include "roll/build.h"

#define MOST_KERNELS 100000

/* The numbers of a wrap. */
enum
{
  TEMPLATE,
  FILLING,
  OUTER,
};

int
pc_wraps_find_operand (const PcRoll *roll)
{
  int found = -1;

  for (guint i = 0; i < roll->operands->len; i++)
    if (pc_roll_get_operand (roll, i)->facts.has_call)
      {
        if (found >= 0 || !pc_roll_throws_once (roll, i))
          return -1;
        found = (int) i;
      }
  return found;
}

/* A hole is one number, so it goes down into a pool as far as it must. Returns (transfer none) what
 * it replaces, or NULL. */
static const PcRoll *
find_inner (const PcRoll *roll, guint index)
{
  const PcRoll *operand = pc_roll_get_operand (roll, index);

  if (!operand->facts.is_pool || !pc_roll_takes_pool (roll, index))
    return operand;
  return pc_wraps_find_operand (operand) >= 0
           ? find_inner (operand, pc_wraps_find_operand (operand))
           : NULL;
}

static PcRoll *
cut_hole (const PcRoll *roll, guint index, const PcRoll *inner)
{
  const PcRoll *operand = pc_roll_get_operand (roll, index);

  return pc_rewrite_operand (
    roll, index,
    operand != inner ? cut_hole (operand, pc_wraps_find_operand (operand), inner)
                     : pc_rewrite_instead (inner, (PcRoll){ PC_ROLL_CALL, .number = PC_HOLE,
                                                            .facts = { inner->facts.bounds } }));
}

static gboolean
is_hole (const PcRoll *roll)
{
  return roll->kind == PC_ROLL_CALL && roll->number == PC_HOLE;
}

static gboolean
adds (const PcRoll *roll)
{
  return pc_roll_get_operator (roll)->level == PC_LEVEL_SUM
         && (is_hole (pc_roll_get_operand (roll, 0))
             || (roll->kind == PC_ROLL_ADD && is_hole (pc_roll_get_last (roll))));
}

gboolean
pc_board_wrap (PcBoard *self, const PcRoll *roll, guint index, const PcHeld *held, guint32 *wrap,
               const PcRoll **inner, GError **error)
{
  gpointer key = &roll->operands->pdata[index];
  PcTemplate *template = g_hash_table_lookup (self->derived, key);
  gsize filling;

  *inner = find_inner (roll, index);
  if (*inner == NULL)
    return TRUE;
  if (template == NULL)
    {
      template = pc_template_new (cut_hole (roll, index, *inner), held);
      g_hash_table_insert (self->derived, key, template);
      self->only_adds &=
        roll->kind == PC_ROLL_ADD && pc_roll_get_operand (roll, !index)->facts.bounds.low >= 0;
    }
  if (!pc_template_find (template, held, &filling, error))
    return FALSE;
  *wrap = pc_tuples_find (self->wraps,
                          (const gint64[]){ [TEMPLATE] = (gint64) GPOINTER_TO_SIZE (template),
                                            [FILLING] = (gint64) filling,
                                            [OUTER] = *wrap });
  return TRUE;
}

static PcTemplate *
get_template (const PcBoard *self, guint32 wrap)
{
  return GSIZE_TO_POINTER (pc_tuples_get (self->wraps, wrap)[TEMPLATE]);
}

gboolean
pc_board_wrap_adds (const PcBoard *self, guint32 wrap)
{
  return wrap == 0
         || (adds (get_template (self, wrap)->roll)
             && pc_board_wrap_adds (self, pc_tuples_get (self->wraps, wrap)[OUTER]));
}

PcPart *
pc_board_apply (PcBoard *self, guint32 wrap, const PcPart *part, GError **error)
{
  PcPart *result = pc_part_ref (part);

  for (; wrap != 0 && result != NULL; wrap = pc_tuples_get (self->wraps, wrap)[OUTER])
    {
      g_autoptr (PcRoll) roll =
        pc_template_fill (get_template (self, wrap), pc_tuples_get (self->wraps, wrap)[FILLING]);

      self->hole = result;
      pc_part_replace (&result,
                       self->evaluator.evaluate (&self->evaluator, roll, PC_BOUNDS_ALL, error));
    }
  return result;
}

PcPart *
pc_board_apply_to_value (PcBoard *self, guint32 wrap, gint64 value, GError **error)
{
  g_autoptr (PcPart) number = NULL;
  PcPart *kernel;
  gsize index;

  if (self->applied->length > MIN (MOST_KERNELS, self->kernels->len))
    {
      pc_tuples_free (self->applied);
      self->applied = pc_tuples_new (2, 0);
      g_ptr_array_set_size (self->kernels, 0);
    }
  index = pc_tuples_find (self->applied, (const gint64[]){ wrap, value });
  if (index < self->kernels->len)
    return pc_part_ref (self->kernels->pdata[index]);
  number = pc_part_new_number (self->pass, value);
  kernel = pc_board_apply (self, wrap, number, error);
  if (kernel != NULL)
    g_ptr_array_add (self->kernels, pc_part_ref (kernel));
  return kernel;
}
