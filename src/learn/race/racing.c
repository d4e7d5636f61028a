/* SPDX-License-Identifier: MIT */

#include "learn/race/racing.h"

#include "base/budget.h"
#include "engine/admission.h"
#include "odds/cursor.h"
#include "roll/build.h"

#include <math.h>

/* Quick runs are timed in batches, since the clock counts in microseconds, and the best of several
 * batches counts, since other programs disturb some. */
#define FEWEST_BATCHES 3
#define SHORTEST_BATCH 0.0005
#define SHORTEST_TIMING 0.008
#define GROWTH 1.25
#define MOST_BYTES 3e8

/* The lanes are the methods after Automatic. */
static const PcMethod *
get_method (guint lane)
{
  return pc_methods[lane + 1];
}

static gint64
add_dice (gint64 dice)
{
  return MAX (dice + 1, llround ((double) dice * GROWTH));
}

/* Sets the estimate, if the roll is within the method's limits. */
static gboolean
can_run (const PcMethod *method, const PcRoll *roll, double most_seconds, PcEstimate *estimate)
{
  if (!pc_admission_check_size (roll, NULL) || !pc_admission_check_method (method, roll, NULL))
    return FALSE;
  *estimate = method->estimate (roll);
  return estimate->seconds <= most_seconds && estimate->bytes <= MOST_BYTES;
}

static void
estimate_laps (PcLane *lane, const PcMethod *method, gint64 faces)
{
  for (gint64 dice = 1; lane->n_laps < PC_RACE_MOST_LAPS; dice = add_dice (dice))
    {
      g_autoptr (PcRoll) roll = pc_roll_new_plain (dice, faces);
      PcEstimate estimate;

      if (!can_run (method, roll, 2 * PC_RACING_LAP_SECONDS, &estimate))
        return;
      lane->laps[lane->n_laps++] = (PcLap){ dice, fmax (1e-7, estimate.seconds) };
    }
}

void
pc_racing_line_up (PcRace *race, PcDice dice)
{
  g_autoptr (PcRoll) roll = pc_roll_new_plain (dice.dice, dice.faces);

  *race = (PcRace){ dice };
  for (guint i = 0; i < PC_RACE_MOST_LANES && get_method (i) != NULL; i++, race->n_lanes++)
    {
      race->lanes[i] =
        (PcLane){ get_method (i)->id, get_method (i)->name, get_method (i)->complexity,
                  .seconds = get_method (i)->estimate (roll).seconds };
      estimate_laps (&race->lanes[i], get_method (i), dice.faces);
    }
}

/* Returns NULL if the lap would be far too long, or the job is cancelled. */
static PcDistribution *
run_lap (const PcMethod *method, const PcRoll *roll, double most_seconds, double *seconds,
         PcJob *job)
{
  PcEstimate estimate;
  PcDistribution *distribution = NULL;
  g_autoptr (GTimer) timer = g_timer_new ();
  double spent = 0;

  if (!can_run (method, roll, most_seconds, &estimate)
      || !pc_budget_reserve ((gsize) estimate.bytes, job, NULL))
    return NULL;
  *seconds = INFINITY;
  for (guint batch = 0;
       (batch < FEWEST_BATCHES || spent < SHORTEST_TIMING) && !pc_job_is_cancelled (job, NULL);
       batch++)
    {
      guint runs = 0;

      for (g_timer_start (timer); runs == 0 || g_timer_elapsed (timer, NULL) < SHORTEST_BATCH;
           runs++)
        {
          g_clear_pointer (&distribution, pc_distribution_free);
          distribution = method->run (roll, job, NULL);
        }
      *seconds = fmin (*seconds, g_timer_elapsed (timer, NULL) / runs);
      spent += g_timer_elapsed (timer, NULL);
    }
  pc_budget_release ((gsize) estimate.bytes);
  return distribution;
}

static gboolean
have_same_counts (const PcDistribution *a, const PcDistribution *b, PcJob *job)
{
  gsize n_rows = pc_sums_get_length (a->sums);
  g_autoptr (PcCursor) first = pc_cursor_new (a, 0);
  g_autoptr (PcCursor) second = pc_cursor_new (b, 0);
  g_autoptr (GString) one = g_string_new (NULL);
  g_autoptr (GString) other = g_string_new (NULL);
  gboolean same = n_rows == pc_sums_get_length (b->sums);

  for (gsize row = 0; same && row < n_rows && !pc_job_is_cancelled (job, NULL); row++)
    {
      pc_cursor_append_next (first, g_string_truncate (one, 0));
      pc_cursor_append_next (second, g_string_truncate (other, 0));
      same = g_string_equal (one, other);
    }
  return same;
}

static void
note_agreement (PcLane *lane, gboolean same)
{
  PcLap *lap = &lane->laps[lane->n_laps - 1];

  lap->agreement = MAX (lap->agreement, same ? PC_AGREEMENT_SAME : PC_AGREEMENT_DIFFERENT);
}

/* Every method that is still `running` does this many dice. Returns how many go on. */
static guint
run_round (PcRace *race, gint64 dice, gboolean *running, double lap_seconds, PcRaceFunc report,
           gpointer data, PcJob *job)
{
  g_autoptr (PcRoll) roll = pc_roll_new_plain (dice, race->roll.faces);
  g_autoptr (PcDistribution) reference = NULL;
  PcLane *reference_lane = NULL;
  guint n_running = 0;

  for (guint i = 0; i < race->n_lanes; i++)
    {
      PcLane *lane = &race->lanes[i];
      double seconds = 0;
      g_autoptr (PcDistribution) distribution =
        running[i] ? run_lap (get_method (i), roll, 3 * lap_seconds, &seconds, job) : NULL;

      running[i] =
        distribution != NULL && seconds < lap_seconds && lane->n_laps + 1 < PC_RACE_MOST_LAPS;
      n_running += running[i];
      if (distribution == NULL)
        continue;
      lane->laps[lane->n_laps++] = (PcLap){ dice, seconds };
      if (reference_lane == NULL)
        {
          reference = g_steal_pointer (&distribution);
          reference_lane = lane;
        }
      else
        {
          gboolean same = have_same_counts (reference, distribution, job);

          if (pc_job_is_cancelled (job, NULL))
            return 0;
          note_agreement (lane, same);
          note_agreement (reference_lane, same);
        }
      report (race, data);
    }
  return n_running;
}

gboolean
pc_racing_run (PcRace *race, double lap_seconds, PcRaceFunc report, gpointer data, PcJob *job)
{
  g_autoptr (PcRoll) own = pc_roll_new_plain (race->roll.dice, race->roll.faces);
  gboolean running[PC_RACE_MOST_LANES] = { FALSE };
  guint n_running = race->n_lanes;

  race->has_started = TRUE;
  /* The methods report on their own runs, which say nothing about the race. */
  job->stage = (PcStage){ 0, 0 };
  for (guint i = 0; i < race->n_lanes; i++)
    {
      g_autoptr (PcDistribution) distribution =
        run_lap (get_method (i), own, 2 * lap_seconds, &race->lanes[i].seconds, job);

      race->lanes[i].measured = distribution != NULL;
      if (distribution == NULL)
        race->lanes[i].seconds = get_method (i)->estimate (own).seconds;
      race->lanes[i].n_laps = 0;
      running[i] = TRUE;
    }
  report (race, data);

  for (gint64 dice = 1; n_running > 0 && pc_job_continue (job, 0); dice = add_dice (dice))
    {
      n_running = run_round (race, dice, running, lap_seconds, report, data, job);
      job->stage = (PcStage){ 1 - (double) n_running / race->n_lanes, 0 };
    }
  return !pc_job_is_cancelled (job, NULL);
}
