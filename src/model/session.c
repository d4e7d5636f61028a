/* SPDX-License-Identifier: MIT */

#include "model/session.h"

#include "model/settings.h"
#include "syntax/layout.h"
#include "syntax/show.h"

PcSession *
pc_session_new (void)
{
  PcSession *self = g_new (PcSession, 1);

  self->slow_workers = g_list_store_new (PC_TYPE_WORKER);
  self->editor = pc_editor_new ();
  self->file = pc_document_file_new (self->editor, self->slow_workers);
  self->display = pc_display_new (self->slow_workers);
  /* Listeners hear in the order in which they came. The answers are first, since the sheets pass a
   * change on to widgets that read both. */
  self->answers = pc_answers_new (self->display, self->slow_workers);
  self->sheets = pc_sheets_new (self->display, self->slow_workers);
  self->results = pc_results_new (self->editor, self->display, self->slow_workers);
  self->exports = pc_exports_new (self->slow_workers);
  self->course = pc_course_new (self->results, self->slow_workers);
  self->tallies = pc_tallies_new ();
  pc_settings_bind ("view", self->display, "usual-view");
  pc_settings_bind ("logarithmic", self->display, "usual-logarithmic");
  pc_settings_bind ("unit", self->display, "unit");
  pc_settings_bind ("normal", self->display, "normal");
  pc_settings_bind ("csv-style", self->display, "csv-style");
  return self;
}

void
pc_session_free (PcSession *self)
{
  pc_tallies_free (self->tallies);
  g_object_unref (self->course);
  g_object_unref (self->exports);
  g_object_unref (self->answers);
  g_object_unref (self->results);
  g_object_unref (self->sheets);
  g_object_unref (self->display);
  g_object_unref (self->file);
  g_object_unref (self->editor);
  g_object_unref (self->slow_workers);
  g_free (self);
}

/* Only what makes a difference to the picture is written down. */
static PcOpening
describe_view (PcSession *self, PcOpening opening)
{
  const PcSheet *sheet = pc_sheets_get (self->sheets);
  const PcSurvey *survey = pc_display_get_survey (self->display);
  gboolean has_measure = sheet != NULL && sheet->sweep != NULL;

  opening.show = sheet != NULL                           ? (int) sheet->options.show
                 : pc_survey_find_swept (survey) != NULL ? PC_SHOW_SUMS
                                                         : PC_UNSAID;
  opening.view = has_measure ? PC_UNSAID : (int) pc_display_get_view (self->display);
  opening.measure = has_measure && !sheet->is_stacked ? (int) sheet->options.measure : PC_UNSAID;
  opening.range = sheet == NULL || pc_display_is_asked (self->display)
                    ? pc_display_get_selection (self->display)
                    : PC_RANGE_ALL;
  opening.logarithmic = sheet == NULL && pc_display_is_logarithmic (self->display);
  return opening;
}

void
pc_session_keep_view (PcSession *self)
{
  const PcSection *section = pc_results_get_section (self->results);
  const PcDocument *document = pc_editor_get_document (self->editor);
  g_autofree char *items = NULL;
  g_autofree char *line = NULL;
  PcOpening opening;
  guint index, length;

  if (pc_display_get_survey (self->display) == NULL
      || pc_results_get_resolved (self->results)->document != document)
    return;
  opening = describe_view (self, section->opening);
  items = pc_show_line_write (&opening);
  if (section->show_line < 0)
    {
      index = opening.id != 0 ? pc_document_find (document, opening.id) : 0;
      pc_editor_insert (self->editor, index, opening.id != 0, items);
      return;
    }
  /* A comment stays. */
  pc_layout_goes_on (document->lines[section->show_line].text, &(int){ 0 }, &length);
  line = pc_text_replace (
    document->lines[section->show_line].text,
    (PcPlace){ 0,
               length - (length < g_utf8_strlen (document->lines[section->show_line].text, -1)) },
    items);
  pc_editor_rewrite (self->editor, section->show_line, line);
}

gboolean
pc_session_cancel (PcSession *self, const char *title)
{
  g_autoptr (GPtrArray) workers = g_ptr_array_new_with_free_func (g_object_unref);

  /* Cancelling changes the list. */
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->slow_workers)); i++)
    g_ptr_array_add (workers, g_list_model_get_item (G_LIST_MODEL (self->slow_workers), i));
  for (guint i = 0; i < workers->len; i++)
    if (title == NULL || g_str_equal (title, pc_worker_get_title (workers->pdata[i])))
      pc_worker_cancel (workers->pdata[i]);
  return workers->len > 0;
}
