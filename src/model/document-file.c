/* SPDX-License-Identifier: MIT */

#include "model/document-file.h"

#include "anydice/anydice.h"
#include "base/file.h"
#include "base/limits.h"
#include "export/output.h"
#include "export/place.h"
#include "syntax/statement.h"

#include <glib/gi18n.h>

/* Keystrokes that come faster share one draft. */
#define DRAFT_MILLISECONDS 200

struct _PcDocumentFile
{
  GObject parent_instance;

  PcEditor *editor;
  char *path;
  char *base; /* The checksum of the file when it was last read or written, or of the first text. */
  char *announced; /* That of the file when we last said that it had changed. */
  gboolean is_gone;
  PcDocument *summed; /* The document that was last looked at… */
  char *checksum;     /* …and its checksum. */

  PcDraftFile *draft; /* NULL once it is discarded. */
  gboolean has_draft; /* On the disk, or on its way there. */
  gboolean has_warned;
  guint timer;
  PcWorker *drafter;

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

static guint changed_signal, read_signal, saved_signal, failed_signal, news_signal;

typedef struct
{
  char *path;
  GBytes *bytes;
  char *expected; /* For a save: the checksum of what must be there now, or NULL. */
} Transfer;

static void
free_transfer (gpointer data)
{
  Transfer *transfer = data;

  g_free (transfer->path);
  g_clear_pointer (&transfer->bytes, g_bytes_unref);
  g_free (transfer->expected);
  g_free (transfer);
}

static char *
sum_up (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);
}

static gpointer
read_file (gpointer data, PcJob *job, GError **error)
{
  Transfer *transfer = data;
  g_autofree char *name = g_filename_display_name (transfer->path);
  g_autoptr (PcDocument) document = NULL;

  transfer->bytes = pc_file_read (transfer->path, PC_MAX_FILE_BYTES, error);
  document = transfer->bytes != NULL ? pc_document_new (transfer->bytes, NULL) : NULL;
  if (document == NULL || pc_document_check (document, error))
    return document != NULL ? transfer : NULL;
  g_prefix_error (error, "%s: ", name);
  return NULL;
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
  g_autofree char *found = there != NULL ? sum_up (there) : NULL;
  g_autofree char *limit = g_format_size (PC_MAX_FILE_BYTES);

  if (g_bytes_get_size (transfer->bytes) > PC_MAX_FILE_BYTES)
    g_set_error (error, PC_ERROR, PC_ERROR_TOO_LARGE, _ ("The file is too large: the limit is %s."),
                 limit);
  else if (checks && g_strcmp0 (found, transfer->expected) != 0)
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

static gpointer
write_draft (gpointer draft, PcJob *job, GError **error)
{
  return pc_draft_file_write (draft, error) ? draft : NULL;
}

static void
put_draft (PcDocumentFile *self)
{
  gboolean is_needed = pc_document_file_is_remembered (self) ? pc_document_file_is_changed (self)
                                                             : pc_document_file_has_work (self);
  g_autoptr (GBytes) bytes =
    is_needed ? pc_document_to_bytes (pc_editor_get_document (self->editor)) : NULL;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (is_needed || self->has_draft)
    pc_draft_file_put (self->draft,
                       &(PcChanges){ bytes, self->path, self->base,
                                     (int) pc_editor_get_cursor (self->editor),
                                     pc_editor_get_document (self->editor)->language });
  self->has_draft = is_needed;
}

static void
start_drafting (gpointer data)
{
  static const PcWork work = { write_draft, (GDestroyNotify) pc_draft_file_unref };
  PcDocumentFile *self = data;

  self->timer = 0;
  put_draft (self);
  pc_worker_start (self->drafter, &work, pc_draft_file_ref (self->draft));
}

static void
on_drafted (PcDocumentFile *self, gpointer draft, const GError *error)
{
  if (draft != NULL || self->has_warned || error->domain != G_FILE_ERROR)
    return;
  self->has_warned = TRUE;
  g_signal_emit (self, news_signal, 0, PC_NEWS_NO_DRAFT, error);
}

gboolean
pc_document_file_flush (PcDocumentFile *self)
{
  if (self->draft == NULL)
    return TRUE;
  put_draft (self);
  return pc_draft_file_write (self->draft, NULL) || !self->has_draft;
}

void
pc_document_file_discard (PcDocumentFile *self)
{
  g_autoptr (PcDraftFile) draft = g_steal_pointer (&self->draft);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (draft != NULL && self->has_draft)
    pc_draft_file_put (draft, &(PcChanges){ NULL });
  if (draft != NULL)
    pc_draft_file_write (draft, NULL);
  self->has_draft = FALSE;
}

static void
emit_changed (PcDocumentFile *self)
{
  if (self->timer == 0 && self->draft != NULL
      && (self->has_draft || pc_document_file_is_changed (self)))
    self->timer = g_timeout_add_once (DRAFT_MILLISECONDS, start_drafting, self);
  g_signal_emit (self, changed_signal, 0);
}

void
pc_document_file_check (PcDocumentFile *self)
{
  if (self->path != NULL && !pc_document_file_is_saving (self))
    start_reading (self->checker, self->path);
}

static void
on_touched (PcDocumentFile *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
    pc_document_file_check (self);
}

static void
on_checked (PcDocumentFile *self, const Transfer *transfer, const GError *error)
{
  g_autofree char *found = transfer != NULL ? sum_up (transfer->bytes) : NULL;
  gboolean was_gone = self->is_gone;

  self->is_gone = g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
  if (self->is_gone != was_gone)
    emit_changed (self);
  if (self->is_gone && !was_gone)
    g_signal_emit (self, news_signal, 0, PC_NEWS_GONE_FROM_DISK, NULL);
  if (found == NULL || g_str_equal (found, self->base) || g_strcmp0 (found, self->announced) == 0)
    return;
  g_free (self->announced);
  self->announced = g_steal_pointer (&found);
  g_signal_emit (self, news_signal, 0, PC_NEWS_CHANGED_ON_DISK, NULL);
}

/* Takes the checksum. What is watched is the file itself, and not a link to it. */
static void
set_file (PcDocumentFile *self, const char *path, char *base)
{
  g_autofree char *target = path != NULL ? pc_place_follow_links (path) : NULL;
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (target) : NULL;
  g_autofree char *copy = g_strdup (path);

  g_free (self->base);
  g_free (self->path);
  self->base = base;
  self->path = g_steal_pointer (&copy);
  self->is_gone = FALSE;
  pc_editor_set_path (self->editor, self->path);
  pc_worker_abandon (self->checker);
  g_clear_object (&self->monitor);
  self->monitor =
    file != NULL ? g_file_monitor_file (file, G_FILE_MONITOR_WATCH_HARD_LINKS, NULL, NULL) : NULL;
  if (self->monitor != NULL)
    PC_LISTEN (self->monitor, "changed", on_touched, self);
}

/* Takes the draft. The one before stays on the disk if it has changes. */
static void
replace_draft (PcDocumentFile *self, PcDraftFile *draft)
{
  pc_document_file_flush (self);
  g_clear_pointer (&self->draft, pc_draft_file_unref);
  self->draft = draft;
  self->has_draft = draft != NULL && pc_draft_file_get_changes (draft)->bytes != NULL;
}

void
pc_document_file_restore (PcDocumentFile *self, PcDraftFile *draft)
{
  const PcChanges *changes = pc_draft_file_get_changes (draft);
  g_autoptr (PcDocument) document = changes->bytes != NULL
                                      ? pc_document_new (changes->bytes, changes->language)
                                      : pc_document_new_from_text (PC_FIRST_TEXT);

  replace_draft (self, pc_draft_file_ref (draft));
  set_file (self, changes->path,
            changes->base != NULL
              ? g_strdup (changes->base)
              : g_compute_checksum_for_string (G_CHECKSUM_SHA1, PC_FIRST_TEXT, -1));
  pc_editor_start (self->editor, document, changes->bytes != NULL ? changes->cursor : -1);
  if (!pc_draft_file_is_untitled (draft))
    g_signal_emit (self, news_signal, 0, PC_NEWS_RESTORED, NULL);
  pc_document_file_check (self);
}

void
pc_document_file_start (PcDocumentFile *self, const char *path, GBytes *bytes)
{
  g_autoptr (GPtrArray) drafts = path != NULL ? pc_draft_file_claim_others () : NULL;
  g_autoptr (PcDocument) document = pc_document_new (bytes, pc_language_guess (path, bytes));

  for (guint i = 0; drafts != NULL && i < drafts->len; i++)
    if (pc_place_is_same (path, pc_draft_file_get_changes (drafts->pdata[i])->path))
      {
        pc_document_file_restore (self, drafts->pdata[i]);
        return;
      }
  replace_draft (self, pc_draft_file_new ());
  set_file (self, path, sum_up (bytes));
  pc_editor_start (self->editor, document, -1);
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
      g_autoptr (PcDocument) document = pc_document_new (transfer->bytes, NULL);

      set_file (self, transfer->path, sum_up (transfer->bytes));
      pc_editor_load (self->editor, document);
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
                         path == NULL ? g_strdup (self->base) : NULL };
  pc_worker_start (self->writer, &work, g_memdup2 (&transfer, sizeof transfer));
}

static void
on_written (PcDocumentFile *self, const Transfer *transfer, const GError *error)
{
  g_autofree char *next_path = g_steal_pointer (&self->next_path);
  gboolean again = self->saves_again;

  self->saves_again = FALSE;
  if (transfer != NULL)
    {
      pc_document_file_discard (self);
      self->draft = pc_draft_file_new ();
      set_file (self, transfer->path, sum_up (transfer->bytes));
    }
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
pc_document_file_is_remembered (PcDocumentFile *self)
{
  return self->draft != NULL && pc_draft_file_is_untitled (self->draft);
}

gboolean
pc_document_file_is_saving (PcDocumentFile *self)
{
  return pc_worker_is_busy (self->writer);
}

gboolean
pc_document_file_is_changed (PcDocumentFile *self)
{
  PcDocument *document = pc_editor_get_document (self->editor);
  g_autoptr (GBytes) bytes = document != self->summed ? pc_document_to_bytes (document) : NULL;

  if (bytes != NULL)
    {
      g_clear_pointer (&self->summed, pc_document_unref);
      g_free (self->checksum);
      self->summed = pc_document_ref (document);
      self->checksum = sum_up (bytes);
    }
  return self->is_gone || !g_str_equal (self->checksum, self->base);
}

gboolean
pc_document_file_has_work (PcDocumentFile *self)
{
  const PcDocument *document = pc_editor_get_document (self->editor);
  const char *text = document->lines[0].text;
  g_autoptr (PcStatement) line = pc_statement_parse (text, (PcVocabulary){ NULL }, NULL);
  const PcNode *roll = strpbrk (text, ":#[=") == NULL ? line->roll : NULL;
  gboolean is_plain = roll != NULL && roll->kind == PC_NODE_DICE
                      && roll->first->kind == PC_NODE_NUMBER && roll->last->kind == PC_NODE_NUMBER;
  gboolean is_trifle = self->path == NULL && document->n_rows == 1 && (*text == '\0' || is_plain);

  return !is_trifle && pc_document_file_is_changed (self);
}

static void
dispose (GObject *object)
{
  PcDocumentFile *self = PC_DOCUMENT_FILE (object);

  replace_draft (self, NULL);
  g_clear_pointer (&self->drafter, pc_worker_drop);
  g_clear_pointer (&self->summed, pc_document_unref);
  g_clear_pointer (&self->checksum, g_free);
  g_clear_pointer (&self->reader, pc_worker_drop);
  g_clear_pointer (&self->checker, pc_worker_drop);
  g_clear_pointer (&self->writer, pc_worker_drop);
  g_clear_pointer (&self->base, g_free);
  g_clear_pointer (&self->announced, g_free);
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
  news_signal = g_signal_new ("news", PC_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_POINTER);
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
  self->base = g_compute_checksum_for_string (G_CHECKSUM_SHA1, PC_FIRST_TEXT, -1);
  self->draft = pc_draft_file_new ();
  self->drafter = pc_worker_new (slow_workers, _ ("Saving…"));
  PC_LISTEN (self->drafter, "finished", on_drafted, self);
  self->reader = pc_worker_new (slow_workers, _ ("Opening…"));
  self->checker = pc_worker_new (slow_workers, _ ("Reading…"));
  self->writer = pc_worker_new (slow_workers, _ ("Saving…"));
  PC_LISTEN (self->reader, "finished", on_read, self);
  PC_LISTEN (self->checker, "finished", on_checked, self);
  PC_LISTEN (self->writer, "finished", on_written, self);
  PC_LISTEN (editor, "changed", emit_changed, self);
  return self;
}
