/* SPDX-License-Identifier: MIT */

#include "model/draft-file.h"

#include "anydice/anydice.h"
#include "model/migration.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define VERSION 1
#define GROUP "Pipcurve Draft"
#define UNTITLED "untitled"

struct _PcDraftFile
{
  char *name;
  PcChanges changes;
  int lock;
  GMutex writing;
  GBytes *wanted; /* The whole file, or no bytes for no file; NULL once that is so. Atomic. */
};

/* Returns (transfer full) the path of a file in the folder of drafts. */
static char *
locate (const char *name, const char *suffix)
{
  return g_strconcat (g_get_user_state_dir (), "/pipcurve/", name, suffix, NULL);
}

/* The system lifts the lock however the process ends. Returns FALSE only if someone else has it:
 * where there can be no lock, nobody can write a draft either. */
static gboolean
lock (PcDraftFile *self)
{
  g_autofree char *folder = locate ("", "");
  g_autofree char *path = locate (self->name, ".lock");

  if (self->lock >= 0)
    return TRUE;
  g_mkdir_with_parents (folder, 0700);
  self->lock = g_open (path, O_CREAT | O_RDONLY | O_CLOEXEC, 0600);
  if (self->lock < 0 || flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return TRUE;
  close (g_steal_fd (&self->lock));
  return FALSE;
}

/* Takes the name. */
static PcDraftFile *
new_named (char *name)
{
  PcDraftFile *self = g_atomic_rc_box_new0 (PcDraftFile);

  self->name = name;
  self->lock = -1;
  g_mutex_init (&self->writing);
  return self;
}

PcDraftFile *
pc_draft_file_new (void)
{
  return new_named (g_uuid_string_random ());
}

/* Returns FALSE for a file that is not ours to touch. */
static gboolean
read_changes (PcDraftFile *self)
{
  g_autofree char *path = locate (self->name, ".draft");
  g_autoptr (GKeyFile) head = g_key_file_new ();
  g_autofree char *contents = NULL;
  g_autofree char *uri = NULL;
  g_autofree char *language = NULL;
  const char *gap;
  gsize size;

  if (!g_file_get_contents (path, &contents, &size, NULL))
    return !g_file_test (path, G_FILE_TEST_EXISTS);
  gap = strstr (contents, "\n\n");
  if (gap == NULL || !g_key_file_load_from_data (head, contents, gap - contents, 0, NULL)
      || g_key_file_get_integer (head, GROUP, "Version", NULL) != VERSION)
    return FALSE;
  uri = g_key_file_get_value (head, GROUP, "File", NULL);
  language = g_key_file_get_value (head, GROUP, "Language", NULL);
  self->changes = (PcChanges){ g_bytes_new (gap + 2, contents + size - gap - 2),
                               uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL,
                               g_key_file_get_value (head, GROUP, "Base", NULL),
                               g_key_file_get_integer (head, GROUP, "Cursor", NULL),
                               g_strcmp0 (language, pc_anydice.id) == 0 ? &pc_anydice : NULL };
  return TRUE;
}

PcDraftFile *
pc_draft_file_claim_untitled (void)
{
  g_autoptr (PcDraftFile) self = new_named (g_strdup (UNTITLED));
  g_autofree char *marker = locate (UNTITLED, ".migrated");

  if (!lock (self) || !read_changes (self))
    return NULL;
  if (self->changes.bytes == NULL && !g_file_test (marker, G_FILE_TEST_EXISTS))
    self->changes.bytes = pc_migration_read (&self->changes.cursor);
  return g_steal_pointer (&self);
}

GPtrArray *
pc_draft_file_claim_others (void)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) pc_draft_file_unref);
  g_autofree char *path = locate ("", "");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (name, ".draft") && !g_str_equal (name, UNTITLED ".draft"))
      {
        g_autoptr (PcDraftFile) draft =
          new_named (g_strndup (name, strlen (name) - strlen (".draft")));

        if (lock (draft) && read_changes (draft) && draft->changes.bytes != NULL)
          g_ptr_array_add (drafts, g_steal_pointer (&draft));
      }
  return drafts;
}

gboolean
pc_draft_file_is_untitled (const PcDraftFile *self)
{
  return g_str_equal (self->name, UNTITLED);
}

const PcChanges *
pc_draft_file_get_changes (const PcDraftFile *self)
{
  return &self->changes;
}

void
pc_draft_file_put (PcDraftFile *self, const PcChanges *changes)
{
  g_autofree char *uri =
    changes->path != NULL ? g_filename_to_uri (changes->path, NULL, NULL) : NULL;
  GString *file = g_string_new (NULL);
  G_GNUC_UNUSED g_autoptr (GBytes) outdated = NULL;

  if (changes->bytes != NULL)
    {
      g_string_printf (file, "[" GROUP "]\nVersion=%d\nBase=%s\nCursor=%d\n", VERSION,
                       changes->base, changes->cursor);
      if (changes->language != NULL)
        g_string_append_printf (file, "Language=%s\n", changes->language->id);
      if (uri != NULL)
        g_string_append_printf (file, "File=%s\n", uri);
      g_string_append_len (g_string_append_c (file, '\n'), g_bytes_get_data (changes->bytes, NULL),
                           (gssize) g_bytes_get_size (changes->bytes));
    }
  outdated = g_atomic_pointer_exchange (&self->wanted, g_string_free_to_bytes (file));
}

/* Without a marker, the document in the settings would come back. */
static gboolean
remove_files (PcDraftFile *self, GError **error)
{
  g_autofree char *path = locate (self->name, ".draft");
  g_autofree char *other =
    locate (self->name, pc_draft_file_is_untitled (self) ? ".migrated" : ".lock");

  g_unlink (path);
  if (pc_draft_file_is_untitled (self))
    return g_file_set_contents (other, "", 0, error);
  g_unlink (other);
  if (self->lock >= 0)
    close (g_steal_fd (&self->lock));
  return TRUE;
}

gboolean
pc_draft_file_write (PcDraftFile *self, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->writing);
  g_autoptr (GBytes) wanted = g_atomic_pointer_exchange (&self->wanted, NULL);
  g_autofree char *path = locate (self->name, ".draft");

  if (wanted == NULL || g_bytes_get_size (wanted) == 0)
    return wanted == NULL || remove_files (self, error);
  if (!lock (self))
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_AGAIN, g_strerror (EWOULDBLOCK));
  else if (g_file_set_contents_full (path, g_bytes_get_data (wanted, NULL),
                                     (gssize) g_bytes_get_size (wanted),
                                     G_FILE_SET_CONTENTS_CONSISTENT, 0600, error))
    return TRUE;
  /* It is still wanted, unless something newer is. */
  if (g_atomic_pointer_compare_and_exchange (&self->wanted, NULL, wanted))
    wanted = NULL;
  return FALSE;
}

static void
clear (gpointer data)
{
  PcDraftFile *self = data;

  if (self->lock >= 0)
    close (self->lock);
  g_clear_pointer (&self->changes.bytes, g_bytes_unref);
  g_clear_pointer (&self->wanted, g_bytes_unref);
  g_free (self->changes.path);
  g_free (self->changes.base);
  g_free (self->name);
  g_mutex_clear (&self->writing);
}

PcDraftFile *
pc_draft_file_ref (PcDraftFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
pc_draft_file_unref (PcDraftFile *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
