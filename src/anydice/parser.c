/* SPDX-License-Identifier: MIT */

/* From tokens to the tree. After a mistake every token is the end, so all loops stop. */

#include "anydice/tree.h"
#include "base/format.h"
#include "base/limits.h"
#include "notation/rows.h"

#include <glib/gi18n.h>

typedef struct
{
  PcAdProgram *program;
  PcAdMistake *mistake;
  PcAdToken token;
  PcAdToken last;      /* The one that was taken before. */
  PcAdToken statement; /* The first of the innermost. */
  guint nesting;
  PcAdFunction *function; /* That is being defined, or NULL. */
  GHashTable *certain;    /* The variables that it is sure to have set by now… */
  GArray *newest;         /* …in the order in which it did. */
} Parser;

static void G_GNUC_PRINTF (3, 4) fail (Parser *self, PcPlace place, const char *format, ...)
{
  va_list arguments;

  if (self->mistake->error != NULL)
    return;
  va_start (arguments, format);
  self->mistake->error = g_error_new_valist (PC_ERROR, PC_ERROR_INVALID, format, arguments);
  va_end (arguments);
  pc_error_get_details (self->mistake->error)->place = place;
  self->token.kind = PC_AD_END;
}

static void
fail_here (Parser *self, const char *wanted)
{
  PcAdToken token = self->token;
  g_autofree char *typed = g_strndup (token.start, token.end - token.start);
  g_autofree char *found = g_unichar_isprint (g_utf8_get_char (typed))
                             ? pc_format_excerpt (typed)
                             : g_strdup_printf ("U+%04X", g_utf8_get_char (typed));

  if (self->mistake->error != NULL)
    return;
  if (token.kind == PC_AD_END)
    fail (self, self->last.place, _ ("The program ends too soon: it needs %s."), wanted);
  else
    fail (self, token.place, _ ("“%s” is not understood here: the program needs %s."), found,
          wanted);
  pc_ad_advise (self->program, self->statement, token, self->mistake);
}

static gboolean
is_damaged (PcAdToken token)
{
  for (const char *next = token.start; next < token.end; next = g_utf8_next_char (next))
    if (pc_is_stray_byte (next))
      return TRUE;
  return FALSE;
}

/* Returns the token that it passes. */
static PcAdToken
advance (Parser *self)
{
  PcAdToken *token = &self->token;

  if (self->mistake->error != NULL)
    return *token;
  self->last = *token;
  do
    *token = pc_ad_token_next (*token);
  while (token->kind == PC_AD_COMMENT);
  if (token->kind == PC_AD_OPEN_COMMENT || token->kind == PC_AD_OPEN_TEXT)
    fail (self, (PcPlace){ token->place.start, token->place.start + 1 }, "%s",
          token->kind == PC_AD_OPEN_TEXT ? _ ("This text has no closing quote.")
                                         : _ ("This comment has no closing backslash."));
  else if ((token->kind == PC_AD_TEXT || token->kind == PC_AD_STRAY) && is_damaged (*token))
    fail (self, token->place, _ ("The text is not UTF-8. Save it in that encoding."));
  return self->last;
}

static gboolean
take (Parser *self, int kind)
{
  gboolean is_next = self->token.kind == kind;

  if (is_next)
    advance (self);
  return is_next;
}

static gboolean
take_word (Parser *self, const char *word)
{
  return pc_ad_token_is_word (self->token, word) && take (self, PC_AD_WORD);
}

/* A sign or a word. */
static void
expect (Parser *self, const char *spelling)
{
  g_autofree char *quoted = NULL;

  if (spelling[1] == '\0' ? take (self, *spelling) : take_word (self, spelling))
    return;
  quoted = g_strdup_printf (_ ("“%s”"), spelling);
  fail_here (self, quoted);
}

static void
free_node (gpointer node)
{
  g_free (((PcAdNode *) node)->text);
  g_free (node);
}

static PcAdNode *
begin (Parser *self, PcAdNodeKind kind)
{
  PcAdNode *node = g_new (PcAdNode, 1);

  *node = (PcAdNode){ kind, .place = self->token.place };
  g_ptr_array_add (self->program->nodes, node);
  return node;
}

static PcAdNode *
end (Parser *self, PcAdNode *node)
{
  node->place.end = MAX (node->place.end, self->last.place.end);
  return node;
}

/* Returns where the next child goes. */
static PcAdNode **
append (PcAdNode **tail, int joint, PcAdNode *child)
{
  child->joint = joint;
  *tail = child;
  return &child->next;
}

static void
go_deeper (Parser *self)
{
  if (++self->nesting > PC_MAX_PROGRAM_NESTING)
    fail (self, self->token.place, _ ("The program is nested too deeply: the limit is %d levels."),
          PC_MAX_PROGRAM_NESTING);
}

/* Takes the text. */
static guint
find_number (PcAdNames *names, char *text)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (names->numbers, text));

  if (number > 0)
    {
      g_free (text);
      return number - 1;
    }
  g_ptr_array_add (names->texts, text);
  g_hash_table_insert (names->numbers, text, GUINT_TO_POINTER (names->texts->len));
  return names->texts->len - 1;
}

static guint
parse_variable (Parser *self)
{
  if (self->token.kind != PC_AD_CAPITALS)
    fail_here (self, _ ("a variable in capitals"));
  return find_number (&self->program->variables, pc_ad_token_copy (advance (self)));
}

static void
note_assignment (Parser *self, guint variable)
{
  if (self->function == NULL || !g_hash_table_add (self->certain, GUINT_TO_POINTER (variable)))
    return;
  g_array_append_val (self->newest, variable);
  g_array_append_val (self->function->locals, variable);
}

/* What a block assigns is no longer certain after it. */
static void
forget_assignments (Parser *self, guint n_kept)
{
  for (guint i = n_kept; i < self->newest->len; i++)
    g_hash_table_remove (self->certain, GUINT_TO_POINTER (g_array_index (self->newest, guint, i)));
  g_array_set_size (self->newest, n_kept);
}

static PcAdNode *
parse_text (Parser *self)
{
  PcAdNode *text = begin (self, PC_AD_NODE_TEXT);

  if (self->token.kind != PC_AD_TEXT)
    fail_here (self, _ ("a text in double quotes"));
  text->text = pc_ad_token_copy (advance (self));
  return text;
}

static PcAdNode *parse_level (Parser *self, int level);

static PcAdNode *
parse_expression (Parser *self)
{
  return parse_level (self, 1);
}

/* sequence: "{" [item {"," item}] "}", where item: expression [".." expression] [":" expression] */
static void
parse_sequence (Parser *self, PcAdNode *sequence)
{
  PcAdNode **tail = &sequence->first;

  while (sequence->first == NULL ? self->token.kind != '}' : take (self, ','))
    {
      tail = append (tail, ',', parse_expression (self));
      if (take (self, PC_AD_DOTS))
        tail = append (tail, PC_AD_DOTS, parse_expression (self));
      if (take (self, ':'))
        tail = append (tail, ':', parse_expression (self));
    }
  expect (self, "}");
}

static void
add_to_pattern (GString *pattern, PcAdToken token)
{
  if (pattern->len > 0)
    g_string_append_c (pattern, ' ');
  if (token.kind == PC_AD_WORD)
    g_string_append_len (pattern, token.start, token.end - token.start);
  else
    g_string_append_c (pattern, '?');
}

/* call: "[" {word | expression} "]" */
static void
parse_call (Parser *self, PcAdNode *call)
{
  GString *pattern = g_string_new (NULL);
  PcAdNode **tail = &call->first;
  guint number;

  while (self->token.kind != ']' && self->token.kind != PC_AD_END)
    {
      add_to_pattern (pattern, self->token);
      if (!take (self, PC_AD_WORD))
        tail = append (tail, 0, parse_expression (self));
    }
  expect (self, "]");
  call->number = number = find_number (&self->program->patterns, g_string_free (pattern, FALSE));
  if (self->function != NULL)
    g_array_append_val (self->function->callees, number);
}

static void
parse_number (Parser *self, PcAdNode *node)
{
  g_autofree char *digits = pc_ad_token_copy (advance (self));

  if (!g_ascii_string_to_signed (digits, 10, 0, G_MAXINT64, &node->number, NULL))
    fail (self, node->place, _ ("That is too large a number: it must fit in 64 bits."));
}

static void
parse_use (Parser *self, PcAdNode *node)
{
  guint variable = parse_variable (self);

  node->number = variable;
  if (self->function != NULL && !g_hash_table_contains (self->certain, GUINT_TO_POINTER (variable)))
    g_array_append_val (self->function->inherited, variable);
}

/* operand: prefix operand | number | variable | "(" expression ")" | sequence | call */
static PcAdNode *
parse_operand (Parser *self)
{
  int kind = self->token.kind;
  PcAdNode *node = begin (self, kind == PC_AD_DIGITS     ? PC_AD_NODE_NUMBER
                                : kind == PC_AD_CAPITALS ? PC_AD_NODE_VARIABLE
                                : kind == '{'            ? PC_AD_NODE_SEQUENCE
                                : kind == '['            ? PC_AD_NODE_CALL
                                                         : PC_AD_NODE_PREFIX);

  go_deeper (self);
  if (kind == PC_AD_DIGITS)
    parse_number (self, node);
  else if (kind == PC_AD_CAPITALS)
    parse_use (self, node);
  else if (take (self, '{'))
    parse_sequence (self, node);
  else if (take (self, '['))
    parse_call (self, node);
  else if (take (self, '('))
    {
      PcPlace opening = node->place;

      node = parse_expression (self);
      node->place.start = opening.start;
      expect (self, ")");
    }
  else if (take (self, 'd') || take (self, '-') || take (self, '+') || take (self, '!')
           || take (self, '#'))
    {
      node->number = kind;
      node->first = parse_operand (self);
    }
  else if (pc_ad_token_is_word (self->token, "legacy"))
    fail (self, node->place,
          _ ("“legacy” is AnyDice’s old notation, which Pipcurve does not read."));
  else
    fail_here (self, _ ("a number or dice such as 3d6"));
  self->nesting--;
  return end (self, node);
}

/* How tightly an operator binds, or 0 for any other token. */
static int
find_level (int kind)
{
  static const char *const levels[] = { "&|", "=<>", "+-", "*/", "^", "@", "d" };
  int sign = kind >= PC_AD_UNEQUAL && kind <= PC_AD_AT_LEAST ? '=' : kind;

  for (guint i = 0; i < G_N_ELEMENTS (levels) && sign > 0 && sign < PC_AD_DIGITS; i++)
    if (strchr (levels[i], sign) != NULL)
      return (int) i + 1;
  return 0;
}

/* Every operator goes from left to right, so one chain holds all that bind at least so tightly. */
static PcAdNode *
parse_level (Parser *self, int level)
{
  PcAdNode *first = parse_operand (self), *chain, **tail = &first->next;

  if (find_level (self->token.kind) < level)
    return first;
  chain = begin (self, PC_AD_NODE_CHAIN);
  chain->place = first->place;
  chain->first = first;
  while (find_level (self->token.kind) >= level)
    {
      int joint = advance (self).kind;

      tail = append (tail, joint, parse_level (self, find_level (joint) + 1));
    }
  return end (self, chain);
}

static PcAdNode *parse_statement (Parser *self);

static PcAdNode *
parse_statements (Parser *self, int closing)
{
  PcAdNode *block = begin (self, PC_AD_NODE_BLOCK), **tail = &block->first;

  while (self->token.kind != closing && self->token.kind != PC_AD_END)
    {
      PcAdNode *statement = parse_statement (self);

      tail = append (tail, 0, statement);
      block->number++;
      if (statement->kind == PC_AD_NODE_RESULT)
        break;
    }
  return block;
}

static PcAdNode *
parse_block (Parser *self)
{
  guint n_certain = self->newest->len;
  PcAdNode *block;

  go_deeper (self);
  expect (self, "{");
  block = parse_statements (self, '}');
  expect (self, "}");
  forget_assignments (self, n_certain);
  self->nesting--;
  return block;
}

/* if: "if" expression block ["else" (if | block)] */
static void
parse_if (Parser *self, PcAdNode *node)
{
  PcAdNode **tail = &node->first;

  do
    {
      tail = append (tail, 0, parse_expression (self));
      tail = append (tail, 0, parse_block (self));
      if (!take_word (self, "else"))
        return;
    }
  while (take_word (self, "if"));
  append (tail, 0, parse_block (self));
}

/* loop: "loop" variable "over" expression block */
static void
parse_loop (Parser *self, PcAdNode *node)
{
  guint n_certain = self->newest->len;

  node->number = parse_variable (self);
  expect (self, "over");
  node->first = parse_expression (self);
  note_assignment (self, node->number);
  node->first->next = parse_block (self);
  forget_assignments (self, n_certain);
}

/* assignment: variable ":" expression */
static void
parse_assignment (Parser *self, PcAdNode *node)
{
  if (self->token.kind != PC_AD_CAPITALS)
    fail_here (self, _ ("a statement, such as “output 3d6”"));
  node->number = parse_variable (self);
  expect (self, ":");
  node->first = parse_expression (self);
  note_assignment (self, node->number);
}

/* output: "output" expression ["named" text] */
static void
parse_output (Parser *self, PcAdNode *node)
{
  const char *start = self->token.start;

  node->first = parse_expression (self);
  node->text = g_utf8_make_valid (start, MAX (0, self->last.end - start));
  if (take_word (self, "named"))
    node->first->next = parse_text (self);
}

/* set: "set" text "to" (text | expression) */
static void
parse_setting (Parser *self, PcAdNode *node)
{
  node->first = parse_text (self);
  expect (self, "to");
  node->first->next = self->token.kind == PC_AD_TEXT ? parse_text (self) : parse_expression (self);
}

static char
parse_type (Parser *self)
{
  char type = *self->token.start;

  if (!take (self, 'd') && !take (self, '?') && !take_word (self, "n") && !take_word (self, "s"))
    fail_here (self, _ ("one of the types n, s and d"));
  return self->last.kind == '?' ? '?' : type;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

static void
drop_repeats (GArray *numbers)
{
  guint length = 0, *all = (guint *) numbers->data;

  g_array_sort (numbers, compare_numbers);
  for (guint i = 0; i < numbers->len; i++)
    if (length == 0 || all[i] != all[length - 1])
      all[length++] = all[i];
  g_array_set_size (numbers, length);
}

static void
free_function (gpointer data)
{
  PcAdFunction *function = data;

  g_string_free (function->types, TRUE);
  g_array_unref (function->parameters);
  g_array_unref (function->locals);
  g_array_unref (function->inherited);
  g_array_unref (function->callees);
  g_free (function);
}

static GArray *
new_numbers (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint));
}

/* function: "function" ":" {word | variable [":" type]} block */
static void
parse_function (Parser *self, PcAdNode *node)
{
  PcAdFunction *function = self->function = g_new (PcAdFunction, 1);
  GString *pattern = g_string_new (NULL);

  *function = (PcAdFunction){
    0, g_string_new (NULL), new_numbers (), new_numbers (), new_numbers (), new_numbers ()
  };
  node->number = self->program->functions->len;
  g_ptr_array_add (self->program->functions, function);
  expect (self, ":");
  while (self->token.kind != '{' && self->token.kind != PC_AD_END)
    {
      guint variable;

      add_to_pattern (pattern, self->token);
      if (take (self, PC_AD_WORD))
        continue;
      if (self->token.kind != PC_AD_CAPITALS)
        fail_here (self,
                   _ ("a word other than “d”, a parameter in capitals, or the body in braces"));
      variable = parse_variable (self);
      g_array_append_val (function->parameters, variable);
      note_assignment (self, variable);
      g_string_append_c (function->types, take (self, ':') ? parse_type (self) : '?');
    }
  function->pattern = find_number (&self->program->patterns, g_string_free (pattern, FALSE));
  function->body = parse_block (self);
  drop_repeats (function->locals);
  drop_repeats (function->inherited);
  drop_repeats (function->callees);
  forget_assignments (self, 0);
  self->function = NULL;
}

/* result: "result" ":" expression */
static void
parse_result (Parser *self, PcAdNode *node)
{
  expect (self, ":");
  node->first = parse_expression (self);
}

static PcAdNode *
parse_statement (Parser *self)
{
  static const struct
  {
    const char *word;
    PcAdNodeKind kind;
    void (*parse) (Parser *self, PcAdNode *node);
  } statements[] = {
    { "if", PC_AD_NODE_IF, parse_if },
    { "loop", PC_AD_NODE_LOOP, parse_loop },
    { "result", PC_AD_NODE_RESULT, parse_result },
    { "output", PC_AD_NODE_OUTPUT, parse_output },
    { "function", PC_AD_NODE_FUNCTION, parse_function },
    { "set", PC_AD_NODE_SET, parse_setting },
    { NULL, PC_AD_NODE_ASSIGNMENT, parse_assignment },
  };
  PcAdNode *node = begin (self, PC_AD_NODE_ASSIGNMENT);
  guint index = 0;

  self->statement = self->token;
  while (statements[index].word != NULL && !take_word (self, statements[index].word))
    index++;
  node->kind = statements[index].kind;
  if (node->kind == PC_AD_NODE_RESULT && self->function == NULL)
    fail (self, node->place, _ ("“result” can only stand in a function."));
  else if (node->kind > PC_AD_NODE_RESULT && self->function != NULL)
    fail (self, node->place, _ ("“%s” cannot stand in a function."), statements[index].word);
  else
    statements[index].parse (self, node);
  return node;
}

static PcAdNames
new_names (void)
{
  return (PcAdNames){ g_ptr_array_new_with_free_func (g_free),
                      g_hash_table_new (g_str_hash, g_str_equal) };
}

PcAdProgram *
pc_ad_parse (const char *text, PcAdMistake *mistake)
{
  PcAdProgram *program = g_new (PcAdProgram, 1);
  g_autoptr (GHashTable) certain = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) newest = new_numbers ();
  Parser parser = { program, mistake, { .start = text, text }, .certain = certain, newest };

  *program = (PcAdProgram){ text,
                            NULL,
                            new_names (),
                            new_names (),
                            g_ptr_array_new_with_free_func (free_function),
                            g_ptr_array_new_with_free_func (free_node) };
  advance (&parser);
  program->body = parse_statements (&parser, PC_AD_END);
  return program;
}

void
pc_ad_program_free (PcAdProgram *self)
{
  g_hash_table_unref (self->variables.numbers);
  g_ptr_array_unref (self->variables.texts);
  g_hash_table_unref (self->patterns.numbers);
  g_ptr_array_unref (self->patterns.texts);
  g_ptr_array_unref (self->functions);
  g_ptr_array_unref (self->nodes);
  g_free (self);
}
