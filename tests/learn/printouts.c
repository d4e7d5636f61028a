/* SPDX-License-Identifier: MIT */

/* The checker on seeded tables in every form, which are right or have one mistake. */

#include "learn/check/verdict.h"
#include "support/expect.h"

#include <math.h>

#define MOST_SUMS 150

typedef enum
{
  COUNT,
  COUNT_AS_DOUBLE,
  FRACTION,
  PYTHON_FRACTION,
  FIXED,
  CUT_OFF,
  TRIMMED,
  GENERAL,
  SCIENTIFIC,
  EVERY_DIGIT,
  SINGLE,
  PERCENT,
  BARE_PERCENT,
  N_FORMS
} Form;

/* In a row, "S" is the sum, "V" the value and "C" the count. */
static const struct
{
  const char *start, *row, *between, *end;
  gboolean takes_comma;
} layouts[] = {
  { "", "S V", "\n", "\n", TRUE },
  { "sum,chance\r\n", "S,V", "\r\n", "" },
  { "Enter n: ", "S: V", "\n", "\nTook 12 ms\n", TRUE },
  { "How many dice (1-99)? ", "P(S) = V", "\n", "\n" },
  { "\xc7\xeb\xca\xe4\xc8\xeb\xa3\xba", "\xba\xcd S \xb8\xc5\xc2\xca V", "\n", "\n" },
  { "", "S\tC\tV", "\n", "\n", TRUE },
  { "", "| S | V | C |", "\n", "\n" },
  { "", "S -> V ###", "\n", "\n" },
  { "", "sS=V", "\n", "\n" },
  { "[", "V", ", ", "]\n" },
  { "", "V", "\n", "\n", TRUE },
  { "{", "S: V", ", ", "}" },
  { "[", "(S, V)", ", ", "]" },
};

typedef struct
{
  PcDice roll;
  double ways[MOST_SUMS];
  double total;
  Form form;
  int digits;
  guint layout;
  gboolean has_comma;
  guint copies;
} Table;

static Table
choose_table (GRand *random)
{
  Table self = { { g_rand_int_range (random, 1, 13), g_rand_int_range (random, 2, 13) },
                 { 1 },
                 1,
                 g_rand_int_range (random, 0, N_FORMS),
                 g_rand_int_range (random, 3, 7),
                 g_rand_int_range (random, 0, G_N_ELEMENTS (layouts)) };

  self.has_comma =
    layouts[self.layout].takes_comma && self.form != PYTHON_FRACTION && g_rand_boolean (random);
  self.copies = 1
                + (*layouts[self.layout].between == '\n'
                   && strchr (layouts[self.layout].row, 'S') != NULL && g_rand_boolean (random));
  for (int die = 0; die < self.roll.dice; die++, self.total *= (double) self.roll.faces)
    for (int sum = MOST_SUMS; sum-- > 0;)
      {
        self.ways[sum] = 0;
        for (int face = 1; face <= MIN (sum, self.roll.faces); face++)
          self.ways[sum] += self.ways[sum - face];
      }
  return self;
}

/* Returns (transfer full) the value, as a program would print it. */
static char *
write_value (const Table *self, double ways)
{
  double chance = ways / self->total, scale = pow (10, self->digits);
  char *text;

  switch (self->form)
    {
    case COUNT:
    case COUNT_AS_DOUBLE:
      return g_strdup_printf ("%.*f", self->form == COUNT_AS_DOUBLE, ways);
    case FRACTION:
      return g_strdup_printf ("%.0f/%.0f", ways, self->total);
    case PYTHON_FRACTION:
      return g_strdup_printf ("Fraction(%.0f, %.0f)", ways, self->total);
    case FIXED:
      return g_strdup_printf ("%.*f", self->digits, chance);
    case CUT_OFF:
      return g_strdup_printf ("%.*f", self->digits, floor (chance * scale) / scale);
    case TRIMMED:
      text = g_strdup_printf ("%.*f", self->digits, chance);
      while (g_str_has_suffix (text, "0") && !g_str_has_suffix (text, ".0"))
        text[strlen (text) - 1] = '\0';
      return text;
    case GENERAL:
    case EVERY_DIGIT:
      return g_strdup_printf ("%.*g", self->form == GENERAL ? self->digits : 17, chance);
    case SCIENTIFIC:
      return g_strdup_printf ("%.*E", self->digits - 1, chance);
    case SINGLE:
      return g_strdup_printf ("%.9g", (float) ways / (float) self->total);
    default:
      return g_strdup_printf ("%.*f%s", self->digits - 2, 100 * chance,
                              self->form == PERCENT ? " %" : "");
    }
}

/* Moves the last digit by two, or the sixth if there are more. */
static void
spoil (char *value, GRand *random)
{
  char *digit = value + strcspn (value, "0123456789");

  for (int n_significant = *digit != '0';
       n_significant < 6 && g_ascii_isdigit (digit[1 + (digit[1] == '.')]);
       n_significant += n_significant > 0 || *digit != '0')
    digit += 1 + (digit[1] == '.');
  *digit = (char) (*digit + (*digit < '2' || (*digit < '8' && g_rand_boolean (random)) ? 2 : -2));
}

/* Returns (transfer full) the text. With a generator, one of its values is spoiled. */
static GString *
write_table (const Table *self, GRand *random)
{
  GString *text = g_string_new (layouts[self->layout].start);
  int n_sums = (int) pc_dice_count_sums (self->roll), n_rows = n_sums * (int) self->copies;
  int spoiled = random != NULL ? g_rand_int_range (random, 0, n_rows) : -1;

  for (int row = 0; row < n_rows; row++)
    {
      int sum = (int) self->roll.dice + row % n_sums;
      g_autofree char *value = write_value (self, self->ways[sum]);

      if (row == spoiled)
        spoil (value, random);
      g_strdelimit (value, ".", self->has_comma ? ',' : '.');
      g_string_append (text, row > 0 ? layouts[self->layout].between : "");
      for (const char *next = layouts[self->layout].row; *next != '\0'; next++)
        if (*next == 'S' || *next == 'C')
          g_string_append_printf (text, "%.0f", *next == 'S' ? sum : self->ways[sum]);
        else
          g_string_append_len (text, *next == 'V' ? value : next, *next == 'V' ? -1 : 1);
    }
  return g_string_append (text, layouts[self->layout].end);
}

static void
test_tables (gconstpointer are_spoiled)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (PcJob) job = pc_job_new ();

  for (guint i = 0; i < (g_test_thorough () ? 20000 : 600); i++)
    {
      Table table = choose_table (random);
      g_autoptr (GString) text = write_table (&table, are_spoiled != NULL ? random : NULL);
      g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
      g_autoptr (GError) error = NULL;
      g_autoptr (PcVerdict) verdict = pc_verdict_new (bytes, table.roll, job, &error);

      if (verdict != NULL ? verdict->is_right == (are_spoiled == NULL) : are_spoiled != NULL)
        continue;
      g_printerr ("%dd%d: %s\n%s\n", (int) table.roll.dice, (int) table.roll.faces,
                  verdict != NULL ? verdict->finding : error->message, text->str);
      g_test_fail ();
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_data_func ("/printouts/right-tables-pass-in-every-form", NULL, test_tables);
  g_test_add_data_func ("/printouts/none-passes-with-a-digit-off-by-two", "", test_tables);
  return run_tests ();
}
