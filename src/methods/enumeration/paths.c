/* SPDX-License-Identifier: MIT */

/* The roll is played once for every way that its dice can land. The odometer has a wheel for each
 * die that the last play threw, since what is thrown may depend on earlier dice.
 *
 * A `given` has a wheel of two readings, a sieve. At the first, its throws are only gone through to
 * add up those that match. At the second these play on, and share the chance of all. */

#include "methods/enumeration/paths.h"

#include "base/limits.h"
#include "odds/storage/full.h"
#include "odds/tally.h"
#include "roll/throw.h"

#include <glib/gi18n.h>
#include <math.h>

/* A game has no size that is known beforehand. Each wheel is longer than the one before. */
#define MOST_DICE_IN_A_GAME 20000

typedef struct
{
  PcTerm *term;   /* NULL for a sieve. */
  gint64 face;    /* An index. */
  mpq_t matching; /* Of a sieve: the chance of getting there, and then matching. */
  /* The chance of all wheels up to this one, as a fraction. */
  mpz_t ways;
  mpz_t outcomes;
  mpz_t die_weight;
  mpz_t orders; /* In which the same cards could have been drawn. */
  double start; /* How much of the work comes before this reading… */
  double width; /* …and how much shares it. */
} Wheel;

typedef struct
{
  GArray *wheels; /* The first stands for no die at all. */
  guint next;
  gboolean is_sifted_out; /* The last play. */
  PcHand hand;
} Odometer;

static void
clear_wheel (gpointer data)
{
  Wheel *wheel = data;

  if (wheel->term == NULL)
    mpq_clear (wheel->matching);
  g_clear_pointer (&wheel->term, pc_term_unref);
  mpz_clears (wheel->ways, wheel->outcomes, wheel->die_weight, wheel->orders, NULL);
}

static Wheel *
add_wheel (Odometer *odometer, const PcTerm *term)
{
  GArray *wheels = g_array_set_size (odometer->wheels, odometer->wheels->len + 1);
  Wheel *wheel = &g_array_index (wheels, Wheel, wheels->len - 1);

  *wheel = (Wheel){ term != NULL ? pc_term_ref (term) : NULL, -1, .width = 1 };
  mpz_init_set_ui (wheel->ways, 1);
  mpz_init_set_ui (wheel->outcomes, 1);
  mpz_init (wheel->die_weight);
  mpz_init_set_si (wheel->orders, odometer->hand.n_drawn + 1);
  if (term != NULL)
    mpz_mul (wheel->orders, wheel->orders, wheel[-1].orders);
  else
    mpq_init (wheel->matching);
  for (gint64 i = 0; term != NULL && i < pc_term_count_faces (term); i++)
    if (pc_term_can_stay (term, pc_term_get_face (term, i).value))
      mpz_add_ui (wheel->die_weight, wheel->die_weight, pc_term_get_face (term, i).weight);
  return wheel;
}

static Wheel *
get_last (GArray *wheels)
{
  return &g_array_index (wheels, Wheel, wheels->len - 1);
}

static void
get_chance (const Wheel *wheel, mpq_t chance)
{
  mpq_set_num (chance, wheel->ways);
  mpq_set_den (chance, wheel->outcomes);
  mpq_canonicalize (chance);
}

static void
weigh_sieve (Wheel *wheel)
{
  PC_FRACTION (chance);

  get_chance (wheel - 1, chance);
  if (mpq_sgn (wheel->matching) > 0)
    {
      mpq_mul (chance, chance, chance);
      mpq_div (chance, chance, wheel->matching);
    }
  mpq_get_num (wheel->ways, chance);
  mpq_get_den (wheel->outcomes, chance);
}

/* A face that is rerolled until it goes away may as well not be on the die. */
static gboolean
turn_wheel (Wheel *wheel)
{
  const Wheel *before = wheel - 1;
  const PcTerm *term = wheel->term;
  gint64 n_faces = term != NULL ? pc_term_count_faces (term) : 2;

  do
    if (++wheel->face == n_faces)
      return FALSE;
  while (term != NULL && !pc_term_can_stay (term, pc_term_get_face (term, wheel->face).value));

  if (term == NULL)
    weigh_sieve (wheel);
  else
    {
      mpz_mul_ui (wheel->ways, before->ways, pc_term_get_face (term, wheel->face).weight);
      mpz_mul (wheel->outcomes, before->outcomes, wheel->die_weight);
    }
  wheel->width = before->width / (double) n_faces;
  wheel->start = before->start + wheel->width * (double) wheel->face;
  return TRUE;
}

static const Wheel *
read_next (Odometer *odometer, const PcTerm *term)
{
  if (odometer->next == odometer->wheels->len)
    turn_wheel (add_wheel (odometer, term));
  return &g_array_index (odometer->wheels, Wheel, odometer->next++);
}

static gint64
land (gpointer odometer, const PcTerm *term)
{
  return pc_term_get_face (term, read_next (odometer, term)->face).value;
}

static gint64
begin_sieve (gpointer data)
{
  Odometer *odometer = data;
  const Wheel *wheel = read_next (odometer, NULL);

  return wheel->face > 0 && mpq_sgn (wheel->matching) == 0 ? -1 : (gint64) odometer->next - 1;
}

static gboolean
end_sieve (gpointer data, gint64 sieve, gboolean matches)
{
  Odometer *odometer = data;
  Wheel *wheel = &g_array_index (odometer->wheels, Wheel, sieve);
  PC_FRACTION (chance);

  if (matches && wheel->face == 0)
    {
      get_chance (get_last (odometer->wheels), chance);
      mpq_add (wheel->matching, wheel->matching, chance);
    }
  odometer->is_sifted_out = !matches || wheel->face == 0;
  return !odometer->is_sifted_out;
}

/* Returns FALSE after the last reading. */
static gboolean
turn (GArray *wheels)
{
  while (wheels->len > 1 && !turn_wheel (get_last (wheels)))
    g_array_remove_index (wheels, wheels->len - 1);
  return wheels->len > 1;
}

PcDistribution *
pc_paths_run (const PcRoll *roll, PcJob *job, GError **error)
{
  g_autoptr (GArray) wheels = g_array_new (FALSE, FALSE, sizeof (Wheel));
  g_autoptr (PcTally) tally = pc_tally_new ();
  g_autoptr (GArray) rows = NULL;
  Odometer odometer = { wheels, .hand = { land, &odometer, job, .must_end = TRUE,
                                          .begin_sieve = begin_sieve, .end_sieve = end_sieve } };
  gint64 deadline = g_get_monotonic_time () + (gint64) (PC_MAX_SECONDS * G_USEC_PER_SEC);
  PC_INTEGER (outcomes);
  PC_INTEGER (factor);
  PC_INTEGER (hands);

  g_array_set_clear_func (wheels, clear_wheel);
  add_wheel (&odometer, NULL);
  mpz_set_ui (outcomes, 1);
  do
    {
      const Wheel *last;
      gint64 value;

      odometer.next = 1;
      odometer.is_sifted_out = FALSE;
      odometer.hand.last_step =
        roll->facts.has_game ? odometer.hand.steps + MOST_DICE_IN_A_GAME : 0;
      if (roll->facts.has_game && g_get_monotonic_time () > deadline)
        {
          g_set_error (error, PC_ERROR, PC_ERROR_TOO_LARGE,
                       _ ("The game has too many outcomes to go through in %d seconds."),
                       (int) PC_MAX_SECONDS);
          return NULL;
        }
      if (!pc_throw (roll, &odometer.hand, &value, error) && !odometer.is_sifted_out)
        return NULL;
      last = get_last (wheels);
      if (!pc_job_continue (job, last->start))
        return NULL;
      if (odometer.is_sifted_out)
        continue;

      /* The tally is out of a number of outcomes that every path so far divides. */
      if (!mpz_divisible_p (outcomes, last->outcomes))
        {
          mpz_gcd (factor, outcomes, last->outcomes);
          mpz_divexact (factor, last->outcomes, factor);
          mpz_mul (outcomes, outcomes, factor);
          pc_tally_scale (tally, factor);
        }
      mpz_divexact (factor, outcomes, last->outcomes);
      mpz_addmul (pc_tally_at (tally, value), last->ways, factor);
      mpz_divexact (hands, last->outcomes, last->orders);
    }
  while (turn (wheels));

  rows = pc_tally_finish (tally);
  /* Cards are drawn one by one, but their order does not count. */
  if (pc_roll_is_fair (roll))
    pc_weights_scale (rows, hands, outcomes);
  else
    pc_weights_reduce (rows);
  return pc_full_new_from_weights (rows, NULL, job);
}

PcEstimate
pc_paths_estimate (const PcRoll *roll)
{
  PcBounds bounds = roll->facts.bounds;
  double paths = exp2 (roll->facts.path_bits), dice = roll->facts.dice;
  double values = fmin (paths, (double) (bounds.high - bounds.low + 1));
  double a_path = 90 + 35 * dice + 10 * roll->facts.steps, a_value = 400;

  /* Each wheel holds a fraction that may be a limb longer than the one before. */
  return pc_estimate_for (paths * a_path + values * a_value,
                          160 * values + (250 + sizeof (mp_limb_t) * dice) * dice);
}
