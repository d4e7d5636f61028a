/* SPDX-License-Identifier: MIT */

#include "model/autosave.h"

#include "model/settings.h"
#include "syntax/statement.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define VERSION 2
/* Keystrokes that come faster share one write. */
#define STORE_MILLISECONDS 80

struct _PcAutosave
{
  PcEditor *editor;
  int lock;
  guint timer;
};

/* The system lifts the lock however the process ends. Returns −1 if someone else has it. */
static int
take_lock (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "pipcurve", NULL);
  g_autofree char *path = g_build_filename (folder, "untitled.lock", NULL);
  int fd;

  g_mkdir_with_parents (folder, 0700);
  fd = g_open (path, O_CREAT | O_RDWR | O_CLOEXEC, 0600);
  if (fd >= 0 && flock (fd, LOCK_EX | LOCK_NB) != 0)
    close (g_steal_fd (&fd));
  return fd;
}

/* Version 1 counts rolls and not lines, and has no comments after them, so all before a colon is a
 * name. Returns (transfer full) the same as the current version, or one that is unknown. */
static GVariant *
migrate (GSettings *settings)
{
  g_autoptr (GVariantBuilder) hidden = g_variant_builder_new (G_VARIANT_TYPE ("au"));
  g_autofree char *stored = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  guint32 version, hidden_rolls, current_roll, current = 0;

  g_settings_get (settings, "rolls", "(usuub)", &version, &stored, &hidden_rolls, &current_roll,
                  NULL);
  lines = g_strsplit (*stored != '\0' ? stored : "3d6\n", "\n", -1);
  for (guint i = 0, roll = 0; lines[i] != NULL; i++)
    if (!pc_line_is_blank (lines[i]))
      {
        g_autofree char *line = lines[i];

        lines[i] = pc_line_protect_name (line);
        if (roll < 32 && (hidden_rolls >> roll & 1) != 0)
          g_variant_builder_add (hidden, "u", i);
        current = roll++ <= current_roll ? i : current;
      }
  text = g_strjoinv ("\n", lines);
  return g_variant_ref_sink (
    g_variant_new ("(usauu)", version == 1 ? VERSION : G_MAXUINT32, text, hidden, current));
}

static gboolean
recall (GSettings *settings, PcEditor *editor)
{
  g_autoptr (GVariant) stored = g_settings_get_value (settings, "document");
  g_autoptr (GVariantIter) hidden = NULL;
  g_autoptr (PcDocument) document = NULL;
  const char *text;
  guint32 version, current, index;

  g_variant_get_child (stored, 0, "u", &version);
  if (version == 0)
    {
      g_variant_unref (stored);
      stored = migrate (settings);
    }
  g_variant_get (stored, "(u&sauu)", &version, &text, &hidden, &current);
  if (version != VERSION)
    return FALSE;

  document = pc_document_new_from_text (text);
  while (g_variant_iter_next (hidden, "u", &index))
    if (index < document->length)
      {
        g_autoptr (PcDocument) before = document;

        document = pc_document_set_hidden (before, index, TRUE);
      }
  pc_editor_start (editor, document, current);
  return TRUE;
}

static void
store (gpointer data)
{
  PcAutosave *self = data;
  const PcDocument *document = pc_editor_get_document (self->editor);
  g_autoptr (GVariantBuilder) hidden = g_variant_builder_new (G_VARIANT_TYPE ("au"));
  g_autoptr (GString) text = g_string_new (NULL);

  g_clear_handle_id (&self->timer, g_source_remove);
  for (guint i = 0; i < document->length; i++)
    {
      g_string_append_c (g_string_append (text, document->lines[i].text), '\n');
      if (document->lines[i].hidden)
        g_variant_builder_add (hidden, "u", i);
    }
  g_settings_set (pc_settings_get (), "document", "(usauu)", VERSION, text->str, hidden,
                  pc_editor_get_current (self->editor));
}

static void
on_changed (PcAutosave *self)
{
  if (self->timer == 0)
    self->timer = g_timeout_add_once (STORE_MILLISECONDS, store, self);
}

PcAutosave *
pc_autosave_claim (PcEditor *editor)
{
  int lock = pc_settings_get () != NULL ? take_lock () : -1;
  PcAutosave *self;

  if (lock < 0)
    return NULL;
  if (!recall (pc_settings_get (), editor))
    {
      close (lock);
      return NULL;
    }
  self = g_new (PcAutosave, 1);
  *self = (PcAutosave){ g_object_ref (editor), lock };
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (on_changed), self);
  return self;
}

void
pc_autosave_release (PcAutosave *self)
{
  if (self->timer != 0)
    store (self);
  g_settings_sync ();
  close (self->lock);
  g_signal_handlers_disconnect_by_data (self->editor, self);
  g_object_unref (self->editor);
  g_free (self);
}
