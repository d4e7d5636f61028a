/* SPDX-License-Identifier: MIT */

#include "notation/readings.h"

#include "notation/line.h"
#include "notation/reader.h"
#include "roll/print.h"

#include <glib/gi18n.h>

/* The first group of a pattern is replaced. */
static const struct
{
  const char *pattern, *replacement, *why;
} others[] = {
  { "(?:r[or]?|!) *(<) *\\d", "<=", N_ ("As Roll20 reads it:") },
  { "(?:r[or]?|!) *(>) *\\d", ">=", N_ ("As Roll20 reads it:") },
  { "cs *(>) *\\d+ *f", ">=", N_ ("As Roll20 reads it:") },
  { "\\b1?d20 *(cs *[>=]* *\\d+)", "", N_ ("Roll20 only marks a critical hit:") },
  { "[\\d%f}](r) *<=", "ro", N_ ("As Foundry reads it:") },
  { "(?<!!)(!) *>= *\\d+(?![\\d ]*cs)", "!cs", N_ ("As chat bots read it:") },
  { "^(1?d66)$", "d6*10+d6", N_ ("As two digits:") },
  { "(?<![\\d)])(1?d66)\\b", "(d6*10+d6)", N_ ("As two digits:") },
};

static void
clear_reading (gpointer reading)
{
  g_free (((PcReading *) reading)->text);
}

GArray *
pc_readings_list (const char *line, GHashTable *definitions)
{
  GArray *readings = g_array_new (FALSE, FALSE, sizeof (PcReading));
  PcPlace roll = pc_line_find_roll (line);
  g_autofree char *flat = pc_reader_flatten (line, roll);

  g_array_set_clear_func (readings, clear_reading);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (others[i].pattern, 0, 0, NULL);
      g_autoptr (GMatchInfo) match = NULL;
      g_auto (PcLine) other = { definitions, G_MAXUINT };
      g_autofree char *before = NULL;
      g_autofree char *text = NULL;
      int start, end;

      if (!g_regex_match (regex, flat, 0, &match)
          || !g_match_info_fetch_pos (match, 1, &start, &end)
          || (readings->len > 0
              && g_array_index (readings, PcReading, readings->len - 1).why == _ (others[i].why)))
        continue;
      before = g_utf8_substring (line, 0, roll.start + start);
      text = g_strconcat (before, others[i].replacement,
                          g_utf8_offset_to_pointer (line, roll.start + end), NULL);
      if (pc_line_read (&other, text, NULL))
        g_array_append_vals (readings, &(PcReading){ g_steal_pointer (&text), _ (others[i].why) },
                             1);
    }
  return readings;
}

/* `seen` says of each term so far whether it stood `inside`. */
static gboolean
find_twice (const PcRoll *roll, gboolean inside, GHashTable *seen)
{
  if (roll->kind == PC_ROLL_DICE && roll->definition == NULL)
    {
      char *notation = pc_roll_to_string (roll);
      gpointer before = g_hash_table_lookup (seen, notation);

      g_hash_table_replace (seen, notation, GINT_TO_POINTER (1 + inside));
      return before != NULL && GPOINTER_TO_INT (before) != 1 + inside;
    }
  for (guint i = 0; i < roll->operands->len; i++)
    if (find_twice (pc_roll_get_operand (roll, i),
                    inside || pc_roll_get_operator (roll)->goes_by_order
                      || (roll->kind == PC_ROLL_BRANCH && i == 0),
                    seen))
      return TRUE;
  return FALSE;
}

/* A pool that is read twice is seldom meant to be thrown twice, even if a word stands for it. */
static gboolean
find_read_twice (const PcRoll *roll, GHashTable *seen)
{
  if (pc_roll_get_operator (roll)->read != NULL && pc_roll_get_operand (roll, 0)->facts.dice > 0
      && !g_hash_table_add (seen, pc_roll_to_string (pc_roll_get_operand (roll, 0))))
    return TRUE;
  for (guint i = 0; i < roll->operands->len && roll->kind != PC_ROLL_BRANCH; i++)
    if (find_read_twice (pc_roll_get_operand (roll, i), seen))
      return TRUE;
  return roll->kind == PC_ROLL_BRANCH && find_read_twice (pc_roll_get_operand (roll, 0), seen);
}

gboolean
pc_readings_may_mean_one_throw (const PcRoll *roll)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) read = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return find_twice (roll, FALSE, seen) || find_read_twice (roll, read);
}
