/* SPDX-License-Identifier: MIT */

#include "engine/engine.h"

#include "base/budget.h"
#include "base/error.h"
#include "base/limits.h"
#include "engine/admission.h"
#include "engine/close-calls.h"
#include "evaluate/calculate.h"
#include "evaluate/scaled.h"
#include "methods/closed-form/excerpt.h"
#include "odds/storage/digest.h"
#include "odds/storage/relabelled.h"
#include "roll/labels.h"
#include "roll/print.h"

#include <glib/gi18n.h>

/* Estimates closer than this cannot tell which method is faster. */
#define INDISTINGUISHABLE_SECONDS 1e-4
/* A table of counts that is no larger takes about as long as the probabilities alone. */
#define FEW_BYTES 2e7

typedef struct
{
  const PcMethod *method; /* NULL to go term by term, which is metered. */
  const PcRange *excerpt; /* The only sums that are counted, or NULL. */
  PcEstimate estimate;
  gboolean spares_counts; /* They would be within the limits. */
} Plan;

/* What a result is made of. */
typedef struct
{
  PcDistribution *distribution;
  PcQuantiles quantiles;
  const char *method_name;
} Outcome;

static double
measure_counts (PcSize size)
{
  return size.sums * pc_size_get_count_bytes (size.limbs);
}

static const PcMethod *
find_fastest (const PcRoll *roll)
{
  const PcMethod *fastest = &pc_method_recurrence;

  for (const PcMethod *const *method = pc_methods + 1; *method != NULL; method++)
    if ((*method)->supports (roll)
        && (*method)->estimate (roll).seconds + INDISTINGUISHABLE_SECONDS
             < fastest->estimate (roll).seconds
        && pc_admission_check_method (*method, roll, NULL))
      fastest = *method;
  return fastest;
}

/* Counts are only worked out if their table would take no more than so many bytes. */
static Plan
choose_method (const PcRequest *request, double most_bytes)
{
  gboolean automatic = request->method == &pc_method_automatic;
  gboolean may_spare =
    (automatic || request->method == &pc_method_recurrence) && request->want != PC_WANT_COUNTS;
  double bytes = may_spare ? measure_counts (pc_size_of (request->roll)) : 0;

  if (may_spare && (request->want == PC_WANT_NO_COUNTS || bytes > most_bytes))
    return (Plan){ &pc_method_floating, .spares_counts = request->want != PC_WANT_NO_COUNTS
                                                         && bytes <= PC_COUNTS_BYTES };
  return (Plan){ automatic ? find_fastest (request->roll) : request->method };
}

static gboolean
may_be_excerpt (const PcRequest *request)
{
  return request->want == PC_WANT_COUNTS
         && (request->method == &pc_method_automatic || request->method == &pc_method_closed_form)
         && measure_counts (pc_size_of (request->roll)) > PC_COUNTS_BYTES
         && pc_excerpt_supports (request->roll);
}

static gboolean
make_plan (const PcRequest *request, Plan *plan, GError **error)
{
  const PcRoll *roll = request->roll;

  if (!pc_admission_check_size (roll, error))
    return FALSE;
  if (request->method == &pc_method_automatic && !pc_roll_is_standard_sum (roll))
    {
      *plan = (Plan){ NULL };
      return TRUE;
    }
  if (request->method != &pc_method_automatic && !request->method->supports (roll))
    return pc_admission_check_method (request->method, roll, error);

  /* The recurrence keeps a large table in little memory, so only a summary does without it. */
  *plan = choose_method (request, request->effort == PC_EFFORT_SUMMARY
                                      && request->method == &pc_method_automatic
                                    ? FEW_BYTES
                                    : PC_COUNTS_BYTES);
  plan->estimate = plan->method->estimate (roll);

  if (request->range != NULL && may_be_excerpt (request))
    {
      PcEstimate excerpt = pc_excerpt_estimate (roll, *request->range, request->as_a_whole);
      gboolean cheaper = excerpt.seconds < plan->estimate.seconds && pc_estimate_fits (excerpt);

      if (cheaper || !pc_admission_check_method (plan->method, roll, NULL))
        {
          *plan = (Plan){ &pc_method_closed_form, request->range, excerpt };
          return pc_admission_check_estimate (_ ("Counting those sums exactly"), roll, excerpt,
                                              error);
        }
    }
  if (request->method == &pc_method_automatic && request->want == PC_WANT_COUNTS)
    return pc_admission_check_estimate (_ ("Counting every sum exactly"), roll, plan->estimate,
                                        error);
  return pc_admission_check_method (plan->method, roll, error);
}

gboolean
pc_engine_admits (const PcRequest *request)
{
  Plan plan = { NULL };

  return make_plan (request, &plan, NULL);
}

const PcMethod *
pc_engine_suggest (const PcRequest *request)
{
  PcRequest other = *request;
  Plan plan = { NULL };

  /* Whoever tries the textbook methods is best served by the next lesson. */
  other.method = &pc_method_two_row;
  if (make_plan (&other, &plan, NULL) && plan.estimate.seconds < 1)
    return other.method;
  other.method = &pc_method_sliding_window;
  if (request->method == &pc_method_two_row && make_plan (&other, &plan, NULL))
    return other.method;
  other.method = &pc_method_automatic;
  return pc_engine_admits (&other) ? other.method : NULL;
}

static Outcome
conclude (PcRoll *roll, PcDistribution *distribution, const char *method_name, PcJob *job)
{
  return distribution != NULL
           ? (Outcome){ distribution, pc_close_calls_find_quantiles (roll, distribution, job),
                        method_name }
           : (Outcome){ NULL };
}

static Outcome
follow (const PcRequest *request, const Plan *plan, PcJob *job, GError **error)
{
  PcDistribution *distribution;

  if (!pc_budget_reserve ((gsize) plan->estimate.bytes, job, error))
    return (Outcome){ NULL };
  if (plan->method == NULL)
    distribution =
      pc_calculate (request->roll, request->effort, request->want == PC_WANT_COUNTS, job, error);
  else if (plan->excerpt != NULL)
    distribution = pc_excerpt_run (request->roll, *plan->excerpt, request->as_a_whole, job);
  else
    distribution = plan->method->run (request->roll, job, error);
  pc_budget_release ((gsize) plan->estimate.bytes);
  return conclude (request->roll, distribution,
                   plan->method != NULL ? plan->method->name : N_ ("Term by term"), job);
}

/* The plan is for the sum before it is scaled, and has no method for a trinomial. */
static gboolean
plan_scaled (const PcRequest *request, const PcScaledSum *scaled, Plan *plan)
{
  double bytes = measure_counts (
    (PcSize){ .sums = scaled->n_sums, .limbs = pc_work_count_limbs (scaled->bits) });
  gboolean fit = request->want == PC_WANT_COUNTS_IF_THEY_FIT && bytes <= PC_COUNTS_BYTES;
  gboolean counts = request->want == PC_WANT_COUNTS
                    || (fit && (request->effort == PC_EFFORT_FULL || bytes <= FEW_BYTES));

  if (counts && !scaled->has_same_counts)
    return FALSE;
  if (scaled->standard == NULL)
    plan->estimate = pc_trinomial_estimate (&scaled->trinomial);
  else if (!make_plan (&(PcRequest){ scaled->standard, request->method,
                                     scaled->has_same_counts ? request->want : PC_WANT_NO_COUNTS,
                                     .effort = request->effort },
                       plan, NULL))
    return FALSE;
  plan->spares_counts |= fit && !scaled->has_same_counts;
  plan->estimate.bytes += pc_relabelled_estimate_bytes (scaled->n_sums, scaled->stride);
  return pc_estimate_fits (plan->estimate);
}

static Outcome
follow_scaled (const PcRequest *request, const PcScaledSum *scaled, const Plan *plan, PcJob *job,
               GError **error)
{
  Outcome outcome = { NULL };

  if (scaled->standard != NULL)
    outcome = follow (&(PcRequest){ scaled->standard }, plan, job, error);
  else if (pc_budget_reserve ((gsize) plan->estimate.bytes, job, error))
    {
      outcome.distribution = pc_trinomial_run (&scaled->trinomial, job);
      pc_budget_release ((gsize) plan->estimate.bytes);
    }
  if (outcome.distribution == NULL)
    return outcome;

  outcome.distribution = pc_relabelled_new (outcome.distribution, scaled->stride, scaled->offset);
  if (scaled->standard == NULL)
    return conclude (request->roll, outcome.distribution, pc_method_floating.name, job);
  pc_quantiles_relabel (&outcome.quantiles, scaled->stride, scaled->offset);
  return outcome;
}

static Outcome
run (const PcRequest *request, PcJob *job, GError **error)
{
  g_auto (PcScaledSum) scaled = { 0 };
  Plan plan = { NULL }, shortcut = { NULL };
  gboolean is_scaled;
  Outcome outcome;

  if (!make_plan (request, &plan, error))
    return (Outcome){ NULL };
  is_scaled = plan.method == NULL && pc_scaled_sum_find (&scaled, request->roll, job)
              && plan_scaled (request, &scaled, &shortcut);
  outcome = is_scaled ? follow_scaled (request, &scaled, &shortcut, job, error)
                      : follow (request, &plan, job, error);
  if (outcome.distribution != NULL && (is_scaled ? shortcut : plan).spares_counts)
    outcome.distribution->accuracy.is_provisional = TRUE;
  return outcome;
}

/* Whether an end, or the chance that is asked for, is among the rows that were spared. */
static gboolean
lacks_rows (const PcRequest *request, const PcDistribution *distribution)
{
  PcRange range = request->range != NULL ? *request->range : PC_RANGE_ALL;
  PC_REAL (chance);

  pc_distribution_get_chance (distribution, range, chance);
  return !pc_extent_is_known (pc_distribution_get_extent (distribution))
         || !pc_distribution_knows (distribution, range, chance);
}

/* Only counts would settle one. */
static gboolean
has_close_call (const Outcome *outcome)
{
  gboolean known = outcome->quantiles.median.known;

  for (guint i = 0; i < PC_N_PERCENTILES; i++)
    known &= outcome->quantiles.percentiles[i].known;
  return !known && !outcome->distribution->accuracy.is_endless;
}

/* Spends more than the request's effort where what is asked for needs it. */
static Outcome
run_until_sure (const PcRequest *request, PcJob *job, GError **error)
{
  Outcome first = run (request, job, error), second;
  gboolean is_provisional =
    first.distribution != NULL && first.distribution->accuracy.is_provisional;
  PcRequest in_full = *request;

  in_full.effort = PC_EFFORT_FULL;
  if (request->effort != PC_EFFORT_FULL && g_error_matches (*error, PC_ERROR, PC_ERROR_TOO_RARE))
    {
      g_clear_error (error);
      return run (&in_full, job, error);
    }
  if (!is_provisional)
    return first;
  if (!lacks_rows (request, first.distribution))
    {
      if (!has_close_call (&first))
        return first;
      in_full.want = PC_WANT_COUNTS;
    }
  second = run (&in_full, job, NULL);
  if (second.distribution == NULL)
    return first;
  pc_distribution_free (first.distribution);
  return second;
}

PcResult *
pc_engine_calculate (const PcRequest *request, PcJob *job, GError **error)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GError) cause = NULL;
  Outcome outcome = run_until_sure (request, job, &cause);

  if (cause != NULL || pc_job_is_cancelled (job, &cause) || outcome.distribution == NULL)
    {
      g_clear_pointer (&outcome.distribution, pc_distribution_free);
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  if (request->want == PC_WANT_NO_COUNTS)
    outcome.distribution->accuracy.has_counts = FALSE;
  if (request->effort == PC_EFFORT_SUMMARY)
    outcome.distribution =
      pc_digest_new (outcome.distribution, request->range != NULL ? *request->range : PC_RANGE_ALL);
  return pc_result_new ((PcResult){ pc_roll_to_excerpt (request->roll), pc_roll_ref (request->roll),
                                    outcome.distribution, pc_labels_list (request->roll),
                                    outcome.quantiles, outcome.method_name,
                                    g_timer_elapsed (timer, NULL) });
}
