/* SPDX-License-Identifier: MIT */

#include "model/sheets.h"

#include "model/settings.h"
#include "report/sweeps.h"

#include <glib/gi18n.h>

typedef struct
{
  PcSurvey *survey;
  PcSheetOptions options;
} Order;

struct _PcSheets
{
  GObject parent_instance;

  PcDisplay *display;
  PcWorker *worker;
  PcShow show;
  gboolean is_chosen; /* By the user. */
  PcMeasure measure;
  PcRange asked; /* As of the last look at the display. */
  Order order;   /* The latest. */
  PcSheet *sums;
  PcSheet *sheet; /* The trend or the grid. */
  GError *problem;
  PcSheetCell cursor;
  gsize anchor; /* The row at which the selection began. */
  PcSpan selection;
};

G_DEFINE_FINAL_TYPE (PcSheets, pc_sheets, G_TYPE_OBJECT)

enum
{
  PROP_SHOW = 1,
  PROP_MEASURE
};

static const char *const measure_ids[] = { "mean", "median", "deviation", "chance", NULL };
static guint changed_signal;

static gboolean
is_picked (PcSheets *self)
{
  return pc_display_get_pick (self->display).roll >= 0;
}

static gboolean
shows_sums (PcSheets *self)
{
  return self->show == PC_SHOW_SUMS || is_picked (self);
}

PcShow
pc_sheets_get_show (PcSheets *self)
{
  return self->show;
}

PcSheet *
pc_sheets_get (PcSheets *self)
{
  return shows_sums (self) ? NULL : self->sheet;
}

const GError *
pc_sheets_get_problem (PcSheets *self)
{
  return shows_sums (self) ? NULL : self->problem;
}

gboolean
pc_sheets_are_working (PcSheets *self)
{
  return pc_worker_is_busy (self->worker);
}

PcSheet *
pc_sheets_get_for (PcSheets *self, PcShow show)
{
  if (show == PC_SHOW_SUMS)
    return self->sums;
  return self->sheet != NULL && self->sheet->options.show == show ? self->sheet : NULL;
}

PcSheetCell
pc_sheets_get_cursor (PcSheets *self, const PcSheet *sheet)
{
  return sheet == self->sums ? (PcSheetCell){ pc_display_get_cursor (self->display), 0 }
                             : self->cursor;
}

PcSpan
pc_sheets_get_selection (PcSheets *self, const PcSheet *sheet)
{
  if (sheet != self->sums)
    return self->selection;
  return pc_display_is_chosen (self->display)
           ? pc_sums_find (sheet->lineup->sums, pc_display_get_marked (self->display))
           : (PcSpan){ 0, 0 };
}

static void
select_rows (PcSheets *self, PcSpan rows)
{
  self->selection = rows;
  g_signal_emit (self, changed_signal, 0);
}

void
pc_sheets_unselect (PcSheets *self)
{
  select_rows (self, (PcSpan){ 0, 0 });
}

void
pc_sheets_select_all (PcSheets *self, const PcSheet *sheet)
{
  if (sheet == self->sums)
    pc_display_select (self->display, pc_sums_get_range (sheet->lineup->sums));
  else
    select_rows (self, (PcSpan){ 0, sheet->n_rows });
}

void
pc_sheets_point (PcSheets *self, const PcSheet *sheet, PcSheetCell cell, gboolean extend)
{
  if (sheet == self->sums)
    {
      pc_display_point (self->display, pc_sums_get (sheet->lineup->sums, cell.row), extend);
      return;
    }
  self->cursor = cell;
  self->anchor = extend ? MIN (self->anchor, sheet->n_rows - 1) : cell.row;
  select_rows (self, (PcSpan){ MIN (self->anchor, cell.row), MAX (self->anchor, cell.row) + 1 });
}

void
pc_sheets_activate (PcSheets *self, const PcSheet *sheet, PcSheetCell cell)
{
  if (sheet == self->sums)
    {
      pc_sheets_point (self, sheet, cell, FALSE);
      return;
    }
  self->cursor = cell;
  if (pc_sheets_are_working (self))
    return;
  pc_display_pick (self->display, pc_sheet_pick (sheet, cell.row, cell.column));
  if (is_picked (self) && sheet->options.measure == PC_MEASURE_CHANCE)
    pc_display_select (self->display, pc_sheet_get_range (sheet, cell.row, cell.column));
}

static void
on_tabulated (PcSheets *self, PcSheet *sheet, const GError *error)
{
  if (sheet == NULL || self->sheet == NULL || sheet->n_rows != self->sheet->n_rows)
    self->selection = (PcSpan){ 0, 0 };
  if (sheet == NULL || self->cursor.row >= sheet->n_rows || self->cursor.column >= sheet->n_columns)
    self->cursor = (PcSheetCell){ 0, 0 };
  g_clear_pointer (&self->sheet, pc_sheet_unref);
  g_clear_error (&self->problem);
  self->sheet = sheet != NULL ? pc_sheet_ref (sheet) : NULL;
  self->problem = error != NULL ? g_error_copy (error) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
tabulate (gpointer order, PcJob *job, GError **error)
{
  return pc_sweeps_tabulate (((Order *) order)->survey, ((Order *) order)->options, job, error);
}

static void
free_order (gpointer order)
{
  pc_survey_unref (((Order *) order)->survey);
  g_free (order);
}

static gboolean
are_equal (PcRange a, PcRange b)
{
  return a.from == b.from && a.to == b.to;
}

static gboolean
are_alike (PcSheetOptions a, PcSheetOptions b)
{
  return a.show == b.show && a.measure == b.measure && are_equal (a.range, b.range)
         && a.view == b.view && a.unit == b.unit;
}

/* Asking for a range asks for its chance. */
static void
follow_range (PcSheets *self)
{
  PcRange asked =
    pc_display_is_asked (self->display) ? pc_display_get_selection (self->display) : PC_RANGE_ALL;

  if (are_equal (asked, self->asked))
    return;
  self->asked = asked;
  self->measure = !pc_range_is_all (asked)             ? PC_MEASURE_CHANCE
                  : self->measure == PC_MEASURE_CHANCE ? PC_MEASURE_MEAN
                                                       : self->measure;
  g_object_notify (G_OBJECT (self), "measure");
}

static void
tabulate_sums (PcSheets *self)
{
  PcLineup *lineup = pc_display_get_lineup (self->display);
  PcSheetOptions options = { .range = PC_RANGE_ALL,
                             pc_display_get_view (self->display),
                             pc_display_get_unit (self->display) };

  if (self->sums != NULL && self->sums->lineup == lineup
      && are_alike (self->sums->options, options))
    return;
  g_clear_pointer (&self->sums, pc_sheet_unref);
  self->sums = lineup != NULL ? pc_sheet_new_for_sums (lineup, options) : NULL;
}

static void
update (PcSheets *self)
{
  static const PcWork work = { tabulate, free_order, (GDestroyNotify) pc_sheet_unref };
  PcSurvey *survey = pc_display_get_survey (self->display);
  gboolean has_sweep = survey != NULL && pc_survey_find_swept (survey) != NULL;
  PcShow show = !has_sweep                          ? PC_SHOW_SUMS
                : self->is_chosen                   ? self->show
                : survey->opening.show != PC_UNSAID ? (PcShow) survey->opening.show
                                                    : pc_sweeps_suggest (survey);
  Order order;

  self->is_chosen &= has_sweep;
  if (show != self->show)
    {
      self->show = show;
      g_object_notify (G_OBJECT (self), "show");
    }
  tabulate_sums (self);
  /* A picked roll has a selection of its own, and the sheet waits as it was. */
  if (!is_picked (self))
    follow_range (self);
  order = (Order){ show != PC_SHOW_SUMS ? survey : NULL,
                   { show, self->measure, self->asked, pc_display_get_view (self->display),
                     pc_display_get_unit (self->display) } };
  if (order.survey == self->order.survey && are_alike (order.options, self->order.options))
    {
      g_signal_emit (self, changed_signal, 0);
      return;
    }
  g_clear_pointer (&self->order.survey, pc_survey_unref);
  self->order = order;
  if (order.survey == NULL)
    {
      pc_worker_abandon (self->worker);
      on_tabulated (self, NULL, NULL);
      return;
    }
  pc_survey_ref (pc_survey_ref (survey));
  pc_worker_start (self->worker, &work, g_memdup2 (&order, sizeof order));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_opened (PcSheets *self, const PcOpening *opening)
{
  self->is_chosen = FALSE;
  self->asked = opening->range;
  self->measure = opening->measure != PC_UNSAID      ? (PcMeasure) opening->measure
                  : pc_range_is_all (opening->range) ? PC_MEASURE_MEAN
                                                     : PC_MEASURE_CHANCE;
  g_object_notify (G_OBJECT (self), "measure");
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_string (value, id == PROP_SHOW ? pc_show_ids[PC_SHEETS (object)->show]
                                             : measure_ids[PC_SHEETS (object)->measure]);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PcSheets *self = PC_SHEETS (object);
  const PcLineup *lineup = pc_display_get_lineup (self->display);

  if (id == PROP_SHOW)
    {
      self->show = pc_settings_find_id (pc_show_ids, g_value_get_string (value));
      self->is_chosen = TRUE;
      pc_display_pick (self->display, PC_PICK_ALL);
      return;
    }
  self->measure = pc_settings_find_id (measure_ids, g_value_get_string (value));
  /* A chance needs a range, which the user can then change. */
  if (self->measure == PC_MEASURE_CHANCE && pc_range_is_all (self->asked) && lineup != NULL)
    pc_display_select (
      self->display,
      pc_display_is_chosen (self->display)
        ? pc_display_get_selection (self->display)
        : (PcRange){ lineup->entries[lineup->focus].result->quantiles.median.sum, G_MAXINT64 });
  update (self);
}

static void
dispose (GObject *object)
{
  PcSheets *self = PC_SHEETS (object);

  g_clear_pointer (&self->worker, pc_worker_drop);
  g_clear_pointer (&self->order.survey, pc_survey_unref);
  g_clear_pointer (&self->sums, pc_sheet_unref);
  g_clear_pointer (&self->sheet, pc_sheet_unref);
  g_clear_error (&self->problem);
  g_clear_object (&self->display);
  G_OBJECT_CLASS (pc_sheets_parent_class)->dispose (object);
}

static void
pc_sheets_class_init (PcSheetsClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  g_object_class_install_property (
    object_class, PROP_SHOW, g_param_spec_string ("show", NULL, NULL, "sums", G_PARAM_READWRITE));
  g_object_class_install_property (
    object_class, PROP_MEASURE,
    g_param_spec_string ("measure", NULL, NULL, "mean", G_PARAM_READWRITE));
  changed_signal = g_signal_new ("changed", PC_TYPE_SHEETS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
pc_sheets_init (PcSheets *self)
{
  self->asked = PC_RANGE_ALL;
}

PcSheets *
pc_sheets_new (PcDisplay *display, GListStore *slow_workers)
{
  PcSheets *self = g_object_new (PC_TYPE_SHEETS, NULL);

  self->display = g_object_ref (display);
  self->worker = pc_worker_new (slow_workers, _ ("Calculating…"));
  PC_LISTEN (self->worker, "finished", on_tabulated, self);
  PC_LISTEN (display, "notify::survey", update, self);
  PC_LISTEN (display, "opened", on_opened, self);
  PC_LISTEN (display, "notify::unit", update, self);
  PC_LISTEN (display, "selected", update, self);
  return self;
}
