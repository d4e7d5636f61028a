/* SPDX-License-Identifier: MIT */

#include "syntax/integer.h"

#include "base/typed.h"

#include <glib/gi18n.h>

static gboolean
is_digit (const PcScanner *scanner, guint position)
{
  return position < scanner->length && scanner->characters[position] >= '0'
         && scanner->characters[position] <= '9';
}

gboolean
pc_integer_is_next (PcScanner *scanner)
{
  guint distance = 1;

  if (pc_scanner_peek (scanner) != '[')
    return scanner->mistake.error == NULL && is_digit (scanner, scanner->position);
  while (pc_scanner_peek_ahead (scanner, distance) == ' ')
    distance++;
  return is_digit (scanner, scanner->position + distance)
         || pc_scanner_peek_ahead (scanner, distance) == '-'
         || pc_scanner_peek_ahead (scanner, distance) == '+';
}

/* Whether a mark and three digits follow, as in 10 000. Inside brackets a comma is a separator. */
static gboolean
at_group (const PcScanner *scanner)
{
  guint at = scanner->position;

  return (scanner->characters[at] == ' '
          || (scanner->characters[at] == pc_typed_get_grouping_mark ()
              && (scanner->nesting == 0 || scanner->characters[at] != ',')))
         && is_digit (scanner, at + 1) && is_digit (scanner, at + 2) && is_digit (scanner, at + 3)
         && !is_digit (scanner, at + 4);
}

/* At a space and a group of digits, where a space would more likely part two numbers. */
static void
fail_spaced (PcScanner *scanner, guint start)
{
  g_autofree char *typed = NULL;
  g_auto (GStrv) groups = NULL;

  while (at_group (scanner))
    pc_scanner_skip (scanner, 4);
  typed = pc_scanner_copy (scanner, pc_scanner_since (scanner, start));
  groups = g_regex_split_simple ("\\s", typed, 0, 0);
  pc_mistake_note (&scanner->mistake, pc_scanner_since (scanner, start),
                   _ ("This could be one long number, or several."));

  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *joined = g_strjoinv (i == 0 ? "" : scanner->in_faces ? "," : "+", groups);

      pc_mistake_offer (&scanner->mistake, pc_scanner_since (scanner, start), "$", joined);
    }
}

/* After dice, ",1d8" is another roll. */
static gboolean
at_fraction (const PcScanner *scanner)
{
  gunichar mark = scanner->characters[scanner->position];
  guint end = scanner->position + 1;

  if (!is_digit (scanner, end))
    return FALSE;
  while (is_digit (scanner, end))
    end++;
  return mark == '.'
         || (mark == ',' && scanner->nesting == 0
             && !(scanner->has_dice
                  && (scanner->characters[end] == 'd' || scanner->characters[end] == 'w')));
}

/* At the mark of a fraction, whose `whole` part began at `start`. As the last factor of a product
 * it can be a multiplication and a division, which is rounded only once. */
static void
fail_fraction (PcScanner *scanner, guint start, PcWide whole)
{
  guint before = start;
  g_autofree char *quotient = NULL;
  PC_FRACTION (value);

  mpq_set_si (value, (gint64) whole, 1);
  for (pc_scanner_skip (scanner, 1); is_digit (scanner, scanner->position);
       pc_scanner_skip (scanner, 1))
    {
      mpz_mul_ui (mpq_denref (value), mpq_denref (value), 10);
      mpz_mul_ui (mpq_numref (value), mpq_numref (value), 10);
      mpz_add_ui (mpq_numref (value), mpq_numref (value),
                  scanner->characters[scanner->position] - '0');
    }
  mpq_canonicalize (value);
  while (before > 0 && scanner->characters[--before] == ' ')
    continue;
  if (whole <= G_MAXINT64
      && (scanner->characters[before] == '*' || scanner->characters[before] == 'x')
      && (pc_scanner_peek (scanner) == 0 || pc_scanner_at_one_of (scanner, "+-)}],<=>")))
    quotient = mpq_get_str (g_malloc (mpz_sizeinbase (mpq_numref (value), 10)
                                      + mpz_sizeinbase (mpq_denref (value), 10) + 3),
                            10, value);
  pc_mistake_note (&scanner->mistake, pc_scanner_since (scanner, start),
                   _ ("That is not a whole number. Dice notation has no fractions."));
  if (quotient != NULL)
    pc_mistake_offer (&scanner->mistake, pc_scanner_since (scanner, start), "$", quotient);
}

static gint64
parse_digits (PcScanner *scanner, gboolean spaced)
{
  guint start = pc_scanner_find_start (scanner), group = 0;
  PcWide number = 0;

  if (scanner->mistake.error != NULL || !is_digit (scanner, start))
    {
      pc_scanner_fail_here (scanner, _ ("a number"));
      return 0;
    }
  while (is_digit (scanner, scanner->position))
    {
      number =
        MIN (number * 10 + (scanner->characters[scanner->position] - '0'), (PcWide) G_MAXINT64 + 1);
      pc_scanner_skip (scanner, 1);
      if (++group <= 3 && number > 0 && at_group (scanner))
        {
          if (!spaced && scanner->characters[scanner->position] == ' ')
            {
              fail_spaced (scanner, start);
              return 0;
            }
          pc_scanner_skip (scanner, 1);
          group = 0;
        }
    }
  if (at_fraction (scanner))
    fail_fraction (scanner, start, number);
  else if (number > G_MAXINT64)
    pc_mistake_note (&scanner->mistake, pc_scanner_since (scanner, start),
                     _ ("That is too large a number: it must fit in 64 bits."));
  return scanner->mistake.error == NULL ? (gint64) number : 0;
}

static gint64
parse_sign (PcScanner *scanner)
{
  if (pc_scanner_take (scanner, "-"))
    return -1;
  pc_scanner_take (scanner, "+");
  return 1;
}

/* swept value: ["-" | "+"] digits */
static gint64
parse_swept_value (PcScanner *scanner)
{
  gint64 sign = parse_sign (scanner);

  return sign * parse_digits (scanner, TRUE);
}

/* swept run: swept value ".." swept value ["by" swept value] "]" */
static void
parse_swept_run (PcScanner *scanner, PcNode *sweep)
{
  gint64 from = parse_swept_value (scanner), to, step = 1;

  pc_scanner_expect (scanner, "..");
  to = parse_swept_value (scanner);
  if (pc_scanner_take_keyword (scanner, "by"))
    step = parse_swept_value (scanner);
  pc_scanner_expect (scanner, "]");
  pc_scanner_end (scanner, sweep);
  if (from > to || step < 1)
    pc_mistake_note (
      &scanner->mistake, sweep->place,
      _ ("A sweep goes from the lower number to the higher, in steps of at least 1."));
  else if (((PcWide) to - from) / step >= PC_MAX_ROLLS)
    pc_mistake_note (&scanner->mistake, sweep->place,
                     _ ("There are too many rolls: the limit is %d."), PC_MAX_ROLLS);
  g_array_append_vals (sweep->values, (const gint64[]){ from, to, step }, 3);
  sweep->is_run = TRUE;
}

/* swept list: swept value {"," swept value} "]" */
static void
parse_swept_list (PcScanner *scanner, PcNode *sweep)
{
  scanner->nesting++;
  do
    g_array_append_vals (sweep->values, &(gint64){ parse_swept_value (scanner) }, 1);
  while (pc_scanner_take (scanner, ","));
  scanner->nesting--;
  pc_scanner_expect (scanner, "]");
}

static gboolean
is_run (const PcScanner *scanner)
{
  for (const gunichar *next = scanner->characters + scanner->position; *next != 0 && *next != ']';
       next++)
    if (next[0] == '.' && next[1] == '.')
      return TRUE;
  return FALSE;
}

/* unsigned: digits | "[" (swept run | swept list) */
static PcNode *
parse_unsigned (PcScanner *scanner, gboolean may_be_spaced)
{
  PcNode *node = pc_scanner_begin (scanner, PC_NODE_NUMBER, NULL);

  if (pc_scanner_take (scanner, "["))
    {
      node->kind = PC_NODE_SWEEP;
      node->number = 1;
      node->values = g_array_new (FALSE, FALSE, sizeof (gint64));
      (is_run (scanner) ? parse_swept_run : parse_swept_list) (scanner, node);
    }
  else
    node->number = parse_digits (scanner, may_be_spaced);
  return pc_scanner_end (scanner, node);
}

PcNode *
pc_parse_amount (PcScanner *scanner)
{
  return parse_unsigned (scanner, TRUE);
}

PcNode *
pc_parse_integer (PcScanner *scanner)
{
  guint start = pc_scanner_find_start (scanner);
  gint64 sign = parse_sign (scanner);
  PcNode *node = parse_unsigned (scanner, FALSE);

  node->number *= sign;
  node->place.start = start;
  return node;
}
