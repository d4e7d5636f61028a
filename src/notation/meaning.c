/* SPDX-License-Identifier: MIT */

#include "notation/meaning.h"

#include "roll/labels.h"

#include <glib/gi18n.h>

/* An offer mends one mistake, and a line with more than these gets none. */
#define MOST_MISTAKES_MENDED 12

static gboolean
fail (GError **error, const char *format, int limit)
{
  g_autofree char *message = g_strdup_printf (format, limit);

  g_set_error_literal (error, PC_ERROR, PC_ERROR_TOO_LARGE, message);
  return FALSE;
}

/* What all the rolls of a line share. */
typedef struct
{
  const PcGlossary *glossary;
  PcQuota *quota;
  PcSwept swept[PC_MAX_SWEEPS];
  gboolean has_words;
} Line;

static void
clear_line (Line *self)
{
  for (guint i = 0; i < PC_MAX_SWEEPS; i++)
    g_clear_pointer (&self->swept[i].sweep, pc_sweep_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Line, clear_line)

static gboolean
check_quota (const PcQuota *quota, gint64 n_rolls, GError **error)
{
  return (n_rolls <= quota->n_rolls
          || fail (error, _ ("There are too many rolls: the limit is %d."), PC_MAX_ROLLS))
         && (quota->n_read >= 0
             || fail (
               error,
               _ (
                 "With their words replaced, the rolls are too long: the limit for all is %d characters."),
               PC_MAX_READ));
}

/* Sets `roll` (transfer full), which stays NULL for a definition with parameters. The sweep that is
 * written first becomes the outer loop. */
static gboolean
resolve (Line *self, const PcStatement *statement, PcRoll **roll, GError **error)
{
  g_autoptr (GHashTable) shared =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) held =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) pc_roll_unref);
  PcResolution all = {
    self->glossary, { self->swept[0], self->swept[1] }, shared, self->quota->used, held
  };
  PcResolver resolver = { &all, statement };
  const PcSweep *first, *second;
  gboolean swaps;

  if (!check_quota (self->quota, 0, error))
    return FALSE;
  *roll = pc_resolve_statement (&resolver, NULL);
  if (statement->head == NULL)
    *roll = pc_resolver_take_value (&resolver, *roll, TRUE, statement->place);
  if (*roll != NULL && (*roll)->kind == PC_ROLL_LABEL && statement->head == NULL)
    pc_mistake_note (&resolver.mistake, statement->roll->place,
                     _ ("A label is no number: it can only be the result of “on” or “if”."));
  first = all.swept[0].sweep, second = all.swept[1].sweep;
  swaps =
    second != NULL
    && (second->line != first->line ? second->line < first->line : second->start < first->start);
  self->swept[swaps] = all.swept[0];
  self->swept[!swaps] = all.swept[1];
  self->has_words = all.n_uses > 0;
  self->quota->n_read -= (gint64) (statement->place.end + all.n_read);
  if (resolver.mistake.error == NULL)
    return TRUE;
  g_propagate_error (error, resolver.mistake.error);
  return FALSE;
}

static gboolean
accepts (gpointer data, const PcStatement *statement, gboolean needs_dice)
{
  g_auto (Line) line = { ((Line *) data)->glossary, ((Line *) data)->quota };
  g_autoptr (PcRoll) roll = NULL;

  return resolve (&line, statement, &roll, NULL)
         && (!needs_dice || (roll != NULL && roll->facts.dice > 0));
}

gboolean
pc_meaning_check (const PcGlossary *glossary, const PcStatement *statement, PcQuota *quota)
{
  return accepts (&(Line){ glossary, quota }, statement, FALSE);
}

static gboolean
is_open (const PcNode *node, PcPlace within)
{
  PC_FOR_CHILDREN (child, node)
    if (is_open (child, within))
      return TRUE;
  return node->local != NULL && node->local->mark.start < within.start;
}

gboolean
pc_meaning_has_dice (const PcGlossary *glossary, const PcStatement *statement, const PcNode *part)
{
  PcStatement alone = *statement;

  alone.roll = part;
  return !is_open (part, part->place) && accepts (&(Line){ glossary, &PC_QUOTA_ALL }, &alone, TRUE);
}

static guint
find_mistake (const PcStatement *statement)
{
  return statement->mistake != NULL ? pc_error_get_details (statement->mistake)->place.start
                                    : G_MAXUINT;
}

/* The names of rolls are words only for a line that gets further with them. */
PcStatement *
pc_meaning_parse (const PcGlossary *glossary, const char *text, guint line, gboolean knows_words,
                  PcQuota *quota)
{
  PcVocabulary vocabulary = { knows_words ? glossary->words : NULL, line,
                              .suggests = quota->n_suggestions > 0 };
  PcCritic critic = { accepts, &(Line){ glossary, quota } };
  g_autoptr (PcStatement) plain = pc_statement_parse (text, vocabulary, &critic);
  g_autoptr (PcStatement) named = NULL;

  if (plain->mistake == NULL || !knows_words)
    return g_steal_pointer (&plain);
  vocabulary.has_names = TRUE;
  named = pc_statement_parse (text, vocabulary, &critic);
  quota->n_suggestions -= named->mistake != NULL && vocabulary.suggests;
  return find_mistake (named) > find_mistake (plain) ? g_steal_pointer (&named)
                                                     : g_steal_pointer (&plain);
}

/* Put together from definitions, a roll must still keep to the limits of one that is typed. */
static gboolean
check_alone (const PcStatement *statement, const char *notation, PcQuota *quota, GError **error)
{
  glong length = g_utf8_strlen (notation, -1);
  g_autoptr (PcStatement) alone = NULL;

  quota->n_read -= length;
  if (length > PC_MAX_LENGTH)
    return fail (error,
                 _ ("With its words replaced, the roll is too long: the limit is %d characters."),
                 PC_MAX_LENGTH);
  alone = length > 2L * PC_MAX_NESTING ? pc_statement_parse (notation, (PcVocabulary){ NULL }, NULL)
                                       : NULL;
  if (alone == NULL || alone->mistake == NULL)
    return TRUE;
  pc_error_set_at (error, alone->mistake->code, statement->place, "%s", alone->mistake->message);
  return FALSE;
}

/* The title is the roll as it was typed, where that says more than its notation. */
static PcNamedRoll *
name_roll (const Line *line, const PcStatement *statement, const PcRoll *roll)
{
  g_autoptr (PcRoll) numbered = pc_labels_number (roll);
  PcNamedRoll *named = pc_named_roll_new (numbered, statement->name);

  named->has_words = line->has_words;
  if (line->has_words || line->swept[0].sweep != NULL)
    {
      g_autofree char *typed =
        g_utf8_substring (statement->text, statement->place.start, statement->place.end);

      g_free (named->typed);
      named->typed = pc_typed_line_flatten (typed);
    }
  for (guint i = 0; i < PC_MAX_SWEEPS && line->swept[i].sweep != NULL; i++)
    named->swept[i] = (PcSwept){ pc_sweep_ref (line->swept[i].sweep), line->swept[i].index };
  return named;
}

/* A line that cannot define its word may be meant as a test. */
static gboolean
check_head (const PcGlossary *glossary, const PcStatement *statement, GError **error)
{
  const PcNode *head = statement->head;
  const PcWord *word = head != NULL ? g_hash_table_lookup (glossary->words, head->key) : NULL;
  PcMistake mistake = { statement->text };

  if (head == NULL || !statement->can_define || (word != NULL && word->line == statement->line))
    return TRUE;
  pc_mistake_note (&mistake, head->mark,
                   word != NULL && !word->is_name ? _ ("“%s” is defined twice.")
                                                  : _ ("“%s” is built in. Choose another word."),
                   head->text);
  pc_mistake_offer (&mistake, (PcPlace){ statement->sign, statement->sign + 1 }, "==");
  g_propagate_error (error, mistake.error);
  return FALSE;
}

static GPtrArray *
find_all (const PcGlossary *glossary, const PcStatement *statement, PcQuota *quota, GError **error)
{
  g_autoptr (GPtrArray) rolls =
    g_ptr_array_new_with_free_func ((GDestroyNotify) pc_named_roll_unref);
  g_auto (Line) line = { glossary, quota };

  if (!check_head (glossary, statement, error))
    return NULL;
  for (guint n_rolls = 1; rolls->len < n_rolls;)
    {
      g_autoptr (PcRoll) roll = NULL;

      line.swept[0].index = rolls->len / pc_sweep_count_values (line.swept[1].sweep);
      line.swept[1].index = rolls->len % pc_sweep_count_values (line.swept[1].sweep);
      if (!resolve (&line, statement, &roll, error))
        return NULL;
      if (statement->head != NULL)
        break;
      n_rolls =
        pc_sweep_count_values (line.swept[0].sweep) * pc_sweep_count_values (line.swept[1].sweep);
      g_ptr_array_add (rolls, name_roll (&line, statement, roll));
      if (!check_quota (quota, n_rolls, error)
          || (line.has_words
              && !check_alone (statement, pc_rolls_get (rolls, rolls->len - 1)->notation, quota,
                               error)))
        return NULL;
    }
  return g_steal_pointer (&rolls);
}

/* Makes an offer good, by taking the reading of the same `choice` at each further doubt. Returns
 * (transfer full) the offer, which it takes, or NULL and the mistake that nothing mends. */
static char *
complete_offer (char *offer, guint choice, const PcGlossary *glossary, guint line, PcQuota *quota,
                GError **mistake)
{
  for (guint i = 0; i < MOST_MISTAKES_MENDED; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PcStatement) statement = pc_meaning_parse (glossary, offer, line, TRUE, quota);
      g_autoptr (GPtrArray) rolls = find_all (glossary, statement, quota, &error);
      char **offers;

      if (rolls != NULL || pc_line_is_blank (offer))
        return offer;
      g_free (offer);
      offers = pc_error_get_details (error)->offers;
      if (offers[0] == NULL)
        {
          g_propagate_error (mistake, g_steal_pointer (&error));
          return NULL;
        }
      offer = g_strdup (offers[offers[choice] != NULL ? choice : 0]);
    }
  g_free (offer);
  return NULL;
}

GPtrArray *
pc_meaning_find (const PcGlossary *glossary, const PcStatement *statement, PcQuota *quota,
                 GError **error)
{
  const char *text = statement->text;
  g_autoptr (GError) cause = NULL;
  g_autoptr (GError) deeper = NULL;
  GPtrArray *rolls = find_all (glossary, statement, quota, &cause);
  PcErrorPrivate *details;
  guint n_offers = 0;
  glong growth;

  if (rolls != NULL)
    {
      quota->n_rolls -= rolls->len;
      return rolls;
    }

  details = pc_error_get_details (cause);
  growth = details->offers[0] != NULL
             ? g_utf8_strlen (details->offers[0], -1) - g_utf8_strlen (text, -1)
             : 0;
  for (guint i = 0; details->offers[i] != NULL; i++)
    {
      char *offer = complete_offer (g_steal_pointer (&details->offers[i]), i, glossary,
                                    statement->line, quota, i == 0 ? &deeper : NULL);

      if (offer != NULL)
        details->offers[n_offers++] = offer;
    }

  /* If no reading works, the cause lies further on. The one other reading of a definition is a
   * guess. */
  if (n_offers == 0 && deeper != NULL && statement->head == NULL
      && pc_error_get_details (deeper)->place.start >= details->place.end + growth)
    {
      PcPlace *place = &pc_error_get_details (deeper)->place;
      guint length = g_utf8_strlen (text, -1);

      *place =
        (PcPlace){ MIN (place->start - growth, length - 1), MIN (place->end - growth, length) };
      g_propagate_error (error, g_steal_pointer (&deeper));
    }
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}
