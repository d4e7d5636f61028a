/* SPDX-License-Identifier: MIT */

#include "export/output.h"

#include "export/place.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/xattr.h>
#include <unistd.h>

/* g_file_replace() would be the obvious call, but on a full disk, or when its stream is dropped, it
 * can put the partial file in place of the old one. */

#define MOST_ATTRIBUTE_BYTES 65536

struct _PcOutput
{
  const PcExport *export;
  GByteArray *memory; /* If not NULL, takes the bytes instead of any file. */
  int fd;
  gboolean is_standard;
  /* Both NULL where the bytes go straight to a pipe or a device. */
  char *target;
  char *temporary;
  gboolean has_links; /* So the file itself must be written, and not another in its place. */
  gboolean is_named;  /* A file is at the temporary path. */
};

static gboolean
fail (const PcOutput *self, GError **error)
{
  int cause = errno;
  g_autofree char *name = g_str_equal (self->export->path, "-")
                            ? g_strdup (_ ("standard output"))
                            : g_filename_display_name (self->export->path);

  if (self->fd < 0 && self->target != NULL && (cause == EACCES || cause == EPERM))
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_ACCES,
                 _ ("Could not write “%s”: its folder does not let you make files."), name);
  else
    /* Translators: a file, and the system's reason. */
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (cause),
                 _ ("Could not write “%s”: %s."), name, g_strerror (cause));
  return FALSE;
}

/* Each is only as far as it is allowed, since the export matters more. */
static void
inherit (int fd, const char *path, const GStatBuf *existing)
{
  g_autofree char *names = g_malloc (MOST_ATTRIBUTE_BYTES);
  g_autofree char *value = g_malloc (MOST_ATTRIBUTE_BYTES);
  gssize length = listxattr (path, names, MOST_ATTRIBUTE_BYTES), size;
  G_GNUC_UNUSED gboolean owned =
    fchown (fd, existing->st_uid, existing->st_gid) == 0 || fchown (fd, -1, existing->st_gid) == 0;

  fchmod (fd, existing->st_mode & 0777);
  for (const char *name = names; name < names + length; name += strlen (name) + 1)
    if ((size = getxattr (path, name, value, MOST_ATTRIBUTE_BYTES)) >= 0)
      fsetxattr (fd, name, value, size, 0);
}

/* A file without a name leaves nothing behind, however the program ends. */
static void
open_sibling (PcOutput *self, const GStatBuf *existing)
{
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *folder = NULL;

  self->target = pc_place_follow_links (self->export->path);
  folder = g_path_get_dirname (self->target);
  self->temporary = g_strconcat (folder, "/.pipcurve-", unique, NULL);
#ifdef O_TMPFILE
  if (g_file_test ("/proc/self/fd", G_FILE_TEST_IS_DIR))
    self->fd = g_open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif
  if (self->fd < 0)
    {
      self->fd = g_open (self->temporary, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
      self->is_named = self->fd >= 0;
    }
  if (self->fd >= 0 && existing != NULL)
    inherit (self->fd, self->target, existing);
  self->has_links = existing != NULL && existing->st_nlink > 1;
}

static gboolean
open_output (PcOutput *self, GError **error)
{
  const char *path = self->export->path;
  GStatBuf file, standard;
  gboolean exists = g_stat (path, &file) == 0, is_new = !exists && errno == ENOENT && *path != '\0';

  self->is_standard = g_str_equal (path, "-")
                      || (exists && fstat (STDOUT_FILENO, &standard) == 0
                          && standard.st_dev == file.st_dev && standard.st_ino == file.st_ino);
  if (self->is_standard)
    self->fd = dup (STDOUT_FILENO);
  else if (!is_new && !(exists && S_ISREG (file.st_mode)))
    self->fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);
  else if (is_new || g_access (path, W_OK) == 0)
    open_sibling (self, exists ? &file : NULL);
  return self->fd >= 0 || fail (self, error);
}

gboolean
pc_output_write (PcOutput *self, const void *bytes, gsize length, GError **error)
{
  if (self->memory != NULL)
    g_byte_array_append (self->memory, bytes, length);
  for (gsize done = 0; self->memory == NULL && done < length;)
    {
      gssize written = write (self->fd, (const char *) bytes + done, length - done);

      if (written < 0 && errno != EINTR)
        return fail (self, error);
      done += MAX (0, written);
    }
  return TRUE;
}

gboolean
pc_output_write_text (gconstpointer text, PcOutput *output, PcJob *job, GError **error)
{
  return pc_output_write (output, text, strlen (text), error);
}

/* Only a file that is being replaced has anything to lose in a power cut. */
static gboolean
fill (PcOutput *self, PcJob *job, GError **error)
{
  return self->export->write (self->export->data, self, job, error)
         && (self->target == NULL || !g_file_test (self->target, G_FILE_TEST_EXISTS)
             || g_fsync (self->fd) == 0 || fail (self, error));
}

/* Gives a file its temporary name. A network file system may report a failed write only now. */
static gboolean
stage (PcOutput *self, GError **error)
{
  g_autofree char *handle = g_strdup_printf ("/proc/self/fd/%d", self->fd);

  if (self->target == NULL)
    return TRUE;
  self->is_named =
    self->is_named || linkat (AT_FDCWD, handle, AT_FDCWD, self->temporary, AT_SYMLINK_FOLLOW) == 0;
  return (self->is_named && close (g_steal_fd (&self->fd)) == 0) || fail (self, error);
}

/* The room is claimed first, so that a full disk still leaves the old file whole. */
static gboolean
overwrite (PcOutput *self, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (self->temporary, FALSE, error);
  gsize size = file != NULL ? g_mapped_file_get_length (file) : 0;

  if (file == NULL)
    return FALSE;
  self->fd = g_open (self->target, O_WRONLY | O_CLOEXEC, 0);
  if (self->fd < 0 || (size > 0 && (errno = posix_fallocate (self->fd, 0, (off_t) size)) != 0))
    return fail (self, error);
  return pc_output_write (self, g_mapped_file_get_contents (file), size, error)
         && ((ftruncate (self->fd, (off_t) size) == 0 && g_fsync (self->fd) == 0)
             || fail (self, error));
}

static gboolean
commit (PcOutput *self, GError **error)
{
  if (self->has_links)
    return overwrite (self, error);
  if (self->target != NULL && g_rename (self->temporary, self->target) != 0)
    return fail (self, error);
  self->is_named = FALSE;
  return TRUE;
}

static void
clear_output (gpointer data)
{
  PcOutput *self = data;

  if (self->fd >= 0)
    close (self->fd);
  if (self->is_named)
    g_unlink (self->temporary);
  g_free (self->target);
  g_free (self->temporary);
}

static gboolean
for_each (GArray *outputs, gboolean (*step) (PcOutput *, GError **), GError **error)
{
  for (guint i = 0; i < outputs->len; i++)
    if (!step (&g_array_index (outputs, PcOutput, i), error))
      return FALSE;
  return TRUE;
}

/* Files, then pipes, and then standard output, which so stays empty if anything else fails. */
static int
compare_turns (gconstpointer a, gconstpointer b)
{
  const PcOutput *first = a, *second = b;

  return (first->target == NULL) + first->is_standard - (second->target == NULL)
         - second->is_standard;
}

gboolean
pc_output_save (const PcExport *exports, guint n_exports, PcJob *job, GError **error)
{
  g_autoptr (GArray) outputs = g_array_new (FALSE, FALSE, sizeof (PcOutput));
  g_autoptr (GError) cause = NULL;

  g_array_set_clear_func (outputs, clear_output);
  for (guint i = 0; i < n_exports; i++)
    g_array_append_vals (outputs, &(PcOutput){ &exports[i], .fd = -1 }, 1);
  if (!for_each (outputs, open_output, error))
    return FALSE;

  g_array_sort (outputs, compare_turns);
  for (guint i = 0; i < n_exports && cause == NULL; i++)
    {
      job->stage = (PcStage){ (double) i / n_exports, 1.0 / n_exports };
      fill (&g_array_index (outputs, PcOutput, i), job, &cause);
    }

  if ((cause == NULL || g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_PIPE))
      && (pc_job_is_cancelled (job, error) || !for_each (outputs, stage, error)
          || !for_each (outputs, commit, error)))
    return FALSE;
  if (cause == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

GBytes *
pc_output_collect (PcWriteFunc write, gconstpointer data, PcJob *job, GError **error)
{
  g_autoptr (GByteArray) memory = g_byte_array_new ();

  return write (data, &(PcOutput){ .memory = memory }, job, error)
           ? g_byte_array_free_to_bytes (g_steal_pointer (&memory))
           : NULL;
}
