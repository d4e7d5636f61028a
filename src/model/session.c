/* SPDX-License-Identifier: MIT */

#include "model/session.h"

#include "model/settings.h"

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
  for (const char *const *option = pc_display_options; *option != NULL; option++)
    pc_settings_bind (*option, self->display, *option);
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
