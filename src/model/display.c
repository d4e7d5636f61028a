/* SPDX-License-Identifier: MIT */

#include "model/display.h"

#include "base/numerals.h"
#include "model/settings.h"
#include "model/worker.h"

#include <glib/gi18n.h>

/* The rolls on show. */
typedef struct
{
  PcSurvey *survey;
  PcPick pick;
  PcLineup *lineup;
} Choice;

struct _PcDisplay
{
  GObject parent_instance;
  PcWorker *worker;
  PcSurvey *latest; /* Which is on show once the worker is done, with this pick. */
  PcPick wanted;
  int step;
  PcSurvey *survey;
  PcPick pick;
  PcLineup *lineup;
  PcView view;
  gboolean has_labels; /* Of which none is "at least" another. */
  gboolean logarithmic;
  PcView usual_view;
  gboolean usual_logarithmic;
  PcOpening opened; /* Without its texts. */
  gboolean normal;
  gint64 anchor;
  gint64 cursor;
  gboolean chosen;
  gboolean pointed; /* At bars or rows, and not typed. */
  PcRange outside;  /* The selection to go back to, since a picked roll has its own. */
  PcUnit unit;
  const char *csv_style;
};

G_DEFINE_FINAL_TYPE (PcDisplay, pc_display, G_TYPE_OBJECT)

enum
{
  PROP_LINEUP = 1,
  PROP_SURVEY,
  PROP_VIEW,
  PROP_UNIT,
  PROP_LOGARITHMIC,
  PROP_NORMAL,
  PROP_CSV_STYLE,
  PROP_USUAL_VIEW,
  PROP_USUAL_LOGARITHMIC,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint selected_signal;
static guint lined_up_signal;

const char *const pc_display_options[] = { "view",   "unit",      "logarithmic",
                                           "normal", "csv-style", NULL };
static const char *const unit_ids[] = { "percent", "decimal", "fraction", "one-in", NULL };

static gboolean
are_alike (const PcLineup *a, const PcLineup *b)
{
  gboolean alike = a != NULL && b != NULL ? a->length == b->length && a->focus == b->focus
                                              && a->n_left_out == b->n_left_out
                                          : a == b;

  for (guint i = 0; alike && a != NULL && i < a->length; i++)
    alike = a->entries[i].result == b->entries[i].result
            && a->entries[i].style == b->entries[i].style
            && a->entries[i].stale == b->entries[i].stale
            && g_str_equal (a->entries[i].label, b->entries[i].label)
            && g_str_equal (a->entries[i].named->typed, b->entries[i].named->typed);
  return alike;
}

static void
set_lineup (PcDisplay *self, PcLineup *lineup)
{
  G_GNUC_UNUSED g_autoptr (PcLineup) before = NULL;

  if (are_alike (lineup, self->lineup))
    return;
  before = self->lineup;
  self->lineup = lineup != NULL ? pc_lineup_ref (lineup) : NULL;
  self->has_labels = lineup != NULL && pc_quantity_of (lineup).kind == PC_QUANTITY_LABEL;
  if (lineup != NULL)
    {
      PcSpan rows = pc_sums_find (lineup->sums, pc_display_get_marked (self));

      /* A question that was typed still has an answer. */
      self->chosen &= !self->pointed || rows.first < rows.end;
      if (!self->chosen)
        self->anchor = self->cursor =
          self->has_labels ? 1 : lineup->entries[lineup->focus].result->quantiles.median.sum;
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LINEUP]);
  g_signal_emit (self, selected_signal, 0);
}

static void
free_choice (gpointer data)
{
  Choice *choice = data;

  g_clear_pointer (&choice->survey, pc_survey_unref);
  g_clear_pointer (&choice->lineup, pc_lineup_unref);
  g_free (choice);
}

/* Returns (transfer full) what is wanted, as far as there is such a thing. */
static Choice *
find_choice (PcDisplay *self)
{
  PcSurvey *survey = self->latest;
  const PcSurveyLine *swept = survey != NULL ? pc_survey_find_swept (survey) : NULL;
  PcLineup *lineup =
    swept != NULL && self->wanted.roll >= 0 ? pc_survey_line_up (survey, self->wanted, 1) : NULL;

  if (lineup == NULL && swept != NULL && survey->n_rolls > PC_MAX_COMPARED)
    {
      self->wanted =
        (PcPick){ -1, -1,
                  MIN (self->step, (int) pc_survey_line_get_sweep (swept, 0)->values->len - 1) };
      lineup = pc_survey_line_up (survey, self->wanted, PC_MAX_COMPARED);
    }
  else if (lineup == NULL)
    self->wanted = PC_PICK_ALL;
  if (lineup == NULL && survey != NULL)
    lineup = pc_survey_line_up (survey, PC_PICK_ALL, PC_MAX_COMPARED);
  return g_memdup2 (
    &(Choice){ survey != NULL ? pc_survey_ref (survey) : NULL, self->wanted, lineup },
    sizeof (Choice));
}

static gpointer
unite (gpointer data, PcJob *job, GError **error)
{
  Choice *choice = data;

  if (choice->lineup != NULL)
    pc_lineup_unite (choice->lineup);
  return choice;
}

/* A line that is half typed changes nothing. */
static void
open_section (PcDisplay *self, const PcOpening *opening)
{
  if (opening->id == self->opened.id
      && (opening->is_faulty || pc_opening_has_same_view (opening, &self->opened)))
    return;
  self->opened = *opening;
  self->view = opening->view != PC_UNSAID ? (PcView) opening->view : self->usual_view;
  self->logarithmic = opening->logarithmic || self->usual_logarithmic;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VIEW]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOGARITHMIC]);
  pc_display_select (self, opening->range);
  g_signal_emit_by_name (self, "opened", opening);
}

static void
show (PcDisplay *self, const Choice *choice)
{
  /* Listeners must not take the picked roll's selection for one among all rolls. */
  if (self->pick.roll >= 0 && choice->pick.roll < 0)
    pc_display_select (self, self->outside);
  g_clear_pointer (&self->survey, pc_survey_unref);
  self->survey = choice->survey != NULL ? pc_survey_ref (choice->survey) : NULL;
  self->pick = choice->pick;
  set_lineup (self, choice->lineup);
  if (self->survey != NULL)
    open_section (self, &self->survey->opening);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SURVEY]);
}

static void
line_up (PcDisplay *self)
{
  static const PcWork work = { unite, free_choice };
  Choice *choice = find_choice (self);
  gboolean was_working = pc_worker_is_busy (self->worker);

  if (choice->lineup != NULL && pc_lineup_is_slow_to_unite (choice->lineup))
    {
      pc_worker_start (self->worker, &work, choice);
      return;
    }
  pc_worker_abandon (self->worker);
  show (self, unite (choice, NULL, NULL));
  free_choice (choice);
  if (was_working)
    g_signal_emit (self, lined_up_signal, 0);
}

/* This is no work that can be done without. */
static void
on_united (PcDisplay *self, const Choice *choice)
{
  if (choice != NULL)
    show (self, choice);
  else
    line_up (self);
  g_signal_emit (self, lined_up_signal, 0);
}

gboolean
pc_display_is_working (PcDisplay *self)
{
  return pc_worker_is_busy (self->worker);
}

void
pc_display_set_survey (PcDisplay *self, PcSurvey *survey)
{
  if (pc_survey_equal (survey, self->latest))
    return;
  if (survey != NULL && survey->opening.id != self->opened.id)
    self->wanted = PC_PICK_ALL;
  g_clear_pointer (&self->latest, pc_survey_unref);
  self->latest = survey != NULL ? pc_survey_ref (survey) : NULL;
  line_up (self);
}

PcSurvey *
pc_display_get_survey (PcDisplay *self)
{
  return self->survey;
}

PcPick
pc_display_get_pick (PcDisplay *self)
{
  return self->pick;
}

void
pc_display_pick (PcDisplay *self, PcPick pick)
{
  if (self->pick.roll < 0)
    self->outside = pc_display_get_selection (self);
  self->wanted = pick;
  self->step = pick.step >= 0 ? pick.step : self->step;
  line_up (self);
}

PcLineup *
pc_display_get_lineup (PcDisplay *self)
{
  return self->lineup;
}

PcView
pc_display_get_view (PcDisplay *self)
{
  return self->has_labels ? PC_VIEW_EXACTLY : self->view;
}

gboolean
pc_display_is_logarithmic (PcDisplay *self)
{
  return self->logarithmic;
}

gboolean
pc_display_shows_normal (PcDisplay *self)
{
  return self->normal;
}

PcUnit
pc_display_get_unit (PcDisplay *self)
{
  return self->unit;
}

PcCsvStyle
pc_display_get_csv_style (PcDisplay *self)
{
  gboolean spreadsheet = g_str_equal (self->csv_style, "auto")
                           ? pc_numerals_have_decimal_comma ()
                           : g_str_equal (self->csv_style, "spreadsheet");

  return spreadsheet ? PC_CSV_SPREADSHEET : PC_CSV_PLAIN;
}

PcRange
pc_display_get_marked (PcDisplay *self)
{
  return self->chosen
           ? (PcRange){ MIN (self->anchor, self->cursor), MAX (self->anchor, self->cursor) }
           : PC_RANGE_ALL;
}

PcRange
pc_display_get_selection (PcDisplay *self)
{
  return self->chosen && self->pointed && self->anchor == self->cursor
           ? pc_view_get_range (pc_display_get_view (self), self->cursor)
           : pc_display_get_marked (self);
}

gboolean
pc_display_is_chosen (PcDisplay *self)
{
  return self->chosen;
}

gboolean
pc_display_is_asked (PcDisplay *self)
{
  return self->chosen && !self->pointed;
}

gsize
pc_display_get_cursor (PcDisplay *self)
{
  gsize row = pc_sums_find (self->lineup->sums, (PcRange){ self->cursor, G_MAXINT64 }).first;

  return MIN (row, pc_sums_get_length (self->lineup->sums) - 1);
}

static void
choose (PcDisplay *self, gint64 anchor, gint64 cursor, gboolean pointed)
{
  if (self->chosen && anchor == self->anchor && cursor == self->cursor && pointed == self->pointed)
    return;
  self->anchor = anchor;
  self->cursor = cursor;
  self->pointed = pointed;
  self->chosen = TRUE;
  g_signal_emit (self, selected_signal, 0);
}

void
pc_display_select (PcDisplay *self, PcRange range)
{
  if (pc_range_is_all (range))
    {
      self->chosen = FALSE;
      self->anchor = self->cursor;
      g_signal_emit (self, selected_signal, 0);
    }
  /* The cursor takes the end that has a number, so that the table scrolls there. */
  else if (range.from != G_MININT64)
    choose (self, range.to, range.from, FALSE);
  else
    choose (self, range.from, range.to, FALSE);
}

void
pc_display_point (PcDisplay *self, gint64 sum, gboolean extend)
{
  choose (self, extend ? self->anchor : sum, sum, TRUE);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PcDisplay *self = PC_DISPLAY (object);

  if (id == PROP_LINEUP || id == PROP_SURVEY)
    g_value_set_pointer (value, id == PROP_LINEUP ? (gpointer) self->lineup : self->survey);
  else if (id == PROP_VIEW || id == PROP_USUAL_VIEW)
    g_value_set_string (value, pc_view_ids[id == PROP_VIEW ? self->view : self->usual_view]);
  else if (id == PROP_UNIT)
    g_value_set_string (value, unit_ids[self->unit]);
  else if (id == PROP_CSV_STYLE)
    g_value_set_string (value,
                        pc_display_get_csv_style (self) == PC_CSV_PLAIN ? "plain" : "spreadsheet");
  else
    g_value_set_boolean (value, id == PROP_NORMAL        ? self->normal
                                : id == PROP_LOGARITHMIC ? self->logarithmic
                                                         : self->usual_logarithmic);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PcDisplay *self = PC_DISPLAY (object);

  if (id == PROP_VIEW || id == PROP_LOGARITHMIC)
    g_object_notify_by_pspec (
      object, properties[id == PROP_VIEW ? PROP_USUAL_VIEW : PROP_USUAL_LOGARITHMIC]);
  if (id == PROP_VIEW || id == PROP_USUAL_VIEW)
    {
      self->view = self->usual_view = pc_settings_find_id (pc_view_ids, g_value_get_string (value));
      g_signal_emit (self, selected_signal, 0);
    }
  else if (id == PROP_UNIT)
    self->unit = pc_settings_find_id (unit_ids, g_value_get_string (value));
  else if (id == PROP_CSV_STYLE)
    self->csv_style = g_intern_string (g_value_get_string (value));
  else if (id == PROP_NORMAL)
    self->normal = g_value_get_boolean (value);
  else
    self->logarithmic = self->usual_logarithmic = g_value_get_boolean (value);
}

static void
finalize (GObject *object)
{
  pc_worker_drop (PC_DISPLAY (object)->worker);
  g_clear_pointer (&PC_DISPLAY (object)->latest, pc_survey_unref);
  g_clear_pointer (&PC_DISPLAY (object)->lineup, pc_lineup_unref);
  g_clear_pointer (&PC_DISPLAY (object)->survey, pc_survey_unref);
  G_OBJECT_CLASS (pc_display_parent_class)->finalize (object);
}

static void
pc_display_class_init (PcDisplayClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  properties[PROP_LINEUP] = g_param_spec_pointer ("lineup", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_SURVEY] = g_param_spec_pointer ("survey", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_VIEW] = g_param_spec_string ("view", NULL, NULL, "exactly", G_PARAM_READWRITE);
  properties[PROP_UNIT] = g_param_spec_string ("unit", NULL, NULL, "percent", G_PARAM_READWRITE);
  properties[PROP_CSV_STYLE] =
    g_param_spec_string ("csv-style", NULL, NULL, "auto", G_PARAM_READWRITE);
  properties[PROP_LOGARITHMIC] =
    g_param_spec_boolean ("logarithmic", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_USUAL_VIEW] =
    g_param_spec_string ("usual-view", NULL, NULL, "exactly", G_PARAM_READWRITE);
  properties[PROP_USUAL_LOGARITHMIC] =
    g_param_spec_boolean ("usual-logarithmic", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_NORMAL] = g_param_spec_boolean ("normal", NULL, NULL, FALSE, G_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  selected_signal = g_signal_new ("selected", PC_TYPE_DISPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  g_signal_new ("opened", PC_TYPE_DISPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  lined_up_signal = g_signal_new ("lined-up", PC_TYPE_DISPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
pc_display_init (PcDisplay *self)
{
  self->csv_style = "auto";
  self->opened = PC_OPENING_USUAL;
  self->pick = self->wanted = PC_PICK_ALL;
}

PcDisplay *
pc_display_new (GListStore *slow_workers)
{
  PcDisplay *self = g_object_new (PC_TYPE_DISPLAY, NULL);

  self->worker = pc_worker_new (slow_workers, _ ("Comparing…"));
  PC_LISTEN (self->worker, "finished", on_united, self);
  return self;
}
