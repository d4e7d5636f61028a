/* SPDX-License-Identifier: MIT */

#include "notation/calls.h"

#include "base/typed.h"
#include "notation/definition.h"
#include "notation/faces.h"
#include "notation/modifiers.h"
#include "roll/build.h"

#include <glib/gi18n.h>

/* The first of these characters from `at` on that is in no further brackets, or where those end. */
static guint
find_outside_brackets (const PcReader *reader, guint at, const char *wanted)
{
  for (int depth = 0; at < reader->length;)
    {
      guint next = pc_reader_step (reader, at, &depth);

      if (depth < 0
          || (depth == 0 && reader->characters[at] < 128
              && strchr (wanted, (int) reader->characters[at]) != NULL))
        break;
      at = next;
    }
  return at;
}

static void
add_match (PcDraft *draft, PcMatch match)
{
  if (draft->fields.matches == NULL)
    draft->fields.matches = g_array_new (FALSE, FALSE, sizeof (PcMatch));
  g_array_append_val (draft->fields.matches, match);
}

/* A branch starts like a roll, and only the colon tells them apart. */
static void
read_branches (PcDraft *draft)
{
  PcReader *reader = draft->reader;

  draft->fields.matches = g_array_new (FALSE, FALSE, sizeof (PcMatch));
  pc_reader_expect (reader, ",");
  while (reader->error == NULL
         && (reader->characters[find_outside_brackets (reader, reader->position, ",:")] == ':'
             || pc_reader_peek (reader) == '<' || pc_reader_peek (reader) == '>'))
    {
      add_match (draft, pc_draft_read_match (draft, FALSE));
      pc_reader_expect (reader, ":");
      pc_draft_read_operand (draft);
      if (!pc_reader_take (reader, ","))
        pc_reader_fail_here (reader, _ ("a last branch for when nothing matches, such as “, 0”"));
    }
  pc_draft_read_operand (draft);
}

static void
read_if (PcDraft *draft)
{
  draft->fields.text = g_ref_string_new ("if");
  add_match (draft, (PcMatch){ PC_UNEQUAL });
  for (guint i = 0; i < 2; i++)
    {
      pc_reader_expect (draft->reader, ",");
      pc_draft_read_operand (draft);
    }
}

/* Any other division would be rounded down before this one is rounded as asked. */
static void
read_quotient (PcDraft *draft)
{
  PcReader *reader = draft->reader;
  guint start = pc_reader_find_start (reader), slash = find_outside_brackets (reader, start, "/");
  g_autoptr (PcRoll) quotient = reader->read (reader, PC_LEVEL_LET);

  if (quotient->kind != PC_ROLL_DIVIDE || reader->characters[slash] != '/'
      || reader->characters[find_outside_brackets (reader, slash + 1, "/")] == '/')
    pc_reader_fail (
      reader, pc_reader_since (reader, start),
      _ (
        "Only one quotient can be rounded, as in ceil((d6+1)/2). Put the rest in brackets, or outside."));
  for (guint i = 0; i < quotient->operands->len; i++)
    g_ptr_array_add (draft->fields.operands, pc_roll_ref (pc_roll_get_operand (quotient, i)));
}

static void
read_arguments (PcDraft *draft, const char *letters)
{
  PcReader *reader = draft->reader;

  for (const char *letter = letters; *letter != '\0'; letter++)
    {
      if (*letter == 'k' && pc_reader_peek (reader) != ',')
        {
          draft->fields.number = 1;
          return;
        }
      if (letter > letters)
        pc_reader_expect (reader, ",");
      if (*letter == 'r')
        pc_draft_read_operand (draft);
      else if (*letter == 'm')
        add_match (draft, pc_draft_read_match (draft, FALSE));
      else if (*letter == 'd')
        pc_faces_read_list (draft);
      else if (*letter == 'q')
        read_quotient (draft);
      else
        {
          guint start = pc_reader_find_start (reader);

          draft->fields.number = pc_draft_take_number (
            draft, start, reader->read (reader, PC_LEVEL_LET), &draft->fields.number_hole);
        }
    }
  while (pc_operators[draft->fields.kind].takes_list && pc_reader_take (reader, ","))
    pc_draft_read_operand (draft);
}

/* Roll20 takes the dice of {3d6+2d8} one by one. */
static void
refuse_lone_group (PcReader *reader, PcPlace braces)
{
  g_autoptr (GString) parts = g_string_new (NULL);

  for (guint at = braces.start + 1, end; at < braces.end; at = end + 1)
    {
      g_autofree char *part =
        pc_reader_copy (reader, (PcPlace){ at, end = find_outside_brackets (reader, at, "+") });

      g_string_append_printf (parts, "%s%s", parts->len > 0 ? "," : "", g_strstrip (part));
    }
  pc_reader_fail (
    reader, braces,
    _ (
      "In braces, each roll is one die that shows its total. To choose among the dice themselves, put them in a pool."));
  pc_reader_offer (reader, braces, "pool(%s)", parts->str);
}

static PcRoll *
read_call (PcReader *reader, PcRollKind kind, const char *spelling)
{
  PcDraft draft = pc_draft_begin (reader, kind);
  gboolean is_group = kind == PC_ROLL_GROUP, is_bracketed;
  guint end;

  pc_reader_take (reader, spelling);
  pc_reader_open (reader, is_group ? "{" : "(");
  is_bracketed = pc_reader_peek (reader) == '(';
  read_arguments (&draft, kind == PC_ROLL_DIVIDE ? "q" : pc_operators[kind].arguments);
  if (kind == PC_ROLL_BRANCH)
    (g_str_equal (spelling, "if") ? read_if : read_branches) (&draft);
  pc_reader_close (reader, is_group ? "}" : ")");
  end = reader->end_of_last;

  if (is_group || kind == PC_ROLL_POOL)
    draft.fields.term = pc_term_new ((PcRange){ 0, 0 });
  if (draft.fields.term != NULL)
    pc_modifiers_read (&draft);
  if (is_group && reader->error == NULL && !is_bracketed && draft.fields.operands->len == 1
      && draft.fields.term != NULL && pc_term_selects (draft.fields.term))
    refuse_lone_group (reader, (PcPlace){ draft.start, end });
  return pc_draft_finish (&draft);
}

/* Reads on from a "let" or a comma. */
static PcRoll *
read_let (PcReader *reader, guint start)
{
  PcPlace place = pc_definition_take_word (reader);
  g_autofree char *word = pc_reader_copy (reader, place);
  g_autofree char *key = pc_typed_get_key (word);
  PcBinding binding = { word, key, NULL, reader->bindings };
  g_autoptr (PcRoll) bound = NULL;
  PcRoll *held, *body;

  pc_definition_check_word (reader, place);
  pc_reader_expect (reader, "=");
  held = pc_reader_read_chained (reader, PC_LEVEL_LET);
  binding.roll = bound = pc_rewrite_new_bound (held, word);
  reader->bindings = &binding;
  reader->pass->chain++;
  if (pc_reader_take (reader, ","))
    body = read_let (reader, start);
  else
    {
      if (!pc_reader_at_keyword (reader, "in"))
        pc_reader_fail_here (reader, _ ("“in”, and what to make of the throw"));
      pc_reader_take (reader, "in");
      body = reader->read (reader, PC_LEVEL_LET);
    }
  reader->pass->chain--;
  reader->bindings = binding.outer;
  return pc_draft_make (reader, start, pc_rewrite_bind (bound, held, body));
}

static gboolean
at_name (PcReader *reader, guint length, const char *name)
{
  return strlen (name) == length && pc_reader_at_keyword (reader, name);
}

PcRoll *
pc_calls_read (PcReader *reader)
{
  guint start = pc_reader_find_start (reader), length = pc_reader_measure_word (reader, 0);

  if (pc_reader_peek (reader) == '{')
    return read_call (reader, PC_ROLL_GROUP, "");
  if (at_name (reader, length, "let") && pc_reader_take (reader, "let"))
    return read_let (reader, start);
  if (at_name (reader, length, "if"))
    return read_call (reader, PC_ROLL_BRANCH, "if");
  if (at_name (reader, length, "floor"))
    return read_call (reader, PC_ROLL_DIVIDE, "floor");
  for (PcRollKind kind = 0; length > 0 && kind < PC_N_ROLL_KINDS; kind++)
    if (pc_operators[kind].level == PC_LEVEL_ATOM && pc_operators[kind].spelling != NULL
        && at_name (reader, length, pc_operators[kind].spelling))
      return read_call (reader, kind, pc_operators[kind].spelling);
  return NULL;
}
