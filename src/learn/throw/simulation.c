/* SPDX-License-Identifier: MIT */

#include "learn/throw/simulation.h"

#include "engine/admission.h"

#include <glib/gi18n.h>

#define SECONDS_BETWEEN_REPORTS 0.04
#define MOST_DICE_RECORDED 2000

typedef unsigned __int128 Weight;

struct _PcSimulation
{
  PcResult *result;
  GRand *random;
  GHashTable *times; /* From a sum to how often it came. */
  GMutex throwing;

  GMutex lock;
  PcObserved *observed;
};

/* Takes just enough random bits and tries again if they are too many, so no number is favoured. */
static Weight
draw_below (GRand *random, Weight limit)
{
  Weight mask = limit - 1, number;

  for (int shift = 1; shift < 128; shift *= 2)
    mask |= mask >> shift;
  do
    {
      number = 0;
      for (Weight rest = mask; rest != 0; rest >>= 32)
        number = number << 32 | g_rand_int (random);
      number &= mask;
    }
  while (number >= limit);
  return number;
}

static gint64
land (gpointer data, const PcTerm *term)
{
  PcSimulation *self = data;
  Weight total = term->custom != NULL ? 0 : pc_term_count_faces (term), number;
  gint64 index = 0;

  for (guint i = 0; term->custom != NULL && i < term->custom->len; i++)
    total += pc_term_get_face (term, i).weight;
  number = draw_below (self->random, total);
  if (term->custom == NULL)
    index = (gint64) number;
  else
    for (; number >= (Weight) pc_term_get_face (term, index).weight; index++)
      number -= pc_term_get_face (term, index).weight;
  return pc_term_get_face (term, index).value;
}

/* Fills in `observed`, which it takes, and makes it the one that others see. */
static void
publish (PcSimulation *self, PcObserved *observed)
{
  pc_observed_fill (observed, self->times);
  g_mutex_lock (&self->lock);
  g_clear_pointer (&self->observed, pc_observed_unref);
  self->observed = observed;
  g_mutex_unlock (&self->lock);
}

gboolean
pc_simulation_throw (PcSimulation *self, guint64 times, PcJob *job, GError **error)
{
  const PcRoll *roll = self->result->roll;
  double dice = roll->facts.dice, next_report = SECONDS_BETWEEN_REPORTS;
  PcEstimate estimate = pc_estimate_for ((double) times * (50 + 50 * dice + 10 * roll->facts.steps),
                                         pc_roll_is_standard_sum (roll) ? 0 : 50 * dice);
  g_autoptr (PcObserved) last = pc_observed_new (self->result);
  PcHand hand = { land, self, job,
                  times == 1 && dice <= MOST_DICE_RECORDED ? last->last_dice : NULL };
  g_autoptr (GTimer) timer = g_timer_new ();
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->throwing);
  guint64 done = 0;

  if (!pc_admission_check_estimate (_ ("So many throws"), roll, estimate, error))
    return FALSE;

  for (; done < times && !pc_job_is_cancelled (job, error)
         && pc_throw (roll, &hand, &last->last_sum, error);
       done++)
    {
      gpointer key = GSIZE_TO_POINTER (last->last_sum);

      g_hash_table_insert (
        self->times, key,
        GSIZE_TO_POINTER (GPOINTER_TO_SIZE (g_hash_table_lookup (self->times, key)) + 1));
      pc_job_continue (job, (double) done / (double) times);
      if (done % 64 == 0 && g_timer_elapsed (timer, NULL) > next_report)
        {
          g_timer_start (timer);
          publish (self, pc_observed_new (self->result));
          /* With very many different sums a report takes a while, so they come more seldom. */
          next_report = MAX (SECONDS_BETWEEN_REPORTS, 5 * g_timer_elapsed (timer, NULL));
        }
    }
  if (done < times || last->last_dice->len > 2 * MOST_DICE_RECORDED)
    g_array_set_size (last->last_dice, 0);
  last->is_single = times == 1 && done == 1;
  publish (self, g_steal_pointer (&last));
  return done == times;
}

PcObserved *
pc_simulation_observe (PcSimulation *self)
{
  PcObserved *observed;

  g_mutex_lock (&self->lock);
  observed = pc_observed_ref (self->observed);
  g_mutex_unlock (&self->lock);
  return observed;
}

PcSimulation *
pc_simulation_new (PcResult *result, guint32 seed)
{
  PcSimulation *self = g_atomic_rc_box_new0 (PcSimulation);

  self->result = pc_result_ref (result);
  self->random = g_rand_new_with_seed (seed);
  self->times = g_hash_table_new (pc_hash_sum, NULL);
  self->observed = pc_observed_new (result);
  g_mutex_init (&self->lock);
  g_mutex_init (&self->throwing);
  return self;
}

static void
clear (gpointer data)
{
  PcSimulation *self = data;

  pc_result_unref (self->result);
  g_rand_free (self->random);
  g_hash_table_unref (self->times);
  pc_observed_unref (self->observed);
  g_mutex_clear (&self->lock);
  g_mutex_clear (&self->throwing);
}

PcSimulation *
pc_simulation_ref (PcSimulation *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
pc_simulation_unref (PcSimulation *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
