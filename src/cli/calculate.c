/* SPDX-License-Identifier: MIT */

#include "cli/calculate.h"

#include "cli/interrupt.h"
#include "engine/batch.h"
#include "report/statistics.h"

#include <glib/gi18n.h>

static PcRequest
get_request (const PcOptions *options, const PcNamedRoll *named)
{
  /* A trend and a grid need every row. */
  gboolean is_part = options->has_range && options->show == PC_SHOW_SUMS;

  return (PcRequest){ named->roll, options->method, options->want, .as_a_whole = options->summary,
                      .range = is_part ? &options->range : NULL };
}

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

/* Returns (transfer full) a request for every roll. `lines` gets the line of each. */
static GArray *
list_requests (const PcOptions *options, GArray *lines)
{
  GArray *requests = g_array_new (FALSE, FALSE, sizeof (PcRequest));

  for (guint i = 0; i < options->resolved->document->length; i++)
    for (guint j = 0;
         options->resolved->lines[i].rolls != NULL && j < options->resolved->lines[i].rolls->len;
         j++)
      {
        PcRequest request =
          get_request (options, pc_rolls_get (options->resolved->lines[i].rolls, j));

        g_array_append_val (requests, request);
        g_array_append_val (lines, i);
      }
  return requests;
}

/* A roll that will be refused goes first, so that nobody waits for that. */
static void
run (PcBatch *batch, PcJob *job)
{
  for (guint i = 0; i < batch->length && batch->error == NULL; i++)
    if (!pc_engine_admits (&batch->requests[i]))
      {
        batch->results[i] = pc_engine_calculate (&batch->requests[i], job, &batch->error);
        batch->refused = i;
      }
  if (batch->error == NULL)
    pc_batch_run (batch, job);
}

/* One caveat stands for all the rolls of a sweep. */
static void
report (const PcOptions *options, const PcSurvey *survey)
{
  char milliseconds[G_ASCII_DTOSTR_BUF_SIZE];
  double seconds = 0;

  for (guint i = 0; i < survey->length; i++)
    {
      g_autofree char *caveat = NULL;

      for (guint j = 0; j < survey->lines[i].results->len; j++)
        {
          const PcResult *result = survey->lines[i].results->pdata[j];

          if (caveat == NULL
              && (options->want != PC_WANT_NO_COUNTS
                  || pc_accuracy_is_rounded (&result->distribution->accuracy)))
            caveat = pc_statistics_get_caveat (result);
          seconds += result->seconds;
        }
      if (caveat != NULL)
        g_printerr ("%s: %s\n", g_get_prgname (), caveat);
    }
  /* Scripts read this line, so it is the same in every language. */
  if (options->time)
    g_printerr ("computed in %s ms\n",
                g_ascii_formatd (milliseconds, sizeof milliseconds, "%.3f", 1000 * seconds));
}

static gboolean
fill (const PcOptions *options, PcSurvey *survey, GError **error)
{
  g_autoptr (PcJob) job = pc_job_new ();
  G_GNUC_UNUSED g_autoptr (PcInterrupt) watch = pc_interrupt_new (job, TRUE);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) requests = list_requests (options, lines);
  g_autoptr (GPtrArray) all = pc_result_new_array (requests->len);
  PcBatch batch = { (const PcRequest *) requests->data, requests->len, (PcResult **) all->pdata };

  run (&batch, job);
  if (batch.error != NULL)
    {
      const PcErrorPrivate *details = pc_error_get_details (batch.error);

      /* A mistake that only the calculation finds is reported like any other. */
      if (details != NULL && details->place.end > 0)
        pc_sources_blame (options->sources, g_array_index (lines, guint, batch.refused),
                          &batch.error);
      else
        add_way_out (&batch.requests[batch.refused], &batch.error);
      g_propagate_error (error, batch.error);
      return FALSE;
    }
  if (pc_job_is_cancelled (job, error))
    return FALSE;

  while (survey->n_rolls < requests->len)
    {
      GPtrArray *rolls =
        options->resolved->lines[g_array_index (lines, guint, survey->n_rolls)].rolls;
      g_autoptr (GPtrArray) results = pc_result_new_array (rolls->len);

      for (guint i = 0; i < rolls->len; i++)
        results->pdata[i] = g_steal_pointer (&all->pdata[survey->n_rolls + i]);
      pc_survey_add (survey, (PcSurveyLine){ rolls, results, survey->n_styles++ });
    }
  return TRUE;
}

PcSurvey *
pc_calculate_all (const PcOptions *options, GError **error)
{
  g_autoptr (PcSurvey) survey = pc_survey_new (options->resolved->numbers, 0);

  if (!fill (options, survey, error))
    return NULL;
  report (options, survey);
  return g_steal_pointer (&survey);
}
