/* SPDX-License-Identifier: MIT */

#include "report/quantity.h"

#include "base/format.h"

#include <glib/gi18n.h>

/* A bit for each quantity among the terms that are added up. */
static guint
list_quantities (const PcRoll *roll)
{
  if (roll->kind == PC_ROLL_NUMBER)
    return 0;
  if (roll->kind == PC_ROLL_COUNT)
    return 1 << PC_QUANTITY_SUCCESSES;
  if (roll->term != NULL)
    return 1 << (roll->term->counts ? PC_QUANTITY_SUCCESSES : PC_QUANTITY_SUM);
  if (roll->kind == PC_ROLL_LET)
    return list_quantities (pc_roll_get_operand (roll, 1));
  if (roll->kind == PC_ROLL_REPEAT)
    return pc_roll_is_test (pc_roll_get_operand (roll, 0))
             ? 1 << PC_QUANTITY_SUCCESSES
             : list_quantities (pc_roll_get_operand (roll, 0));
  if (pc_roll_get_operator (roll)->level == PC_LEVEL_SUM)
    return list_quantities (pc_roll_get_operand (roll, 0))
           | list_quantities (pc_roll_get_operand (roll, 1));
  return 1 << PC_QUANTITY_RESULT;
}

/* Returns (transfer none) the result whose labels start with those of the other, or NULL. */
static const PcResult *
find_longer (const PcResult *a, const PcResult *b)
{
  guint same = 0;

  while (a->labels[same] != NULL && g_strcmp0 (a->labels[same], b->labels[same]) == 0)
    same++;
  return a->labels[same] == NULL ? b : b->labels[same] == NULL ? a : NULL;
}

PcQuantity
pc_quantity_of (const PcLineup *lineup)
{
  const PcResult *labelled = NULL;
  guint found = 0;

  for (guint i = 0; i < lineup->length; i++)
    {
      const PcResult *result = lineup->entries[i].result;

      if (result->labels == NULL)
        found |= result->roll == NULL             ? 1 << PC_QUANTITY_SUM
                 : pc_roll_is_test (result->roll) ? 1 << PC_QUANTITY_TEST
                                                  : list_quantities (result->roll);
      else
        {
          labelled = labelled != NULL ? find_longer (labelled, result) : result;
          found |= 1 << (labelled != NULL ? PC_QUANTITY_LABEL : PC_QUANTITY_RESULT);
        }
      if (labelled != NULL && (result->labels == NULL || lineup->entries[0].result->labels == NULL))
        found |= 1 << PC_QUANTITY_RESULT;
    }
  return (PcQuantity){ found != 0 && (found & (found - 1)) == 0 ? g_bit_nth_lsf (found, -1)
                                                                : PC_QUANTITY_RESULT,
                       labelled };
}

const char *
pc_quantity_get_name (PcQuantity quantity)
{
  return quantity.kind == PC_QUANTITY_SUM         ? _ ("Sum")
         : quantity.kind == PC_QUANTITY_SUCCESSES ? _ ("Successes")
                                                  : _ ("Result");
}

char *
pc_quantity_format (PcQuantity quantity, gint64 value)
{
  if (quantity.kind == PC_QUANTITY_LABEL && pc_result_get_label (quantity.labelled, value) != NULL)
    return g_strdup (pc_result_get_label (quantity.labelled, value));
  return quantity.kind == PC_QUANTITY_TEST && (value == 0 || value == 1)
           ? g_strdup (value == 1 ? _ ("Yes") : _ ("No"))
           : pc_format_integer (value);
}

static char *
name_labels (const PcResult *result, PcRange range)
{
  gint64 from = MAX (range.from, 1), to = MIN (range.to, g_strv_length (result->labels));
  const char *first = result->labels[from - 1], *last = result->labels[to - 1];

  /* Translators: two labels, such as "Hit" and "Miss". */
  return from == to ? g_strdup (first)
                    : g_strdup_printf (to == from + 1 ? C_ ("labels", "“%s” or “%s”")
                                                      : C_ ("labels", "“%s” to “%s”"),
                                       first, last);
}

char *
pc_quantity_format_range (PcQuantity quantity, PcRange range)
{
  g_autofree char *values = pc_format_range (range);

  if (quantity.kind == PC_QUANTITY_TEST
      && pc_range_contains (range, 0) != pc_range_contains (range, 1))
    return pc_quantity_format (quantity, pc_range_contains (range, 1));
  if (pc_range_is_all (range))
    return g_strdup (_ ("Any result"));
  if (quantity.kind == PC_QUANTITY_LABEL && range.to >= 1
      && range.from <= g_strv_length (quantity.labelled->labels))
    return name_labels (quantity.labelled, range);
  /* Translators: "Sum 7", "Sum 10 to 12" or "Successes at least 2". */
  return g_strdup_printf (C_ ("quantity and range", "%s %s"), pc_quantity_get_name (quantity),
                          values);
}
