/* SPDX-License-Identifier: MIT */

#include "syntax/lookup.h"

#include "base/format.h"
#include "base/typed.h"

#include <glib/gi18n.h>

static PcPlace
look_ahead (PcScanner *scanner, guint from, guint to)
{
  guint start = pc_scanner_find_start (scanner);

  return (PcPlace){ start + from, start + to };
}

/* Sets what the characters from one distance up to another stand for, and returns whether they do.
 */
static gboolean
find (PcScanner *scanner, guint from, guint to, const PcNode **local, const PcWord **word)
{
  GHashTable *words = scanner->vocabulary.words;
  g_autofree char *typed = NULL;
  g_autofree char *key = NULL;

  *local = NULL;
  *word = NULL;
  if (from == to || (scanner->scope == NULL && (words == NULL || g_hash_table_size (words) == 0)))
    return FALSE;
  typed = pc_scanner_copy (scanner, look_ahead (scanner, from, to));
  key = pc_typed_get_key (typed);
  for (const PcScope *scope = scanner->scope; scope != NULL && *local == NULL; scope = scope->outer)
    *local = g_str_equal (scope->word->key, key) ? scope->word : NULL;
  *word = *local == NULL && words != NULL ? g_hash_table_lookup (words, key) : NULL;
  if (*word != NULL && (*word)->is_name
      && (!scanner->sees_names
          || ((*word)->line == scanner->vocabulary.line && !(*word)->is_shared)))
    *word = NULL;
  return *local != NULL || *word != NULL;
}

const PcNode *
pc_lookup_scope (PcScanner *scanner, guint length)
{
  const PcNode *local;

  find (scanner, 0, length, &local, &(const PcWord *){ NULL });
  return local;
}

const PcWord *
pc_lookup_word (PcScanner *scanner, guint length)
{
  const PcWord *word;

  find (scanner, 0, length, &(const PcNode *){ NULL }, &word);
  return word;
}

static gboolean
knows (PcScanner *scanner, guint from, guint to)
{
  return find (scanner, from, to, &(const PcNode *){ NULL }, &(const PcWord *){ NULL });
}

gboolean
pc_lookup_knows_next (PcScanner *scanner)
{
  return knows (scanner, 0, pc_scanner_measure_word (scanner, 0));
}

static void
fail_split (PcScanner *scanner, guint end)
{
  g_autofree char *text = pc_scanner_copy (scanner, look_ahead (scanner, 0, end));

  pc_mistake_note (&scanner->mistake, look_ahead (scanner, 0, end),
                   _ ("“%s” splits into words in two ways. Put each word in brackets."), text);
}

guint
pc_lookup_before_modifiers (PcScanner *scanner, guint distance)
{
  static GRegex *modifiers;
  guint whole = pc_scanner_measure_word (scanner, distance), found = 0;

  if (knows (scanner, distance, distance + whole))
    return whole;
  for (guint length = 1; length < MIN (whole, PC_MAX_WORD + 1); length++)
    if (knows (scanner, distance, distance + length)
        && pc_scanner_matches (scanner, distance + length, distance + whole, &modifiers,
                               "(?!\\d)" PC_MODIFIERS "$"))
      {
        if (found > 0)
          fail_split (scanner, distance + whole);
        found = length;
      }
  return found;
}

gboolean
pc_lookup_is_die (PcScanner *scanner, guint distance)
{
  static GRegex *fate;
  gunichar letter = pc_scanner_peek_ahead (scanner, distance);
  guint rest = letter == 'd' || letter == 'w' ? pc_scanner_measure_word (scanner, distance + 1) : 0;

  return (letter == 'd' || letter == 'w')
         && (rest == 0
             || pc_scanner_matches (scanner, distance + 1, distance + 1 + rest, &fate,
                                    "f" PC_MODIFIERS "($|x|s[ad]?$|(?<=[kd][hl]).)")
             || pc_lookup_before_modifiers (scanner, distance + 1) > 0);
}

/* Each returns the length of the word that comes next, or −1 if it finds none. */
static int
find_operand (PcScanner *scanner)
{
  guint whole = pc_scanner_measure_word (scanner, 0);
  int found = -1;

  if (knows (scanner, 0, whole))
    return (int) whole;
  for (guint length = 0; length < MIN (whole, PC_MAX_WORD + 1); length++)
    if ((length == 0 || knows (scanner, 0, length)) && pc_lookup_is_die (scanner, length))
      {
        if (found >= 0)
          fail_split (scanner, whole);
        found = (int) length;
      }
  return found;
}

static int
find_number (PcScanner *scanner)
{
  guint length = pc_lookup_before_modifiers (scanner, 0);

  return length > 0 ? (int) length : -1;
}

typedef struct
{
  const char *key;
  glong length;
  const char *nearest;
  glong distance;
} Search;

/* Of words that are equally near, the first in the alphabet wins. */
static void
consider (Search *search, const char *word, const char *key, glong farthest)
{
  glong distance = pc_typed_count_edits (search->key, key);

  if (distance <= MIN (farthest, search->distance)
      && (distance < search->distance || g_strcmp0 (word, search->nearest) < 0))
    *search = (Search){ search->key, search->length, word, distance };
}

static void
consider_word (gpointer key, gpointer word, gpointer search)
{
  consider (search, ((PcWord *) word)->text, key,
            ((PcWord *) word)->is_name ? ((Search *) search)->length / 3
                                       : (((Search *) search)->length + 1) / 2);
}

/* Returns (transfer none) the known word that is nearest to the one with this key, or NULL. One
 * that is defined here must have half its letters, and any other be a slip away. */
static const char *
find_nearest (const PcScanner *scanner, const char *key)
{
  Search search = { key, g_utf8_strlen (key, -1), .distance = G_MAXLONG };

  for (const PcScope *scope = scanner->scope; scope != NULL; scope = scope->outer)
    consider (&search, scope->word->text, scope->word->key, (search.length + 1) / 2);
  if (scanner->vocabulary.words != NULL)
    g_hash_table_foreach (scanner->vocabulary.words, consider_word, &search);
  for (PcRollKind kind = 0; kind < PC_N_ROLL_KINDS; kind++)
    if (pc_operators[kind].spelling != NULL)
      consider (&search, pc_operators[kind].spelling, pc_operators[kind].spelling,
                search.length / 3);
  return search.distance > 0 ? search.nearest : NULL;
}

/* In "Nd6" it is N that is missing. */
static PcPlace
find_unknown (PcScanner *scanner)
{
  guint whole = pc_scanner_measure_word (scanner, 0), length = 1;

  while (length < whole
         && !(pc_scanner_peek_ahead (scanner, length) == 'd'
              && g_unichar_isdigit (pc_scanner_peek_ahead (scanner, length + 1))))
    length++;
  return look_ahead (scanner, 0, length);
}

static void
fail_unknown (PcScanner *scanner)
{
  PcPlace place = find_unknown (scanner);
  g_autofree char *typed = pc_scanner_copy (scanner, place);
  g_autofree char *word = pc_format_excerpt (typed);
  g_autofree char *key = pc_typed_get_key (typed);
  const char *nearest = scanner->vocabulary.suggests ? find_nearest (scanner, key) : NULL;

  if (pc_lookup_is_reserved (key))
    pc_scanner_fail_here (scanner, _ ("a number or dice such as 3d6"));
  else if (nearest == NULL)
    pc_mistake_note (&scanner->mistake, place,
                     _ ("“%1$s” is not defined. A line such as “%1$s = 5” would define it."), word);
  else
    pc_mistake_note (&scanner->mistake, place,
                     _ ("“%s” is not defined. The nearest known word is “%s”."), word, nearest);
}

/* The names of rolls count only where the text has no other reading. */
static guint
require (PcScanner *scanner, int (*find_word) (PcScanner *scanner))
{
  int length = find_word (scanner);

  if (length < 0 && scanner->vocabulary.has_names)
    {
      scanner->sees_names = TRUE;
      length = find_word (scanner);
      scanner->sees_names = FALSE;
    }
  if (length < 0)
    fail_unknown (scanner);
  return MAX (0, length);
}

guint
pc_lookup_operand (PcScanner *scanner)
{
  return require (scanner, find_operand);
}

guint
pc_lookup_number (PcScanner *scanner)
{
  return require (scanner, find_number);
}

void
pc_lookup_check_case (PcScanner *scanner, const PcNode *use)
{
  GHashTable *words = scanner->vocabulary.words;
  const PcWord *word = words != NULL ? g_hash_table_lookup (words, use->key) : NULL;
  gboolean is_hidden = word != NULL && !word->is_name && g_str_equal (word->text, use->text);

  if (use->local == NULL || g_str_equal (use->local->text, use->text))
    return;
  for (const PcScope *scope = scanner->scope; scope != NULL; scope = scope->outer)
    is_hidden |= g_str_equal (scope->word->text, use->text);
  if (is_hidden)
    pc_mistake_note (
      &scanner->mistake, use->mark,
      _ ("“%1$s” and “%2$s” are one word, since letter case does not matter. Rename one of them."),
      use->text, use->local->text);
}

gboolean
pc_lookup_is_reserved (const char *key)
{
  return g_strv_contains ((const char *const[]){ "let", "in", "and", "or", "not", "by", NULL },
                          key);
}

gboolean
pc_lookup_is_dice_term (const PcScanner *scanner, const PcNode *word)
{
  static GRegex *regex;
  PcScanner back = *scanner;

  back.position = word->mark.start;
  return pc_scanner_matches (&back, 0, word->mark.end - word->mark.start, &regex,
                             "[dw][\\df]" PC_MODIFIERS "$");
}

void
pc_lookup_check_new (PcScanner *scanner, const PcNode *word)
{
  if (word->mark.end - word->mark.start > PC_MAX_WORD)
    pc_mistake_note (&scanner->mistake, word->mark,
                     _ ("The word is too long: the limit is %d characters."), PC_MAX_WORD);
  else if (pc_lookup_is_reserved (word->key))
    pc_mistake_note (&scanner->mistake, word->mark, _ ("“%s” is built in. Choose another word."),
                     word->text);
  else if (g_str_equal (word->key, "d") || g_str_equal (word->key, "w")
           || pc_lookup_is_dice_term (scanner, word))
    pc_mistake_note (&scanner->mistake, word->mark,
                     _ ("“%s” stands for dice. Choose another word."), word->text);
}
