/* SPDX-License-Identifier: MIT */

#include "model/results.h"

#include "base/discard.h"
#include "base/format.h"
#include "syntax/statement.h"

#include <glib/gi18n.h>

/* More would only take turns, and keep the main thread from its own. */
#define MOST_AT_ONCE 2
/* Twenty results that come one after another must not rebuild the table twenty times. */
#define GATHER_MILLISECONDS 250
#define MOST_LISTED 8

struct _PcResults
{
  GObject parent_instance;

  PcEditor *editor;
  PcDisplay *display;
  GListStore *slow_workers;
  PcWorker *resolver;
  PcDocument *asked; /* What the resolver was last given. */
  PcResolved *resolved;
  GHashTable *states; /* From a line's id to its PcLineState. */
  GHashTable *cache;  /* While anything is left to start. */

  const PcSection *section;
  guint timer;
};

G_DEFINE_FINAL_TYPE (PcResults, pc_results, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_earlier (PcEarlier *self, PcEarlier other)
{
  PcEarlier before = *self;

  *self = other.rolls == NULL
            ? other
            : (PcEarlier){ g_ptr_array_ref (other.rolls), g_ptr_array_ref (other.results) };
  pc_discard_array (before.rolls);
  pc_discard_array (before.results);
}

static void
free_state (gpointer data)
{
  PcLineState *state = data;

  g_clear_pointer (&state->calculation, pc_calculation_free);
  set_earlier (&state->last, (PcEarlier){ 0 });
  set_earlier (&state->settled, (PcEarlier){ 0 });
  g_free (state->figure);
  g_free (state);
}

const PcLineState *
pc_results_get_line (PcResults *self, guint id)
{
  return g_hash_table_lookup (self->states, GUINT_TO_POINTER (id));
}

static guint
count_lines (PcResults *self)
{
  return self->resolved != NULL ? self->resolved->document->length : 0;
}

/* Returns NULL for a line that is blank, hidden or a definition. */
static PcLineState *
get_shown (PcResults *self, guint index)
{
  const PcTypedLine *line = &self->resolved->document->lines[index];

  return g_hash_table_lookup (self->states, GUINT_TO_POINTER (line->id));
}

static gboolean
is_waiting (const PcLineState *state)
{
  return state != NULL && state->calculation != NULL && state->calculation->results == NULL;
}

const GError *
pc_line_state_get_problem (const PcLineState *self)
{
  return self->calculation != NULL ? self->calculation->error : self->meaning->mistake;
}

PcRoll *
pc_results_get_roll (PcResults *self)
{
  const PcLineState *state = pc_results_get_line (self, pc_editor_get_line (self->editor)->id);

  return state != NULL && state->meaning->rolls != NULL
           ? pc_rolls_get (state->meaning->rolls, 0)->roll
           : NULL;
}

const PcResolved *
pc_results_get_resolved (PcResults *self)
{
  return self->resolved;
}

const PcSection *
pc_results_get_section (PcResults *self)
{
  return self->section;
}

/* The lines of the section on show, or all. */
static PcSpan
get_span (PcResults *self, gboolean all)
{
  return all || self->section == NULL ? (PcSpan){ 0, count_lines (self) }
                                      : (PcSpan){ self->section->first, self->section->end };
}

static gboolean
is_calculating (PcResults *self, gboolean all)
{
  gboolean working = pc_worker_is_busy (self->resolver);

  for (guint i = get_span (self, all).first; i < get_span (self, all).end && !working; i++)
    working = is_waiting (get_shown (self, i));
  return working;
}

gboolean
pc_results_are_working (PcResults *self)
{
  return is_calculating (self, FALSE) || pc_display_is_working (self->display);
}

gboolean
pc_results_are_slow (PcResults *self)
{
  gboolean slow = pc_worker_is_slow (self->resolver);

  for (guint i = get_span (self, FALSE).first; i < get_span (self, FALSE).end && !slow; i++)
    slow = is_waiting (get_shown (self, i))
           && pc_worker_is_slow (get_shown (self, i)->calculation->worker);
  return slow;
}

char *
pc_results_list_missing (PcResults *self, gboolean all)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint n_missing = 0;

  for (guint i = get_span (self, all).first;
       i < get_span (self, all).end && n_missing <= MOST_LISTED; i++)
    if (get_shown (self, i) != NULL && pc_line_state_get_problem (get_shown (self, i)) != NULL)
      {
        g_autofree char *line = pc_typed_line_flatten (self->resolved->document->lines[i].text);
        g_autofree char *start = pc_format_excerpt (line);

        g_string_append_printf (list, "%s%s", list->len > 0 ? "\n" : "",
                                ++n_missing > MOST_LISTED ? "…" : start);
      }
  return n_missing > 0 ? g_strdup (list->str) : NULL;
}

static gboolean
is_current (const PcLineState *state)
{
  return state->calculation != NULL && state->last.results != NULL
         && state->last.results == state->calculation->results;
}

typedef enum
{
  NONE_STALE,
  MENDED_STALE, /* A line keeps its earlier results while it waits or is mended, so typing moves
                   nothing. */
  ANY_STALE,
} Staleness;

static PcSurvey *
take_survey (PcResults *self, const PcSection *section, Staleness allowed)
{
  g_autoptr (PcSurvey) survey = pc_survey_new (&section->opening, section->numbers, 0);

  for (guint i = section->first; i < section->end; i++)
    {
      const PcLineState *state = get_shown (self, i);
      guint id = self->resolved->document->lines[i].id;

      survey->n_styles = state != NULL ? state->style + 1 : survey->n_styles;
      if (state == NULL || state->last.results == NULL
          || !(is_current (state) || allowed == ANY_STALE
               || (allowed == MENDED_STALE
                   && (is_waiting (state) || pc_editor_is_mending (self->editor, id)))))
        continue;
      if (id == pc_editor_get_line (self->editor)->id)
        survey->focus = survey->length;
      pc_survey_add (survey, (PcSurveyLine){ state->last.rolls, state->last.results, state->style,
                                             !is_current (state) && !is_waiting (state) });
    }
  return survey->length > 0 ? g_steal_pointer (&survey) : NULL;
}

GPtrArray *
pc_results_survey_all (PcResults *self)
{
  GPtrArray *surveys = is_calculating (self, TRUE)
                         ? NULL
                         : g_ptr_array_new_with_free_func ((GDestroyNotify) pc_survey_unref);

  for (guint i = 0; surveys != NULL && i < self->resolved->sections->len; i++)
    {
      PcSurvey *survey =
        take_survey (self, pc_resolved_get_section (self->resolved, i), NONE_STALE);

      if (survey != NULL)
        g_ptr_array_add (surveys, survey);
    }
  return surveys;
}

static void
show (gpointer data)
{
  PcResults *self = data;
  g_autoptr (PcSurvey) survey = take_survey (
    self, self->section, pc_resolved_find_halt (self->resolved) >= 0 ? ANY_STALE : MENDED_STALE);

  if (survey == NULL)
    survey = take_survey (self, self->section, ANY_STALE);
  g_clear_handle_id (&self->timer, g_source_remove);
  pc_display_set_survey (self->display, survey);
  g_signal_emit (self, changed_signal, 0);
}

/* The current line never waits for the others, and its section goes first. */
static void
start_next (PcResults *self)
{
  guint n_running = 0;

  for (gboolean starting = FALSE; starting <= TRUE; starting++)
    for (guint n = 0; n < count_lines (self); n++)
      {
        guint i = (self->section->first + n) % count_lines (self);
        const PcLineState *state = get_shown (self, i);

        if (!is_waiting (state) || pc_worker_is_busy (state->calculation->worker) == starting)
          continue;
        if (starting && (n_running < MOST_AT_ONCE || i == pc_editor_get_current (self->editor)))
          pc_calculation_start (state->calculation, self->cache);
        n_running++;
      }
}

static void
note_results (PcLineState *state, gboolean is_typing)
{
  GPtrArray *results = state->calculation != NULL ? state->calculation->results : NULL;
  const char *figure = state->calculation != NULL ? state->calculation->figure : NULL;
  gboolean has_any = FALSE;

  for (guint i = 0; results != NULL && i < results->len && !has_any; i++)
    has_any = results->pdata[i] != NULL;
  if (has_any)
    set_earlier (&state->last, (PcEarlier){ state->meaning->rolls, results });
  if (!is_waiting (state) && (has_any || !is_typing) && g_strcmp0 (figure, state->figure) != 0)
    {
      g_free (state->figure);
      state->figure = g_strdup (figure);
    }
  if (has_any && !is_typing)
    set_earlier (&state->settled, state->last);
  else if (!is_typing && !is_waiting (state))
    set_earlier (&state->last, state->settled);
}

static void
update (PcResults *self)
{
  for (guint i = 0; i < count_lines (self); i++)
    if (get_shown (self, i) != NULL)
      note_results (get_shown (self, i),
                    pc_editor_is_mending (self->editor, self->resolved->document->lines[i].id));
  start_next (self);

  if (!is_calculating (self, TRUE))
    {
      pc_discard (self->cache, (GDestroyNotify) g_hash_table_unref,
                  g_hash_table_size (self->cache));
      self->cache = pc_calculation_new_cache ();
    }
  if (!is_calculating (self, FALSE))
    {
      show (self);
      return;
    }
  if (self->timer == 0)
    self->timer = g_timeout_add_once (GATHER_MILLISECONDS, show, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_calculated (PcResults *self, gpointer output)
{
  for (guint i = 0; output == NULL && i < count_lines (self); i++)
    if (is_waiting (get_shown (self, i)))
      pc_calculation_give_up (get_shown (self, i)->calculation);
  update (self);
}

static void
emit_changed (PcResults *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* A mistake that a calculation found has a place, which other text puts elsewhere. */
static gboolean
has_moved (const PcCalculation *calculation, const GPtrArray *rolls)
{
  return g_error_matches (calculation->error, PC_ERROR, PC_ERROR_INVALID)
         && calculation->rolls != rolls;
}

/* A line goes on with the calculation that it had, if that is still of its rolls. */
static void
renew (PcResults *self, PcLineState *state, const PcTypedLine *line)
{
  PcCalculation *old = state->calculation;
  GPtrArray *rolls = state->meaning->rolls;
  const PcMethod *method = pc_editor_get_method (self->editor, line->id);

  if (old != NULL && rolls != NULL
      && (state->meaning->results != NULL
            ? old->rolls == rolls
            : pc_calculation_is_of (old, rolls, method) && !has_moved (old, rolls)))
    return;

  g_clear_pointer (&state->calculation, pc_calculation_free);
  if (state->meaning->results != NULL)
    state->calculation = pc_calculation_new_finished (state->meaning);
  if (rolls == NULL || state->calculation != NULL)
    return;
  state->calculation = pc_calculation_new (rolls, method, self->slow_workers);
  PC_LISTEN (state->calculation->worker, "finished", on_calculated, self);
  PC_LISTEN (state->calculation->worker, "notify::slow", emit_changed, self);
}

static void
share (gpointer id, gpointer state, gpointer cache)
{
  if (((PcLineState *) state)->calculation != NULL)
    pc_calculation_share (((PcLineState *) state)->calculation, cache);
}

static void
adopt (PcResults *self, PcResolved *resolved)
{
  g_autoptr (GHashTable) before = self->states;
  G_GNUC_UNUSED g_autoptr (PcResolved) outdated = self->resolved;
  gboolean is_halted = pc_resolved_find_halt (resolved) >= 0;
  guint style = 0;

  g_hash_table_foreach (before, share, self->cache);
  self->states = g_hash_table_new_full (NULL, NULL, NULL, free_state);
  self->resolved = pc_resolved_ref (resolved);
  self->section = pc_resolved_find_section (
    resolved, pc_document_find (resolved->document, pc_editor_get_line (self->editor)->id));
  for (guint i = 0; i < resolved->document->length; i++)
    {
      const PcTypedLine *line = &resolved->document->lines[i];
      const PcMeaning *meaning = &resolved->lines[i];
      gpointer id = GUINT_TO_POINTER (line->id);
      const PcStatement *statement = resolved->glossary.statements->pdata[i];
      PcLineState *state = NULL;

      /* A roll that is hidden keeps its colour from the others. */
      style = line->kind == PC_LINE_HEADING ? 0 : style + (meaning->hidden_rolls != NULL);
      /* A line that is emptied to be typed anew is being mended, too, and so is all of a program.
       */
      if (meaning->rolls == NULL && meaning->mistake == NULL
          && !(((*line->text == '\0' && pc_editor_is_typing (self->editor)) || is_halted)
               && g_hash_table_contains (before, id)))
        continue;
      if (!g_hash_table_steal_extended (before, id, NULL, (gpointer *) &state))
        state = g_new0 (PcLineState, 1);
      g_hash_table_insert (self->states, id, state);
      state->meaning = meaning;
      state->style = style;
      renew (self, state, line);
      style += line->kind != PC_LINE_HEADING && !meaning->is_show_line
               && (statement == NULL || statement->head == NULL)
               && (!is_halted || state->last.results != NULL);
    }
  g_hash_table_remove_all (before);
  pc_editor_set_words (self->editor, resolved->glossary.words);
  update (self);
}

static void
on_resolved (PcResults *self, PcResolved *resolved)
{
  g_autoptr (PcResolved) halted = resolved == NULL && self->asked->language != NULL
                                    ? pc_resolve_as_cancelled (self->asked)
                                    : NULL;

  /* Reading our notation is no work that can be done without. */
  if (resolved != NULL || halted != NULL)
    adopt (self, resolved != NULL ? resolved : halted);
  else
    pc_results_retry (self);
}

static gpointer
resolve (gpointer document, PcJob *job, GError **error)
{
  g_autoptr (PcResolved) resolved = pc_resolve (document, job);

  for (guint i = 0; i < resolved->document->length; i++)
    if (resolved->lines[i].results != NULL)
      resolved->lines[i].figure = pc_calculation_write_figure (resolved->lines[i].results);
  return pc_job_is_cancelled (job, error) ? NULL : g_steal_pointer (&resolved);
}

static void
start_resolving (PcResults *self)
{
  static const PcWork work = { resolve, (GDestroyNotify) pc_document_unref,
                               (GDestroyNotify) pc_resolved_unref };

  g_clear_pointer (&self->asked, pc_document_unref);
  self->asked = pc_document_ref (pc_editor_get_document (self->editor));
  pc_worker_set_title (self->resolver,
                       self->asked->language != NULL ? _ ("Calculating…") : _ ("Reading…"));
  pc_worker_start (self->resolver, &work, pc_document_ref (self->asked));
  emit_changed (self);
}

static void
on_edited (PcResults *self)
{
  if (pc_editor_get_document (self->editor) != self->asked)
    start_resolving (self);
  else if (!pc_worker_is_busy (self->resolver))
    adopt (self, self->resolved);
}

void
pc_results_retry (PcResults *self)
{
  for (guint i = 0; i < count_lines (self); i++)
    {
      PcLineState *state = get_shown (self, i);

      if (state != NULL && state->calculation != NULL && state->calculation->error != NULL)
        {
          pc_calculation_share (state->calculation, self->cache);
          g_clear_pointer (&state->calculation, pc_calculation_free);
        }
    }
  start_resolving (self);
}

static void
dispose (GObject *object)
{
  PcResults *self = PC_RESULTS (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->editor, self);
  pc_worker_abandon (self->resolver);
  g_clear_pointer (&self->resolved, pc_resolved_unref);
  self->section = NULL;
  g_hash_table_remove_all (self->states);
  g_hash_table_remove_all (self->cache);
  G_OBJECT_CLASS (pc_results_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  PcResults *self = PC_RESULTS (object);

  g_hash_table_unref (self->states);
  g_hash_table_unref (self->cache);
  pc_document_unref (self->asked);
  g_object_unref (self->resolver);
  g_object_unref (self->slow_workers);
  g_object_unref (self->display);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (pc_results_parent_class)->finalize (object);
}

static void
pc_results_class_init (PcResultsClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal = g_signal_new ("changed", PC_TYPE_RESULTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
pc_results_init (PcResults *self)
{
  self->states = g_hash_table_new_full (NULL, NULL, NULL, free_state);
  self->cache = pc_calculation_new_cache ();
}

PcResults *
pc_results_new (PcEditor *editor, PcDisplay *display, GListStore *slow_workers)
{
  PcResults *self = g_object_new (PC_TYPE_RESULTS, NULL);

  self->editor = g_object_ref (editor);
  self->display = g_object_ref (display);
  self->slow_workers = g_object_ref (slow_workers);
  self->resolver = pc_worker_new (slow_workers, _ ("Reading…"));
  PC_LISTEN (self->resolver, "finished", on_resolved, self);
  PC_LISTEN (editor, "changed", on_edited, self);
  PC_LISTEN (display, "lined-up", emit_changed, self);
  start_resolving (self);
  return self;
}
