/* SPDX-License-Identifier: MIT */

/* The rows of a table are lines with the same words and as many numbers, so headings and totals are
 * left out. Among their numbers, a column that counts up or down is the sums. Numbers with no such
 * column are a list. */

#include "learn/check/printout.h"

#include "base/range.h"

#include <string.h>

/* A list with more letters than this for each number is prose. */
#define MOST_LETTERS 3

typedef struct
{
  const PcNumbers *numbers;
  PcDice roll;
  gsize n_sums;
  gboolean *is_taken; /* For each line. */
  GArray *columns;
  GArray *others; /* The columns that are for another number of dice. */
  guint n_tables;
} Search;

/* Numbers as PcPrinted, of which each `width` are a row. */
typedef struct
{
  GArray *cells;
  guint width;
  guint sums; /* The column that has them. */
} Table;

static GArray *
new_printed (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PcPrinted));
}

static PcPrinted *
get_printed (const GArray *printed, gsize index)
{
  return &g_array_index (printed, PcPrinted, index);
}

static const PcPrintedLine *
get_line (const Search *self, guint index)
{
  return &g_array_index (self->numbers->lines, PcPrintedLine, index);
}

gboolean
pc_printed_is_zero (const PcPrinted *self)
{
  char after = self->text[strspn (self->text, "-0.")];

  return after == '\0' || strchr ("eE%/", after) != NULL;
}

gint64
pc_printout_count_dice (const GArray *rows, gint64 faces)
{
  PcRange sums = { G_MAXINT32, 0 };

  for (guint i = 0; i < rows->len; i++)
    if (!pc_printed_is_zero (get_printed (rows, i)))
      sums = (PcRange){ MIN (sums.from, get_printed (rows, i)->sum),
                        MAX (sums.to, get_printed (rows, i)->sum) };
  return sums.from > 0 && sums.to == sums.from * faces ? sums.from : 0;
}

/* Takes the rows. */
static void
add_column (Search *self, GArray *rows, gboolean is_list)
{
  gint64 dice = pc_printout_count_dice (rows, self->roll.faces);
  GArray *columns = dice != 0 && dice != self->roll.dice ? self->others : self->columns;

  if (columns->len <= PC_MOST_PRINTED_COLUMNS)
    g_array_append_vals (columns, &(PcPrintedColumn){ rows, is_list }, 1);
  else
    g_array_unref (rows);
}

/* Appends some numbers of a line. Each has itself for a sum, or G_MININT64 if it could be none. */
static void
add_cells (const Search *self, GArray *cells, const PcPrintedLine *line, guint first, guint length)
{
  for (guint i = first; i < first + length; i++)
    {
      PcPrinted cell = { G_MININT64, line->index, length < line->length,
                         self->numbers->numbers->pdata[line->first + i] };

      g_ascii_string_to_signed (cell.text, 10, G_MININT32, G_MAXINT32, &cell.sum, NULL);
      g_array_append_val (cells, cell);
    }
}

/* How many rows have a sum that can occur, or 0 unless most sums are next to another. */
static guint
rate_sums (const Search *self, Table table)
{
  guint n_rows = table.cells->len / table.width, n_in_runs = 0, n_possible = 1;
  g_autoptr (GHashTable) sums = g_hash_table_new (NULL, NULL);

  for (guint i = table.sums; i < table.cells->len; i += table.width)
    {
      gint64 sum = get_printed (table.cells, i)->sum;

      if (sum == G_MININT64)
        return 0;
      if (g_hash_table_add (sums, GINT_TO_POINTER (sum)))
        n_possible += sum >= self->roll.dice && sum <= self->roll.dice * self->roll.faces;
    }
  for (guint i = table.sums; i < table.cells->len; i += table.width)
    {
      gint64 sum = get_printed (table.cells, i)->sum;

      n_in_runs += g_hash_table_contains (sums, GINT_TO_POINTER (sum + 1))
                   || g_hash_table_contains (sums, GINT_TO_POINTER (sum - 1));
    }
  return 3 * n_in_runs >= 2 * n_rows || self->n_sums == 1 ? n_possible : 0;
}

static gboolean
find_sums (const Search *self, Table *table, gboolean may_be_last)
{
  guint best = 0;

  for (Table tried = *table;
       tried.sums + !may_be_last < tried.width && tried.cells->len % tried.width == 0; tried.sums++)
    if (rate_sums (self, tried) > best)
      {
        best = rate_sums (self, tried);
        *table = tried;
      }
  return best > 0;
}

/* A row may share its line with a prompt or a remark. Other lines fill the gaps of a table. */
static void
adopt_rows (Search *self, Table table)
{
  g_autofree gboolean *is_there = g_new0 (gboolean, self->n_sums);
  g_autoptr (GArray) row = new_printed ();

  for (guint i = table.sums; i < table.cells->len; i += table.width)
    if ((guint64) (get_printed (table.cells, i)->sum - self->roll.dice) < self->n_sums)
      is_there[get_printed (table.cells, i)->sum - self->roll.dice] = TRUE;
  for (guint i = 0; i < 2 * self->numbers->lines->len; i++)
    {
      const PcPrintedLine *line = get_line (self, i / 2);
      guint64 place;

      if (self->is_taken[i / 2] || line->length < table.width)
        continue;
      add_cells (self, g_array_set_size (row, 0), line, i % 2 == 0 ? line->length - table.width : 0,
                 table.width);
      place = (guint64) get_printed (row, table.sums)->sum - (guint64) self->roll.dice;
      if (place >= self->n_sums || is_there[place])
        continue;
      is_there[place] = self->is_taken[i / 2] = TRUE;
      g_array_insert_vals (table.cells,
                           line->index < get_printed (table.cells, 0)->line ? 0 : table.cells->len,
                           row->data, row->len);
    }
}

/* Where the sums start again, or leap after they are all there, something else starts. */
static guint
find_end_of_table (const Search *self, Table table, guint start)
{
  g_autoptr (GHashTable) sums = g_hash_table_new (NULL, NULL);
  guint end = start, n_possible = 0;

  for (gint64 before = G_MININT64; end < table.cells->len; end += table.width)
    {
      gint64 sum = get_printed (table.cells, end + table.sums)->sum;

      if ((g_hash_table_contains (sums, GINT_TO_POINTER (sum)) && sum != before)
          || (n_possible == self->n_sums && ABS (sum - before) > 1))
        break;
      n_possible += g_hash_table_add (sums, GINT_TO_POINTER (sum))
                    && (guint64) (sum - self->roll.dice) < self->n_sums;
      before = sum;
    }
  return end;
}

static void
take_columns (Search *self, Table table)
{
  for (guint column = 0; column < table.width; column++)
    {
      GArray *rows = column != table.sums ? new_printed () : NULL;

      for (guint i = 0; rows != NULL && i < table.cells->len; i += table.width)
        {
          PcPrinted row = *get_printed (table.cells, i + column);

          row.sum = get_printed (table.cells, i + table.sums)->sum;
          g_array_append_val (rows, row);
        }
      if (rows != NULL)
        add_column (self, rows, FALSE);
    }
}

static void
take_tables (Search *self, Table all)
{
  for (guint start = 0, end; start < all.cells->len; start = end)
    {
      g_autoptr (GArray) cells = new_printed ();
      Table table = { cells, all.width, all.sums };

      end = find_end_of_table (self, all, start);
      /* After a table, a few rows are a remark such as a ranking. */
      if (start > 0 && 2 * (gsize) (end - start) / all.width < self->n_sums)
        continue;
      g_array_append_vals (cells, get_printed (all.cells, start), end - start);
      /* That goes through all lines, so it is only for the first few tables. */
      if (self->n_tables++ < PC_MOST_PRINTED_COLUMNS)
        adopt_rows (self, table);
      take_columns (self, table);
    }
}

/* A whole array has cells for the sums below the smallest, too. A list of the sums is a heading. */
static void
take_list (Search *self, const PcPrinted *values, guint length)
{
  gint64 largest = self->roll.dice * self->roll.faces;
  gboolean is_array = length >= largest && length <= largest + 1 && length > self->n_sums
                      && pc_printed_is_zero (values);
  gboolean is_heading = length > 1;
  GArray *rows = g_array_append_vals (new_printed (), values, length);

  for (guint i = 0; i < length; i++)
    {
      get_printed (rows, i)->sum = (is_array ? largest + 1 - length : self->roll.dice) + i;
      is_heading &= get_printed (rows, i)->sum == values[i].sum;
    }
  if (is_heading)
    g_array_unref (rows);
  else
    add_column (self, rows, TRUE);
}

/* The first value may follow a prompt, or the dice that were asked for. */
static void
take_lists (Search *self, GArray *cells, guint first_line)
{
  guint extra = cells->len % self->n_sums, length;

  if (cells->len + 1 == self->n_sums && first_line > 0 && !self->is_taken[first_line - 1])
    {
      const PcPrintedLine *line = get_line (self, first_line - 1);
      g_autoptr (GArray) first = new_printed ();

      add_cells (self, first, line, line->length - 1, 1);
      if (g_str_equal (get_printed (first, 0)->text, get_printed (cells, cells->len - 1)->text))
        g_array_prepend_vals (cells, first->data, 1);
    }
  else if (cells->len > self->n_sums && get_printed (cells, 0)->sum == self->roll.dice
           && (extra == 1 || (extra == 2 && get_printed (cells, 1)->sum == self->roll.faces)))
    g_array_remove_range (cells, 0, extra);

  length = cells->len % self->n_sums == 0 && !pc_printed_is_zero (get_printed (cells, 0))
             ? self->n_sums
             : cells->len;
  if (cells->len == 2 * self->n_sums && cells->len > self->roll.dice * self->roll.faces + 1)
    length = self->n_sums;
  for (guint start = 0; start < cells->len; start += length)
    take_list (self, get_printed (cells, start), length);
}

/* Reads lines that are alike as a table, with a row or pairs on each; or else, if it `may_list`, as
 * lists. */
static void
read_group (Search *self, const GArray *group, gboolean may_list)
{
  g_autoptr (GArray) cells = new_printed ();
  guint first = g_array_index (group, guint, 0), n_lines = 0;
  gboolean is_first = self->columns->len + self->others->len == 0, is_table;
  Table table = { cells, get_line (self, first)->length };

  for (guint i = 0; i < group->len; i++)
    if (!self->is_taken[g_array_index (group, guint, i)])
      {
        const PcPrintedLine *line = get_line (self, g_array_index (group, guint, i));

        add_cells (self, cells, line, 0, line->length);
        n_lines++;
      }
  /* Of two rows, the first may follow a prompt, which leaves no two lines alike. */
  if (!may_list && n_lines == 1 && self->n_sums == 2 && first > 0 && cells->len > 1
      && get_line (self, first - 1)->length >= cells->len
      && get_printed (cells, 0)->sum == self->roll.dice + 1)
    {
      adopt_rows (self, table);
      n_lines = cells->len / table.width;
    }
  /* Beside a table, a few numbers are a remark. */
  if (cells->len < (is_first ? MIN (2, self->n_sums) : MAX (3, self->n_sums)))
    return;
  is_table =
    !may_list && table.width < 2 * PC_MOST_PRINTED_COLUMNS && (n_lines > 1 || self->n_sums == 1)
    && (is_first || 2 * n_lines > self->n_sums)
    && find_sums (self, &table, table.width > 1 && *get_line (self, first)->letters != '\0');
  if (may_list)
    {
      table.width = 2;
      is_table = cells->len > self->n_sums && find_sums (self, &table, FALSE);
    }
  if (!is_table
      && !(may_list
           && strlen (get_line (self, first)->letters) * n_lines <= MOST_LETTERS * cells->len))
    return;
  for (guint i = 0; i < group->len; i++)
    self->is_taken[g_array_index (group, guint, i)] = TRUE;
  if (is_table)
    take_tables (self, table);
  else
    take_lists (self, cells, first);
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  return (int) (*(GArray *const *) b)->len - (int) (*(GArray *const *) a)->len;
}

/* Goes through the lines that have the same letters and, for tables, as many numbers. */
static void
read_groups (Search *self, gboolean may_list)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < self->numbers->lines->len; i++)
    {
      char *key = g_strdup_printf ("%u%s", may_list ? 0 : get_line (self, i)->length,
                                   get_line (self, i)->letters);
      GArray *group = g_hash_table_lookup (known, key);

      if (group == NULL)
        g_ptr_array_add (groups, group = g_array_new (FALSE, FALSE, sizeof (guint)));
      g_hash_table_insert (known, key, g_array_append_val (group, i));
    }
  g_ptr_array_sort (groups, compare_groups);
  for (guint i = 0; i < groups->len && self->columns->len <= PC_MOST_PRINTED_COLUMNS; i++)
    read_group (self, groups->pdata[i], may_list);
}

static void
clear_column (gpointer column)
{
  g_array_unref (((PcPrintedColumn *) column)->rows);
}

GArray *
pc_printout_find (const PcNumbers *numbers, PcDice roll)
{
  g_autofree gboolean *is_taken = g_new0 (gboolean, numbers->lines->len);
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (PcPrintedColumn));
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (PcPrintedColumn));
  Search self = { numbers, roll, pc_dice_count_sums (roll), is_taken, columns, others };

  g_array_set_clear_func (columns, clear_column);
  g_array_set_clear_func (others, clear_column);
  read_groups (&self, FALSE);
  read_groups (&self, TRUE);
  return g_array_ref (columns->len > 0 ? columns : others);
}
