/* SPDX-License-Identifier: MIT */

#include "ui/editor/remarks.h"

#include "anydice/anydice.h"
#include "base/format.h"
#include "notation/readings.h"
#include "notation/words.h"
#include "report/statistics.h"

#include <glib/gi18n.h>

/* Past this, words explain nothing and take long to lay out. */
#define LONGEST_WORDS 600

static void
clear_remark (gpointer data)
{
  g_free (((PcRemark *) data)->text);
  g_free (((PcRemark *) data)->target);
}

static void
say (GArray *remarks, const char *text)
{
  g_array_append_vals (remarks, &(PcRemark){ g_strdup (text) }, 1);
}

static void
add_button (GArray *remarks, const char *label, const char *action, const char *target)
{
  g_array_append_vals (remarks, &(PcRemark){ g_strdup (label), action, g_strdup (target) }, 1);
}

static void
offer (GArray *remarks, const char *line)
{
  g_autofree char *flat = pc_typed_line_flatten (line);
  g_autofree char *start =
    g_utf8_substring (flat, 0, MIN (LONGEST_WORDS, g_utf8_strlen (flat, -1)));

  add_button (remarks, start, "line.use", line);
}

static void
list_ways_out (GArray *remarks, const PcLineState *state, const PcTypedLine *line,
               const GError *problem)
{
  PcErrorPrivate *details = pc_error_get_details (problem);
  const PcCalculation *calculation = state->calculation;
  const PcMethod *other = NULL;
  g_autofree char *label = NULL;
  g_autofree char *where = NULL;

  if (details == NULL)
    {
      say (remarks, _ ("The calculation was cancelled."));
      add_button (remarks, _ ("Try Again"), "line.retry", "");
      return;
    }
  if (line->kind == PC_LINE_PROGRAM)
    where = g_strdup_printf (_ ("Line %u: "),
                             line->row + 1
                               + pc_typed_line_locate (line, &(guint){ details->place.start }));
  g_array_append_vals (
    remarks,
    &(PcRemark){ g_strconcat (where != NULL ? where : "", problem->message, NULL),
                 .is_mistake = TRUE },
    1);
  if (line->kind == PC_LINE_STATEMENT && calculation == NULL && pc_anydice_may_have (line->text))
    add_button (remarks, _ ("Read as AnyDice"), "win.language", pc_anydice.id);
  for (guint i = 0; details->offers[i] != NULL; i++)
    offer (remarks, details->offers[i]);

  if (calculation != NULL && calculation->method != &pc_method_automatic)
    other = pc_engine_suggest (&(PcRequest){
      pc_rolls_get (calculation->rolls, calculation->rolls->len - 1)->roll, calculation->method });
  if (other == NULL || other == calculation->method)
    return;
  label = g_strdup_printf (_ ("Use %s"), _ (other->name));
  add_button (remarks, label, "line.use-method", other->id);
}

/* Returns (transfer full) what stands for so many rolls. */
static char *
describe_by_first (guint length, const char *first)
{
  g_autofree char *number = pc_format_integer (length);

  return length > 1 ? g_strdup_printf (
           ngettext ("%s roll. The first: %s", "%s rolls. The first: %s", length), number, first)
                    : g_strdup (first);
}

static char *
describe (const GPtrArray *rolls)
{
  g_autofree char *words = pc_notation_describe (pc_rolls_get (rolls, 0)->roll);

  if (strlen (words) > LONGEST_WORDS)
    return g_strdup (_ ("This roll is too long to put into words."));
  return describe_by_first (rolls->len, words);
}

static void
list_words (GArray *remarks, const PcLineState *state, const PcResolved *resolved, guint index)
{
  const PcRoll *roll = pc_rolls_get (state->meaning->rolls, 0)->roll;
  const GPtrArray *results = state->calculation != NULL ? state->calculation->results : NULL;
  g_autofree char *caveat = results != NULL && results->pdata[0] != NULL
                              ? pc_statistics_get_caveat (results->pdata[0])
                              : NULL;
  g_autofree char *words = describe (state->meaning->rolls);
  const char *sign = pc_readings_check_sign (resolved, index);
  g_autoptr (GArray) readings = NULL;

  if (sign != NULL)
    say (remarks, sign);
  say (remarks, words);
  if (resolved->document->n_rows == 1 && pc_roll_is_plain (roll))
    say (remarks, _ ("Type another roll, such as 4d6dl1, on the next line."));
  if (caveat != NULL)
    say (remarks, caveat);
  if (roll->facts.length > LONGEST_WORDS)
    return;
  if (pc_readings_may_mean_one_throw (roll))
    say (
      remarks,
      _ (
        "Dice that stand twice, or whose word does, are thrown twice. To use one throw twice, write “let x = d6 in …”."));
  readings = pc_readings_list (resolved, index);
  for (guint i = 0; i < readings->len; i++)
    {
      say (remarks, g_array_index (readings, PcReading, i).why);
      offer (remarks, g_array_index (readings, PcReading, i).text);
    }
}

/* Of a definition that calls itself. */
static char *
explain_game (const PcMember *member)
{
  GPtrArray *names[] = { g_ptr_array_new (), g_ptr_array_new () };
  g_autofree char *parameters = NULL;

  PC_FOR_CHILDREN (parameter, member->head)
    g_ptr_array_add (names[member->holds[names[0]->len + names[1]->len]], parameter->text);
  parameters = pc_notation_name_held (names[TRUE], names[FALSE]);
  /* Translators: a word, and a phrase on its parameters. */
  return parameters != NULL
           ? g_strdup_printf (_ ("“%s” calls itself: %s."), member->head->text, parameters)
           : g_strdup_printf (_ ("“%s” calls itself."), member->head->text);
}

/* Of a line without a roll. */
static char *
explain (const PcResolved *resolved, guint index)
{
  const PcTypedLine *line = &resolved->document->lines[index];
  const PcStatement *statement = resolved->glossary.statements->pdata[index];
  const PcMember *member = pc_glossary_find_member (&resolved->glossary, index);

  if (member != NULL && !line->hidden)
    return explain_game (member);
  if (statement != NULL && statement->head != NULL && !line->hidden)
    return g_strdup_printf (_ ("Defines the word “%s”, for the whole document."),
                            statement->head->text);
  return g_strdup (
    line->hidden                          ? _ ("This line is hidden. Ctrl+/ shows it again.")
    : line->kind == PC_LINE_HEADING       ? _ ("Starts a section, which has a chart of its own.")
    : resolved->lines[index].is_show_line ? _ ("Says how the chart of this section opens.")
                                          : _ ("Type a roll, such as 3d6."));
}

/* Of a line of a program, which may have no outputs. */
static void
list_outputs (GArray *remarks, const PcMeaning *line)
{
  guint length = line->rolls != NULL ? line->rolls->len : 0;
  g_autofree char *first = length > 0 ? pc_named_roll_to_excerpt (line->rolls->pdata[0]) : NULL;
  g_autofree char *words = describe_by_first (
    length, length > 0 ? first : _ ("An AnyDice program. Each “output” is a roll."));
  char *caveat = NULL;

  say (remarks, words);
  for (guint i = 0; i < length && caveat == NULL; i++)
    {
      g_autofree char *text = pc_named_roll_to_excerpt (line->rolls->pdata[i]);

      caveat = line->results->pdata[i] != NULL
                 ? pc_statistics_get_caveat (line->results->pdata[i])
                 : g_strdup_printf (_ ("“%s” has no outcomes."), text);
    }
  if (caveat != NULL)
    g_array_append_vals (remarks, &(PcRemark){ caveat }, 1);
}

guint
pc_remarks_find_line (PcSession *session)
{
  const PcResolved *resolved = pc_results_get_resolved (session->results);
  int halt = resolved != NULL && resolved->document == pc_editor_get_document (session->editor)
               ? pc_resolved_find_halt (resolved)
               : -1;

  return halt >= 0 ? (guint) halt : pc_editor_get_current (session->editor);
}

GArray *
pc_remarks_list (PcSession *session)
{
  const PcResolved *resolved = pc_results_get_resolved (session->results);
  const PcDocument *document = pc_editor_get_document (session->editor);
  guint index = MIN (pc_remarks_find_line (session), document->length - 1);
  const PcLineState *state = pc_results_get_line (session->results, document->lines[index].id);
  const GError *problem = state != NULL ? pc_line_state_get_problem (state) : NULL;
  g_autofree char *note = NULL;
  g_autofree char *nearest = NULL;
  GArray *remarks;

  if (resolved == NULL || resolved->document != document
      || (problem != NULL && pc_editor_is_typing (session->editor)))
    return NULL;
  remarks = g_array_new (FALSE, FALSE, sizeof (PcRemark));
  g_array_set_clear_func (remarks, clear_remark);
  note = problem == NULL ? pc_readings_check_symbols (resolved, index, &nearest) : NULL;
  if (note != NULL)
    say (remarks, note);
  if (nearest != NULL)
    offer (remarks, nearest);
  if (problem != NULL)
    list_ways_out (remarks, state, &document->lines[index], problem);
  else if (document->language != NULL)
    list_outputs (remarks, &resolved->lines[index]);
  else if (state != NULL && state->meaning->rolls != NULL)
    list_words (remarks, state, resolved, index);
  else
    g_array_append_vals (remarks, &(PcRemark){ explain (resolved, index) }, 1);
  return remarks;
}
