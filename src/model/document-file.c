/* SPDX-License-Identifier: MIT */

#include "model/document-file.h"

#include "base/file.h"
#include "base/limits.h"
#include "export/output.h"
#include "model/autosave.h"
#include "syntax/statement.h"

#include <glib/gi18n.h>

struct _PcDocumentFile
{
  GObject parent_instance;

  PcEditor *editor;
  PcAutosave *autosave;
  char *path;
  GBytes *stored;    /* What the file held when it was last read or written. */
  GBytes *announced; /* What it held when we last said that it had changed. */
  GFileMonitor *monitor;
  PcWorker *reader;
  PcWorker *checker;
  PcWorker *writer;
  gboolean reloading;
  /* A save that waits for the one before, whose outcome must not be lost. */
  gboolean saves_again;
  char *next_path;
};

G_DEFINE_FINAL_TYPE (PcDocumentFile, pc_document_file, G_TYPE_OBJECT)

static guint changed_signal, read_signal, saved_signal, failed_signal, changed_on_disk_signal;

typedef struct
{
  char *path;
  GBytes *bytes;
  GBytes *expected; /* For a save: what must be there now, or NULL. */
} Transfer;

static void
free_transfer (gpointer data)
{
  Transfer *transfer = data;

  g_free (transfer->path);
  g_clear_pointer (&transfer->bytes, g_bytes_unref);
  g_clear_pointer (&transfer->expected, g_bytes_unref);
  g_free (transfer);
}

static gpointer
read_file (gpointer data, PcJob *job, GError **error)
{
  Transfer *transfer = data;

  transfer->bytes = pc_file_read (transfer->path, PC_MAX_FILE_BYTES, error);
  return transfer->bytes != NULL ? transfer : NULL;
}

static gboolean
write_bytes (gconstpointer bytes, PcOutput *output, PcJob *job, GError **error)
{
  gsize length;
  gconstpointer data = g_bytes_get_data ((GBytes *) bytes, &length);

  return pc_output_write (output, data, length, error);
}

static gpointer
write_file (gpointer data, PcJob *job, GError **error)
{
  Transfer *transfer = data;
  gboolean checks =
    transfer->expected != NULL && g_file_test (transfer->path, G_FILE_TEST_IS_REGULAR);
  g_autoptr (GBytes) there = checks ? pc_file_read (transfer->path, PC_MAX_FILE_BYTES, NULL) : NULL;
  g_autofree char *limit = g_format_size (PC_MAX_FILE_BYTES);

  if (g_bytes_get_size (transfer->bytes) > PC_MAX_FILE_BYTES)
    g_set_error (error, PC_ERROR, PC_ERROR_TOO_LARGE, _ ("The file is too large: the limit is %s."),
                 limit);
  else if (checks && (there == NULL || !g_bytes_equal (there, transfer->expected)))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, "Changed on the disk");
  else if (pc_output_save (&(PcExport){ transfer->path, write_bytes, transfer->bytes }, 1, job,
                           error))
    return transfer;
  return NULL;
}

static void
start_reading (PcWorker *worker, const char *path)
{
  static const PcWork work = { read_file, free_transfer };

  pc_worker_start (
    worker, &work,
    g_memdup2 (&(Transfer){ g_canonicalize_filename (path, NULL) }, sizeof (Transfer)));
}

static void
on_touched (PcDocumentFile *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT && !pc_document_file_is_saving (self))
    start_reading (self->checker, self->path);
}

static void
on_checked (PcDocumentFile *self, const Transfer *transfer)
{
  if (transfer == NULL || g_bytes_equal (transfer->bytes, self->stored)
      || (self->announced != NULL && g_bytes_equal (transfer->bytes, self->announced)))
    return;
  g_clear_pointer (&self->announced, g_bytes_unref);
  self->announced = g_bytes_ref (transfer->bytes);
  g_signal_emit (self, changed_on_disk_signal, 0);
}

static void
set_file (PcDocumentFile *self, const char *path, GBytes *bytes)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  g_clear_pointer (&self->autosave, pc_autosave_release);
  g_clear_pointer (&self->stored, g_bytes_unref);
  self->stored = g_bytes_ref (bytes);
  pc_worker_abandon (self->checker);
  if (g_strcmp0 (path, self->path) == 0)
    return;

  g_free (self->path);
  self->path = g_strdup (path);
  g_clear_object (&self->monitor);
  self->monitor = file != NULL ? g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;
  if (self->monitor != NULL)
    PC_LISTEN (self->monitor, "changed", on_touched, self);
}

static void
emit_changed (PcDocumentFile *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static guint
find_first_roll (const PcDocument *document)
{
  for (guint i = 0; i < document->length; i++)
    if (!pc_line_is_blank (document->lines[i].text)
        && !pc_line_is_definition (document->lines[i].text))
      return i;
  return 0;
}

void
pc_document_file_start (PcDocumentFile *self, const char *path, GBytes *bytes)
{
  g_autoptr (PcDocument) document = pc_document_new (bytes);

  set_file (self, path, bytes);
  pc_editor_start (self->editor, document, find_first_roll (document));
}

void
pc_document_file_restore (PcDocumentFile *self)
{
  self->autosave = pc_autosave_claim (self->editor);
  emit_changed (self);
}

static void
on_read (PcDocumentFile *self, const Transfer *transfer, const GError *error)
{
  if (transfer == NULL)
    g_signal_emit (self, failed_signal, 0, error);
  else if (!self->reloading)
    g_signal_emit (self, read_signal, 0, transfer->path, transfer->bytes);
  else
    {
      set_file (self, transfer->path, transfer->bytes);
      pc_editor_apply (self->editor, pc_document_new (transfer->bytes),
                       pc_editor_get_current (self->editor));
    }
}

void
pc_document_file_read (PcDocumentFile *self, const char *path)
{
  self->reloading = FALSE;
  start_reading (self->reader, path);
}

void
pc_document_file_reload (PcDocumentFile *self)
{
  self->reloading = TRUE;
  if (self->path != NULL)
    start_reading (self->reader, self->path);
}

void
pc_document_file_save (PcDocumentFile *self, const char *path)
{
  static const PcWork work = { write_file, free_transfer, .has_effects = TRUE };
  Transfer transfer;

  if (pc_document_file_is_saving (self))
    {
      g_free (self->next_path);
      self->next_path = g_strdup (path);
      self->saves_again = TRUE;
      return;
    }
  if (path == NULL && self->path == NULL)
    return;
  transfer = (Transfer){ g_strdup (path != NULL ? path : self->path),
                         pc_document_to_bytes (pc_editor_get_document (self->editor)),
                         path == NULL ? g_bytes_ref (self->stored) : NULL };
  pc_worker_start (self->writer, &work, g_memdup2 (&transfer, sizeof transfer));
}

static void
on_written (PcDocumentFile *self, const Transfer *transfer, const GError *error)
{
  g_autofree char *next_path = g_steal_pointer (&self->next_path);
  gboolean again = self->saves_again;

  self->saves_again = FALSE;
  if (transfer != NULL)
    set_file (self, transfer->path, transfer->bytes);
  if (again && (transfer != NULL || next_path != NULL))
    pc_document_file_save (self, next_path);
  emit_changed (self);
  g_signal_emit (self, transfer != NULL ? saved_signal : failed_signal, 0, error);
}

const char *
pc_document_file_get_path (PcDocumentFile *self)
{
  return self->path;
}

gboolean
pc_document_file_is_autosaved (PcDocumentFile *self)
{
  return self->autosave != NULL;
}

gboolean
pc_document_file_is_saving (PcDocumentFile *self)
{
  return pc_worker_is_busy (self->writer);
}

gboolean
pc_document_file_is_changed (PcDocumentFile *self)
{
  g_autoptr (GBytes) bytes = pc_document_to_bytes (pc_editor_get_document (self->editor));

  /* An empty file is one empty line. */
  return self->autosave == NULL && !g_bytes_equal (bytes, self->stored)
         && g_bytes_get_size (bytes) + g_bytes_get_size (self->stored) > 1;
}

gboolean
pc_document_file_has_work_to_lose (PcDocumentFile *self)
{
  const PcDocument *document = pc_editor_get_document (self->editor);
  const char *text = document->lines[0].text;
  g_autoptr (PcStatement) line = pc_statement_parse (text, (PcVocabulary){ NULL }, NULL);
  const PcNode *roll = strpbrk (text, ":#[=") == NULL ? line->roll : NULL;
  gboolean is_plain = roll != NULL && roll->kind == PC_NODE_DICE
                      && roll->first->kind == PC_NODE_NUMBER && roll->last->kind == PC_NODE_NUMBER;
  gboolean is_trifle = document->length == 1 && (*text == '\0' || is_plain);

  return !is_trifle && pc_document_file_is_changed (self);
}

static void
dispose (GObject *object)
{
  PcDocumentFile *self = PC_DOCUMENT_FILE (object);

  g_clear_pointer (&self->autosave, pc_autosave_release);
  g_clear_pointer (&self->reader, pc_worker_drop);
  g_clear_pointer (&self->checker, pc_worker_drop);
  g_clear_pointer (&self->writer, pc_worker_drop);
  g_clear_pointer (&self->stored, g_bytes_unref);
  g_clear_pointer (&self->announced, g_bytes_unref);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->next_path, g_free);
  g_clear_object (&self->monitor);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (pc_document_file_parent_class)->dispose (object);
}

static void
pc_document_file_class_init (PcDocumentFileClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  changed_signal = g_signal_new ("changed", PC_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  read_signal = g_signal_new ("read", PC_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BYTES);
  saved_signal = g_signal_new ("saved", PC_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", PC_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR | G_SIGNAL_TYPE_STATIC_SCOPE);
  changed_on_disk_signal = g_signal_new ("changed-on-disk", PC_TYPE_DOCUMENT_FILE,
                                         G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pc_document_file_init (PcDocumentFile *self)
{
}

PcDocumentFile *
pc_document_file_new (PcEditor *editor, GListStore *slow_workers)
{
  PcDocumentFile *self = g_object_new (PC_TYPE_DOCUMENT_FILE, NULL);

  self->editor = g_object_ref (editor);
  self->stored = pc_document_to_bytes (pc_editor_get_document (editor));
  self->reader = pc_worker_new (slow_workers, _ ("Opening…"));
  self->checker = pc_worker_new (slow_workers, _ ("Reading…"));
  self->writer = pc_worker_new (slow_workers, _ ("Saving…"));
  PC_LISTEN (self->reader, "finished", on_read, self);
  PC_LISTEN (self->checker, "finished", on_checked, self);
  PC_LISTEN (self->writer, "finished", on_written, self);
  PC_LISTEN (editor, "changed", emit_changed, self);
  return self;
}
