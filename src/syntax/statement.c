/* SPDX-License-Identifier: MIT */

#include "syntax/statement.h"

#include "base/typed.h"
#include "syntax/bindings.h"
#include "syntax/expression.h"
#include "syntax/lookup.h"

#include <glib/gi18n.h>

/* Each "#" and each comma may be where a roll ends. No line that people write has more. */
#define MOST_ENDS_TRIED 30

typedef struct
{
  const char *text;
  PcVocabulary vocabulary;
  const PcCritic *critic;
} Line;

void
pc_statement_free (PcStatement *self)
{
  g_free (self->text);
  g_free (self->name);
  g_clear_error (&self->mistake);
  g_clear_pointer (&self->nodes, g_ptr_array_unref);
  g_free (self);
}

gboolean
pc_line_is_blank (const char *text)
{
  while (pc_typed_fold (g_utf8_get_char (text)) == ' ')
    text = g_utf8_next_char (text);
  return *text == '\0' || pc_typed_fold (g_utf8_get_char (text)) == '#';
}

static gboolean
check_text (const char *text, GError **error)
{
  const gsize most_bytes = 4 * (gsize) PC_MAX_LENGTH;
  gboolean too_long = strnlen (text, most_bytes + 1) > most_bytes;

  if (!too_long && !g_utf8_validate (text, -1, NULL))
    g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID,
                         _ ("The text is not UTF-8. Save it in that encoding."));
  else if (too_long || g_utf8_strlen (text, -1) > PC_MAX_LENGTH)
    g_set_error (error, PC_ERROR, PC_ERROR_TOO_LARGE,
                 _ ("The roll is too long: the limit is %d characters."), PC_MAX_LENGTH);
  else
    return TRUE;
  return FALSE;
}

/* quoted name: a text in double quotes ":". Returns NULL, and takes nothing, unless one is next. */
static char *
parse_quoted_name (PcScanner *scanner)
{
  g_autoptr (GString) name = g_string_new (NULL);
  const char *next;

  if (pc_scanner_peek (scanner) != '"')
    return NULL;
  for (next = g_utf8_offset_to_pointer (scanner->mistake.text, scanner->position + 1);
       *next != '\0' && (*next != '"' || *++next == '"'); next++)
    g_string_append_c (name, *next);

  /* The scanner may end sooner than its text, at a comment. */
  scanner->position = MIN (g_utf8_pointer_to_offset (scanner->mistake.text, next), scanner->length);
  if (pc_scanner_take (scanner, ":"))
    return g_strdup (name->str);
  scanner->position = 0;
  return NULL;
}

/* name: quoted name | all up to the last colon outside brackets | nothing */
static char *
parse_name (PcScanner *scanner)
{
  char *quoted = parse_quoted_name (scanner);
  PcPlace name = { 0, 0 };
  int depth = 0;

  if (quoted != NULL)
    return quoted;
  for (guint i = 0; i < scanner->length; i = pc_scanner_step (scanner, i, &depth))
    {
      depth = MAX (0, depth);
      if (scanner->characters[i] == ':' && depth == 0)
        name.end = scanner->position = scanner->end_of_last = i + 1;
    }
  for (name.end -= name.end > 0; name.end > 0 && scanner->characters[name.end - 1] == ' ';)
    name.end--;
  while (name.start < name.end && scanner->characters[name.start] == ' ')
    name.start++;
  return pc_scanner_copy (scanner, name);
}

static gboolean
may_have_comment (const char *text)
{
  return strchr (text, '#') != NULL || strstr (text, "＃") != NULL;
}

static gboolean
starts_comment (const PcScanner *scanner, guint at)
{
  return at > 0 && scanner->characters[at] == '#' && scanner->characters[at - 1] == ' ';
}

/* "Attack #2" is more likely a name. */
static gboolean
surely_starts_comment (const PcScanner *scanner, guint at)
{
  return starts_comment (scanner, at) && !g_unichar_isdigit (scanner->characters[at + 1]);
}

/* Returns (transfer full) a statement with these fields and the roll that comes next. */
static PcStatement *
finish (const Line *line, PcScanner *scanner, PcStatement self)
{
  scanner->vocabulary = line->vocabulary;
  self.text = g_strdup (line->text);
  self.line = line->vocabulary.line;
  self.place = (PcPlace){ pc_scanner_find_start (scanner), scanner->length };
  while (self.place.end > self.place.start && scanner->characters[self.place.end - 1] == ' ')
    self.place.end--;
  self.roll = pc_parse_roll (scanner);
  self.roll = scanner->mistake.error == NULL ? self.roll : NULL;
  self.mistake = g_steal_pointer (&scanner->mistake.error);
  self.nodes = g_steal_pointer (&scanner->nodes);
  return g_memdup2 (&self, sizeof self);
}

/* named roll: name roll. It reads the text as if a comment began at `end`. */
static PcStatement *
parse_named_roll (const Line *line, guint end)
{
  g_auto (PcScanner) scanner;

  pc_scanner_init (&scanner, line->text, end);
  return finish (line, &scanner,
                 (PcStatement){ .name = g_strdelimit (parse_name (&scanner), "\r\n", ' ') });
}

/* head: word ["(" word {"," word} ")"] "=". Returns NULL unless one comes next. With dice in the
 * place of a word, as in "max(d6,d8)=3", the line is a test. */
static PcNode *
parse_head (PcScanner *scanner)
{
  PcNode *head = pc_parse_word (scanner);
  gboolean has_dice = pc_lookup_is_dice_term (scanner, head);

  if (pc_scanner_take (scanner, "("))
    {
      do
        {
          pc_node_add (head, pc_parse_word (scanner));
          has_dice |= pc_lookup_is_dice_term (scanner, head->last);
        }
      while (pc_scanner_take (scanner, ","));
      pc_scanner_expect (scanner, ")");
    }
  return !has_dice && !pc_scanner_take (scanner, "==") && pc_scanner_take (scanner, "=") ? head
                                                                                         : NULL;
}

/* Ends the scanner at a comment. Returns FALSE if a colon makes a name of what came so far. */
static gboolean
end_at_comment (PcScanner *scanner)
{
  int depth = 0;

  for (guint at = scanner->position;
       scanner->characters[at] != 0 && !surely_starts_comment (scanner, at);
       at = pc_scanner_step (scanner, at, &depth))
    if (scanner->characters[at] == ':' && depth <= 0)
      return FALSE;
  for (guint at = scanner->position; at < scanner->length;
       at = pc_scanner_step (scanner, at, &depth))
    if (starts_comment (scanner, at))
      scanner->characters[scanner->length = at] = 0;
  return TRUE;
}

/* definition: head roll. Returns NULL unless the line starts like one. */
static PcStatement *
parse_definition (const Line *line)
{
  g_auto (PcScanner) scanner;
  g_autofree PcScope *scopes = NULL;
  PcStatement self = { NULL };

  pc_scanner_init (&scanner, line->text, G_MAXUINT);
  self.head = pc_scanner_measure_word (&scanner, 0) > 0 ? parse_head (&scanner) : NULL;
  if (self.head == NULL || !end_at_comment (&scanner))
    return NULL;
  self.name = g_strdup ("");
  self.sign = scanner.end_of_last - 1;
  pc_lookup_check_new (&scanner, self.head);
  self.can_define = scanner.mistake.error == NULL;
  if (!self.can_define)
    pc_mistake_offer (&scanner.mistake, (PcPlace){ self.sign, self.sign + 1 }, "==");

  scopes = g_new (PcScope, scanner.nodes->len);
  pc_parse_bind_parameters (&scanner, self.head, scopes);
  return finish (line, &scanner, self);
}

static gboolean
is_valid (const Line *line, const PcStatement *statement, gboolean needs_dice)
{
  return statement->mistake == NULL
         && (line->critic != NULL
               ? line->critic->accepts (line->critic->data, statement, needs_dice)
               : !needs_dice || statement->roll->kind != PC_NODE_NUMBER);
}

/* Returns (transfer full) the line with its name in quotes. */
static char *
quote_name (const PcStatement *statement)
{
  GString *line = g_string_new (NULL);

  pc_typed_append_quoted (line, statement->name);
  g_string_append_printf (line, ": %s",
                          g_utf8_offset_to_pointer (statement->text, statement->place.start));
  return g_string_free (line, FALSE);
}

static void
offer_quoted_name (PcScanner *scanner, const PcStatement *statement)
{
  g_autofree char *quoted = quote_name (statement);

  pc_mistake_offer (&scanner->mistake, (PcPlace){ 0, scanner->length }, "$", quoted);
}

/* Fails if the name of a line that is valid could as well hold a roll of its own. */
static void
check_name (const Line *line, PcScanner *scanner, const PcStatement *whole)
{
  for (guint at = 0, n_tried = 0;
       at < whole->place.start && scanner->mistake.error == NULL && n_tried < MOST_ENDS_TRIED; at++)
    {
      gboolean parts = scanner->characters[at] == ',' || scanner->characters[at] == ';';
      g_autoptr (PcStatement) shorter = NULL;
      g_autofree char *first = NULL;
      g_autofree char *second = NULL;
      g_autoptr (GString) comment = NULL;

      if (!parts && !surely_starts_comment (scanner, at))
        continue;
      n_tried++;
      shorter = parts ? NULL : parse_definition (line);
      shorter = shorter != NULL ? shorter : parse_named_roll (line, at);
      if ((parts && *shorter->name == '\0')
          || !is_valid (line, shorter, !parts && shorter->head == NULL))
        continue;

      first = pc_scanner_copy (scanner, (PcPlace){ 0, shorter->place.end });
      second = pc_scanner_copy (scanner, (PcPlace){ at + parts, scanner->length });
      if (parts)
        pc_mistake_note (
          &scanner->mistake, (PcPlace){ at, at + 1 },
          _ (
            "This could be two rolls, “%s” and “%s”, which need a line each, or one roll with a long name."),
          g_strstrip (first), g_strstrip (second));
      else
        {
          comment = g_string_new (second);
          g_string_replace (comment, ":", "", 0);
          g_string_replace (comment, "：", " ", 0);
          pc_mistake_note (&scanner->mistake, (PcPlace){ at, at + 1 },
                           _ ("This could start a comment, or be part of a long name."));
          pc_mistake_offer (&scanner->mistake, (PcPlace){ at, scanner->length }, "$", comment->str);
        }
      offer_quoted_name (scanner, whole);
    }
}

/* Other languages start a comment with "//", or round down with it. */
static void
check_slashes (PcScanner *scanner, guint first, const PcStatement *statement)
{
  gboolean valid = statement->mistake == NULL;

  for (guint at = first; at < (valid ? first + 1 : statement->place.end); at++)
    if (scanner->characters[at] == '/' && scanner->characters[at + 1] == '/'
        && (at == first || scanner->characters[at - 1] == ' '))
      {
        pc_mistake_note (&scanner->mistake, (PcPlace){ at, at + 2 },
                         at == first ? _ ("A comment starts with #.")
                                     : _ ("A comment starts with #, and / already rounds down."));
        pc_mistake_offer (&scanner->mistake, (PcPlace){ at, at + 2 }, "#");
        if (valid)
          offer_quoted_name (scanner, statement);
        else if (at > first)
          pc_mistake_offer (&scanner->mistake,
                            (PcPlace){ at - 1, at + 2 + (scanner->characters[at + 2] == ' ') },
                            "/");
        return;
      }
}

/* Returns (transfer full) the named roll with the latest comment that leaves it valid, or NULL.
 * That starts after `first`. If there is none, `likeliest` is where one seems to. */
static PcStatement *
find_valid (const Line *line, const PcScanner *scanner, guint first, guint *likeliest)
{
  for (guint end = *likeliest = scanner->length, n_tried = 0; end > first; end--)
    if (end == scanner->length || starts_comment (scanner, end))
      {
        g_autoptr (PcStatement) statement =
          n_tried++ < MOST_ENDS_TRIED ? parse_named_roll (line, end) : NULL;

        if (statement != NULL && is_valid (line, statement, FALSE))
          return g_steal_pointer (&statement);
        *likeliest = surely_starts_comment (scanner, end) ? end : *likeliest;
      }
  return NULL;
}

/* What follows the comment of a definition may make all before it a name. Which lines define must
 * not hang on the words that they define. */
static gboolean
has_name_after_all (Line line, const PcScanner *scanner, const PcStatement *definition)
{
  g_autoptr (PcStatement) named = NULL;

  line.vocabulary.words = NULL;
  named = may_have_comment (line.text)
            ? find_valid (&line, scanner, definition->place.end + 1, &(guint){ 0 })
            : NULL;
  return named != NULL && *named->name != '\0';
}

PcStatement *
pc_statement_parse (const char *text, PcVocabulary vocabulary, const PcCritic *critic)
{
  Line line = { text, vocabulary, critic };
  g_auto (PcScanner) scanner = { 0 };
  g_autoptr (PcStatement) self = NULL;
  g_autofree char *quoted = NULL;
  GError *error = NULL;
  guint first, likeliest;

  if (!check_text (text, &error))
    return g_memdup2 (&(PcStatement){ g_strdup (""), .name = g_strdup (""), .mistake = error },
                      sizeof *self);
  pc_scanner_init (&scanner, text, G_MAXUINT);
  self = parse_definition (&line);
  if (self != NULL && !has_name_after_all (line, &scanner, self))
    return g_steal_pointer (&self);
  g_clear_pointer (&self, pc_statement_free);

  quoted = parse_quoted_name (&scanner);
  first = pc_scanner_find_start (&scanner);
  likeliest = scanner.length;
  if (may_have_comment (text))
    self = find_valid (&line, &scanner, first, &likeliest);
  if (self == NULL)
    self = parse_named_roll (&line, likeliest);
  check_slashes (&scanner, first, self);
  if (self->mistake != NULL && quoted == NULL && scanner.characters[first] == '='
      && scanner.characters[first + 1] == '=')
    pc_mistake_note (&scanner.mistake, (PcPlace){ first, scanner.length },
                     _ ("A heading needs “==” at both ends."));
  if (self->mistake == NULL && quoted == NULL)
    check_name (&line, &scanner, self);
  if (scanner.mistake.error != NULL)
    {
      g_clear_error (&self->mistake);
      self->mistake = g_steal_pointer (&scanner.mistake.error);
      self->roll = NULL;
    }
  return g_steal_pointer (&self);
}

char *
pc_statement_get_name_key (const PcStatement *self)
{
  g_auto (PcScanner) scanner;
  const PcNode *word;

  pc_scanner_init (&scanner, self->name, G_MAXUINT);
  word = pc_parse_word (&scanner);
  pc_lookup_check_new (&scanner, word);
  return scanner.mistake.error == NULL && pc_scanner_peek (&scanner) == 0 ? g_strdup (word->key)
                                                                          : NULL;
}

gboolean
pc_statement_get_number (const PcStatement *self, gint64 *number)
{
  const PcNode *roll = self->head != NULL && self->head->first == NULL ? self->roll : NULL;
  const PcNode *digits =
    roll != NULL && roll->kind == PC_NODE_PREFIX && roll->operation.kind != PC_ROLL_NOT
      ? roll->first
      : roll;

  if (digits == NULL || digits->kind != PC_NODE_NUMBER)
    return FALSE;
  *number = roll->operation.kind == PC_ROLL_NEGATE ? -digits->number : digits->number;
  return TRUE;
}

PcPlace
pc_line_find_roll (const char *text)
{
  g_autoptr (PcStatement) statement = pc_statement_parse (text, (PcVocabulary){ NULL }, NULL);

  return pc_line_is_blank (text) ? (PcPlace){ 0, 0 } : statement->place;
}

gboolean
pc_line_is_definition (const char *text)
{
  g_autoptr (PcStatement) statement = pc_statement_parse (text, (PcVocabulary){ NULL }, NULL);

  return statement->head != NULL;
}

char *
pc_line_protect_name (const char *text)
{
  g_autoptr (PcStatement) whole = parse_named_roll (&(Line){ text }, G_MAXUINT);
  g_autoptr (PcStatement) usual = pc_statement_parse (text, (PcVocabulary){ NULL }, NULL);

  /* In a file, the first would start a comment, and the second be taken for a byte order mark. */
  if (whole->mistake != NULL || *whole->name == '\0'
      || (!pc_line_is_blank (text) && g_utf8_get_char (text) != 0xfeff && usual->mistake == NULL
          && g_str_equal (usual->name, whole->name)))
    return g_strdup (text);
  return quote_name (whole);
}

static void
list_labels (const PcNode *first, gboolean in_match, gboolean matched, GPtrArray *labels)
{
  for (const PcNode *node = first; node != NULL; node = node->next)
    if (node->kind != PC_NODE_LABEL)
      list_labels (node->first, node->kind == PC_NODE_MATCH, matched, labels);
    else if (in_match == matched)
      g_ptr_array_add (labels, (gpointer) node);
}

void
pc_statement_list_labels (const PcStatement *self, gboolean matched, GPtrArray *labels)
{
  list_labels (self->roll, FALSE, matched, labels);
}
