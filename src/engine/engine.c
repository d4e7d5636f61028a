/* SPDX-License-Identifier: MIT */

#include "engine/engine.h"

#include "base/budget.h"
#include "base/error.h"
#include "engine/admission.h"
#include "engine/close-calls.h"
#include "methods/closed-form/excerpt.h"
#include "odds/storage/relabelled.h"
#include "terms/outline.h"
#include "terms/terms.h"

#include <glib/gi18n.h>

/* Estimates closer than this cannot tell which method is faster. */
#define INDISTINGUISHABLE_SECONDS 1e-4

typedef struct
{
  const PcMethod *method; /* NULL to go term by term, which makes its own estimates. */
  gboolean is_excerpt;
  PcEstimate estimate;
} Plan;

/* What a result is made of. */
typedef struct
{
  PcDistribution *distribution;
  PcQuantiles quantiles;
  const char *method_name;
} Outcome;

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

static const PcMethod *
choose_method (const PcRequest *request)
{
  gboolean automatic = request->method == &pc_method_automatic;
  if ((automatic || request->method == &pc_method_recurrence) && request->want != PC_WANT_COUNTS
      && (request->want == PC_WANT_NO_COUNTS
          || !pc_admission_counts_fit (pc_size_of (request->roll))))
    return &pc_method_floating;
  return automatic ? find_fastest (request->roll) : request->method;
}

static gboolean
may_be_excerpt (const PcRequest *request)
{
  return request->want == PC_WANT_COUNTS && request->range != NULL
         && (request->method == &pc_method_automatic || request->method == &pc_method_closed_form)
         && !pc_admission_counts_fit (pc_size_of (request->roll))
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

  *plan = (Plan){ choose_method (request) };
  plan->estimate = plan->method->estimate (roll);

  if (may_be_excerpt (request))
    {
      PcEstimate excerpt = pc_excerpt_estimate (roll, *request->range, request->as_a_whole);
      gboolean cheaper = excerpt.seconds < plan->estimate.seconds && pc_estimate_fits (excerpt);

      if (cheaper || !pc_admission_check_method (plan->method, roll, NULL))
        {
          *plan = (Plan){ &pc_method_closed_form, TRUE, excerpt };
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
    distribution = pc_terms_run (request->roll, request->want == PC_WANT_COUNTS, job, error);
  else if (plan->is_excerpt)
    distribution = pc_excerpt_run (request->roll, *request->range, request->as_a_whole, job);
  else
    distribution = plan->method->run (request->roll, job, error);
  pc_budget_release ((gsize) plan->estimate.bytes);
  return conclude (request->roll, distribution,
                   plan->method != NULL ? plan->method->name : N_ ("Term by term"), job);
}

/* The plan is for the outline's own sum, and has no method for a trinomial. */
static gboolean
plan_outline (const PcRequest *request, const PcOutline *outline, Plan *plan)
{
  PcSize size = { .sums = outline->n_sums, .limbs = floor (outline->bits / GMP_NUMB_BITS) + 1 };
  gboolean counts = request->want == PC_WANT_COUNTS
                    || (request->want != PC_WANT_NO_COUNTS && pc_admission_counts_fit (size));

  if (counts && !outline->has_same_counts)
    return FALSE;
  if (outline->standard == NULL)
    plan->estimate = pc_trinomial_estimate (&outline->trinomial);
  else if (!make_plan (&(PcRequest){ outline->standard, request->method,
                                     outline->has_same_counts ? request->want : PC_WANT_NO_COUNTS },
                       plan, NULL))
    return FALSE;
  plan->estimate.bytes += pc_relabelled_estimate_bytes (outline->n_sums, outline->stride);
  return pc_estimate_fits (plan->estimate);
}

static Outcome
follow_outline (const PcRequest *request, const PcOutline *outline, const Plan *plan, PcJob *job,
                GError **error)
{
  Outcome outcome = { NULL };

  if (outline->standard != NULL)
    outcome = follow (&(PcRequest){ outline->standard }, plan, job, error);
  else if (pc_budget_reserve ((gsize) plan->estimate.bytes, job, error))
    {
      outcome.distribution = pc_trinomial_run (&outline->trinomial, job);
      pc_budget_release ((gsize) plan->estimate.bytes);
    }
  if (outcome.distribution == NULL)
    return outcome;

  outcome.distribution = pc_relabelled_new (outcome.distribution, outline->stride, outline->offset);
  if (outline->standard == NULL)
    return conclude (request->roll, outcome.distribution, pc_method_floating.name, job);
  pc_quantiles_relabel (&outcome.quantiles, outline->stride, outline->offset);
  return outcome;
}

PcResult *
pc_engine_calculate (const PcRequest *request, PcJob *job, GError **error)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (PcDistribution) distribution = NULL;
  g_auto (PcOutline) outline = { 0 };
  Plan plan = { NULL }, shortcut = { NULL };
  Outcome outcome;

  if (!make_plan (request, &plan, error))
    return NULL;
  outcome = plan.method == NULL && pc_outline_find (&outline, request->roll, job)
                && plan_outline (request, &outline, &shortcut)
              ? follow_outline (request, &outline, &shortcut, job, error)
              : follow (request, &plan, job, error);
  distribution = outcome.distribution;

  if (pc_job_is_cancelled (job, error != NULL && *error == NULL ? error : NULL)
      || distribution == NULL)
    return NULL;
  if (request->want == PC_WANT_NO_COUNTS)
    distribution->accuracy.has_counts = FALSE;
  return pc_result_new (request->roll, g_steal_pointer (&distribution), outcome.quantiles,
                        outcome.method_name, g_timer_elapsed (timer, NULL));
}
