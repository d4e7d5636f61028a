/* SPDX-License-Identifier: MIT */

#include "anydice/run.h"

#include "anydice/results.h"

#include <glib/gi18n.h>
#include <pthread.h>

/* Of fixed point, for the few programs whose counts are too long. It leaves room for noise that
 * doubles a few hundred times. */
#define FIRST_PRECISION 512

typedef struct
{
  PcResolved *resolved;
  PcJob *job;
  PcAdMistake mistake;
} Run;

/* Returns FALSE if a higher precision may do better. */
static gboolean
attempt (Run *self, const PcAdProgram *program, PcMeter *meter, gsize precision, GTimer *timer)
{
  g_autoptr (PcAdMachine) machine = pc_ad_machine_new (program, meter, precision, &self->mistake);

  pc_ad_execute (machine, program->body);
  if (machine->error == NULL && machine->outputs->len == 0)
    pc_ad_fail (machine, _ ("The program has no output. Add one, such as “output 3d6”."));
  if (g_error_matches (machine->error, PC_ERROR, PC_ERROR_TOO_RARE)
      || (machine->error == NULL && !pc_ad_results_are_precise (machine)))
    {
      if (precision < PC_MOST_PRECISION)
        return FALSE;
      g_clear_error (&machine->error);
      pc_ad_fail (machine, _ ("The result hangs on throws that are too rare to work out."));
    }
  if (machine->error == NULL)
    pc_ad_results_hand_over (machine, self->resolved, g_timer_elapsed (timer, NULL));
  self->mistake.error = g_steal_pointer (&machine->error);
  return TRUE;
}

static gpointer
run (gpointer data)
{
  Run *self = data;
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (PcAdProgram) program = pc_ad_parse (self->resolved->document->text, &self->mistake);
  /* Translators: this ends "The calculation would take an hour for …". */
  g_auto (PcMeter) meter = pc_meter_start (self->job, _ ("this program"));

  for (gsize precision = FIRST_PRECISION;
       self->mistake.error == NULL && !attempt (self, program, &meter, precision, timer);)
    precision = MIN (4 * precision, PC_MOST_PRECISION);
  mpfr_free_cache2 (MPFR_FREE_LOCAL_CACHE);
  return NULL;
}

/* GLib cannot ask for a stack of a size. */
static void
run_on_large_stack (Run *self)
{
  pthread_attr_t attributes;
  pthread_t thread;
  int failure;

  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, PC_AD_STACK_BYTES);
  failure = pthread_create (&thread, &attributes, run, self);
  if (failure == 0)
    pthread_join (thread, NULL);
  else
    g_set_error_literal (&self->mistake.error, PC_ERROR, PC_ERROR_TOO_LARGE, g_strerror (failure));
  pthread_attr_destroy (&attributes);
}

static PcPlace
move_into (const PcTypedLine *line, PcPlace place)
{
  return (PcPlace){ CLAMP (place.start, line->place.start, line->place.end) - line->place.start,
                    CLAMP (place.end, line->place.start, line->place.end) - line->place.start };
}

void
pc_ad_run (PcResolved *resolved, PcJob *job)
{
  const PcDocument *document = resolved->document;
  Run self = { resolved, job };
  g_autofree char *limit = g_format_size (PC_MAX_FILE_BYTES);
  PcErrorPrivate *details;
  const PcTypedLine *line;

  /* The command line adds a line end. */
  if (strlen (document->text) > PC_MAX_FILE_BYTES + 1)
    g_set_error (&self.mistake.error, PC_ERROR, PC_ERROR_TOO_LARGE,
                 _ ("The text is too large: the limit is %s."), limit);
  else
    run_on_large_stack (&self);
  if (self.mistake.error == NULL)
    return;
  details = pc_error_get_details (self.mistake.error);
  line =
    document->lines + pc_document_find_at (document, details != NULL ? details->place.start : 0);
  resolved->lines[line - document->lines].mistake = self.mistake.error;
  if (details != NULL)
    details->place = move_into (line, details->place);
  if (details != NULL && self.mistake.fix != NULL
      && self.mistake.replaced.start >= line->place.start
      && self.mistake.replaced.end <= line->place.end)
    details->offers[0] =
      pc_text_replace (line->text, move_into (line, self.mistake.replaced), self.mistake.fix);
  g_free (self.mistake.fix);
}
