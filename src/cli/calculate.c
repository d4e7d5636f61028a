/* SPDX-License-Identifier: MIT */

#include "cli/calculate.h"

#include "cli/interrupt.h"
#include "engine/batch.h"
#include "notation/readings.h"
#include "report/statistics.h"

#include <glib/gi18n.h>

static void
add_way_out (const PcRequest *request, GError **error)
{
  g_autoptr (GError) cause = g_steal_pointer (error);
  const PcMethod *other = cause->domain == PC_ERROR && cause->code != PC_ERROR_INVALID
                            ? pc_engine_suggest (request)
                            : NULL;

  if (other != NULL && other != request->method)
    /* Translators: the first is a sentence that says why a method was refused. */
    g_set_error (error, cause->domain, cause->code, _ ("%s Use --method %s."), cause->message,
                 other->id);
  else if (request->want == PC_WANT_COUNTS && pc_roll_is_standard_sum (request->roll)
           && pc_engine_admits (&(PcRequest){ request->roll, request->method, PC_WANT_NO_COUNTS }))
    /* Translators: the first is a sentence that says why exact counts were refused. */
    g_set_error (
      error, cause->domain, cause->code,
      _ (
        "%s Leave out --exact for probabilities alone, or ask for fewer sums with --from and --to."),
      cause->message);
  else if (request->want == PC_WANT_COUNTS && !pc_roll_is_standard_sum (request->roll)
           && g_error_matches (cause, PC_ERROR, PC_ERROR_TOO_LARGE))
    /* Translators: the first is a sentence that says why exact counts were refused. */
    g_set_error (error, cause->domain, cause->code,
                 _ ("%s Without --exact, probabilities alone may be within the limits."),
                 cause->message);
  else
    g_propagate_error (error, g_steal_pointer (&cause));
}

/* Returns (transfer full) a request for every roll. */
static GArray *
list_requests (const PcOptions *options)
{
  GArray *requests = g_array_new (FALSE, FALSE, sizeof (PcRequest));

  for (const PcSection *section = options->sections;
       section < options->sections + options->n_sections; section++)
    for (guint i = section->first; i < section->end; i++)
      {
        const GPtrArray *rolls =
          options->resolved->lines[i].results == NULL ? options->resolved->lines[i].rolls : NULL;

        for (guint j = 0; rolls != NULL && j < rolls->len; j++)
          g_array_append_vals (requests,
                               (const PcRequest[]){ pc_options_request (
                                 options, section, pc_rolls_get (rolls, j)->roll) },
                               1);
      }
  return requests;
}

/* Whether the note on what is not exact would tell the user anything. */
static gboolean
needs_caveat (const PcOptions *options, const PcAccuracy *accuracy)
{
  if (options->effort == PC_EFFORT_SUMMARY && accuracy->is_provisional)
    return accuracy->is_endless;
  return options->want != PC_WANT_NO_COUNTS || pc_accuracy_is_rounded (accuracy);
}

/* One caveat stands for all the rolls of a sweep. Returns the seconds that all took. */
static double
report (const PcOptions *options, const PcSurvey *survey)
{
  double seconds = 0;

  for (guint i = 0; i < survey->length; i++)
    {
      g_autofree char *caveat = NULL;

      for (guint j = 0; j < survey->lines[i].results->len; j++)
        {
          const PcResult *result = survey->lines[i].results->pdata[j];

          if (result != NULL && caveat == NULL
              && needs_caveat (options, &result->distribution->accuracy))
            caveat = pc_statistics_get_caveat (result);
          else if (result != NULL && caveat == NULL)
            caveat = g_strdup (result->note);
          seconds += result != NULL ? result->seconds : 0;
        }
      if (caveat != NULL)
        g_printerr ("%s: %s\n", g_get_prgname (), caveat);
    }
  return seconds;
}

/* Takes the cause for which a line, or one roll of it, is left out. It becomes the `last`, and the
 * one before goes to standard error. */
static void
note_refusal (const PcOptions *options, guint line, const PcRequest *request, GError *cause,
              GError **last)
{
  const PcErrorPrivate *details = pc_error_get_details (cause);

  if (*last != NULL)
    g_printerr ("%s: %s\n", g_get_prgname (), (*last)->message);
  g_clear_error (last);
  *last = cause;
  if (request != NULL && (details == NULL || details->place.end == 0))
    add_way_out (request, last);
  /* A mistake that only the calculation finds is reported like any other. */
  if (options->keep_going || (details != NULL && pc_error_get_details (*last)->place.end > 0))
    pc_sources_blame (options->sources, &options->resolved->document->lines[line], last);
}

static void
note_lone_sign (const PcOptions *options, guint index)
{
  const char *text = pc_readings_check_sign (options->resolved, index);
  g_autoptr (GError) note = NULL;

  if (text == NULL)
    return;
  g_set_error_literal (&note, PC_ERROR, PC_ERROR_INVALID, text);
  pc_sources_blame (options->sources, &options->resolved->document->lines[index], &note);
  g_printerr ("%s: %s\n", g_get_prgname (), note->message);
}

/* A program has its results, which only have to meet the options. */
static void
take_outputs (const PcOptions *options, const PcMeaning *line, GPtrArray *results, GError **refusal)
{
  for (guint i = 0; i < results->len; i++)
    {
      PcResult *result = line->results->pdata[i];
      g_autofree char *text = pc_named_roll_to_excerpt (pc_rolls_get (line->rolls, i));
      g_autofree char *note = g_strdup_printf (_ ("“%s” has no outcomes."), text);

      if (result == NULL)
        g_printerr ("%s: %s\n", g_get_prgname (), note);
      else if (options->want == PC_WANT_COUNTS && !result->distribution->accuracy.has_counts
               && *refusal == NULL)
        g_set_error (refusal, PC_ERROR, PC_ERROR_TOO_LARGE,
                     _ ("The counts of “%s” are too large to keep. Leave out --exact."), text);
      else
        {
          result->distribution->accuracy.has_counts &= options->want != PC_WANT_NO_COUNTS;
          results->pdata[i] = pc_result_ref (result);
        }
    }
}

/* Returns (transfer full) the lines that have a result, and moves `taken` past their requests. */
static PcSurvey *
take_survey (const PcOptions *options, const PcSection *section, PcBatch *batch, guint *taken,
             GError **refusal)
{
  PcSurvey *survey = pc_survey_new (&section->opening, section->numbers, 0);
  guint next = *taken;

  for (guint i = section->first; i < section->end; i++)
    {
      const PcMeaning *line = &options->resolved->lines[i];
      guint n_rolls = line->rolls != NULL ? line->rolls->len : 0;
      g_autoptr (GPtrArray) results = pc_result_new_array (n_rolls);
      gboolean has_any = FALSE;

      if (line->mistake != NULL)
        note_refusal (options, i, NULL, g_error_copy (line->mistake), refusal);
      else if (line->results != NULL && n_rolls > 0)
        take_outputs (options, line, results, refusal);
      else if (n_rolls > 0)
        note_lone_sign (options, i);
      for (guint j = 0; line->results == NULL && j < n_rolls; j++, next++)
        {
          if (batch->errors[next] != NULL && (options->keep_going || *refusal == NULL))
            note_refusal (options, i, &batch->requests[next],
                          g_steal_pointer (&batch->errors[next]), refusal);
          results->pdata[j] = g_steal_pointer (&batch->results[next]);
        }
      for (guint j = 0; j < n_rolls; j++)
        has_any |= results->pdata[j] != NULL;
      if (has_any)
        pc_survey_add (survey, (PcSurveyLine){ line->rolls, results, survey->n_styles++ });
    }
  *taken = next;
  return survey;
}

GPtrArray *
pc_calculate_all (const PcOptions *options, gboolean *is_whole, GError **error)
{
  g_autoptr (PcJob) job = pc_job_new ();
  g_autoptr (GPtrArray) surveys = g_ptr_array_new_with_free_func ((GDestroyNotify) pc_survey_unref);
  char milliseconds[G_ASCII_DTOSTR_BUF_SIZE];
  double seconds = 0;
  g_autoptr (GArray) requests = list_requests (options);
  g_autoptr (GPtrArray) results = pc_result_new_array (requests->len);
  g_auto (PcBatch) batch = { (const PcRequest *) requests->data, requests->len,
                             (PcResult **) results->pdata, options->keep_going };
  g_autoptr (GError) refusal = NULL;
  PcInterrupt *watch = pc_interrupt_new (job, TRUE);

  pc_batch_run (&batch, job);
  pc_interrupt_free (watch);
  if (pc_job_is_cancelled (job, error))
    return NULL;
  for (guint i = 0, taken = 0; i < options->n_sections; i++)
    {
      g_autoptr (PcSurvey) survey =
        take_survey (options, &options->sections[i], &batch, &taken, &refusal);

      if (survey->length > 0)
        g_ptr_array_add (surveys, g_steal_pointer (&survey));
    }
  *is_whole = refusal == NULL;
  if (refusal != NULL && (!options->keep_going || surveys->len == 0))
    {
      g_propagate_error (error, g_steal_pointer (&refusal));
      return NULL;
    }
  if (refusal != NULL)
    g_printerr ("%s: %s\n", g_get_prgname (), refusal->message);
  for (guint i = 0; i < surveys->len; i++)
    seconds += report (options, surveys->pdata[i]);
  /* Scripts read this line, so it is the same in every language. */
  if (options->time)
    g_printerr ("computed in %s ms\n",
                g_ascii_formatd (milliseconds, sizeof milliseconds, "%.3f", 1000 * seconds));
  return g_steal_pointer (&surveys);
}
