/* SPDX-License-Identifier: MIT */

#include "roll/named.h"

#include "base/format.h"
#include "roll/print.h"

#define LONGEST_NOTATION 20

PcSweep *
pc_sweep_new (guint line, guint start)
{
  return g_atomic_rc_box_dup (
    sizeof (PcSweep),
    (&(PcSweep){ NULL, line, start, g_array_new (FALSE, FALSE, sizeof (gint64)) }));
}

PcSweep *
pc_sweep_ref (PcSweep *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_sweep (gpointer data)
{
  g_free (((PcSweep *) data)->word);
  g_array_unref (((PcSweep *) data)->values);
}

void
pc_sweep_unref (PcSweep *self)
{
  g_atomic_rc_box_release_full (self, clear_sweep);
}

char *
pc_swept_describe (PcSwept swept)
{
  g_autofree char *value = pc_format_integer (pc_swept_get_value (swept));

  return swept.sweep->word != NULL ? g_strconcat (swept.sweep->word, " ", value, NULL)
                                   : g_steal_pointer (&value);
}

PcNamedRoll *
pc_named_roll_new_for_text (const char *text, const char *name)
{
  PcNamedRoll *self = g_atomic_rc_box_new (PcNamedRoll);

  *self = (PcNamedRoll){ NULL, g_strdup (text), g_strdup (name), g_strdup (text) };
  return self;
}

PcNamedRoll *
pc_named_roll_new (const PcRoll *roll, const char *name)
{
  g_autofree char *notation = pc_roll_to_string (roll);
  PcNamedRoll *self = pc_named_roll_new_for_text (notation, name);

  self->roll = pc_roll_ref (roll);
  return self;
}

PcNamedRoll *
pc_named_roll_ref (const PcNamedRoll *self)
{
  return g_atomic_rc_box_acquire ((PcNamedRoll *) self);
}

static void
clear (gpointer data)
{
  PcNamedRoll *self = data;

  g_clear_pointer (&self->roll, pc_roll_unref);
  g_free (self->notation);
  g_free (self->name);
  g_free (self->typed);
  g_clear_pointer (&self->section, g_ref_string_release);
  for (guint i = 0; i < PC_MAX_SWEEPS; i++)
    g_clear_pointer (&self->swept[i].sweep, pc_sweep_unref);
}

void
pc_named_roll_unref (PcNamedRoll *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static char *
call (const char *name, const char *roll, gboolean needs_roll)
{
  char *text = *name == '\0' ? g_strdup (roll)
               : needs_roll  ? g_strdup_printf ("%s: %s", name, roll)
                             : g_strdup (name);

  for (char *next = text; *next != '\0'; next++)
    if (g_ascii_iscntrl (*next))
      *next = ' ';
  return text;
}

char *
pc_named_roll_get_title (const PcNamedRoll *self)
{
  return call (self->roll != NULL ? self->name : "", self->typed, self->shares_name);
}

char *
pc_named_roll_get_label (const PcNamedRoll *self)
{
  char *label;

  if (self->roll == NULL && !self->shares_name)
    return call (self->name, self->notation, FALSE);
  /* Without words, the notation shows the swept values where they stand. A long one would hide a
   * name. */
  if (self->roll != NULL && !self->has_words
      && (*self->name == '\0' || strlen (self->notation) <= LONGEST_NOTATION))
    {
      g_autofree char *shown = strchr (self->notation, '-') != NULL ? pc_roll_to_shown (self->roll)
                                                                    : g_strdup (self->notation);

      return call (self->name, shown, self->shares_name || self->swept[0].sweep != NULL);
    }
  label =
    self->roll != NULL ? pc_named_roll_get_title (self) : call (self->name, self->notation, TRUE);
  for (guint i = 0; i < PC_MAX_SWEEPS && self->swept[i].sweep != NULL; i++)
    {
      g_autofree char *before = label;
      g_autofree char *value = pc_swept_describe (self->swept[i]);

      label = g_strconcat (before, ", ", value, NULL);
    }
  return label;
}

char *
pc_named_roll_to_excerpt (const PcNamedRoll *self)
{
  g_autofree char *text = call (self->name, self->notation, FALSE);

  return pc_format_excerpt (text);
}
