/* SPDX-License-Identifier: MIT */

/* Where every call is the whole of its branch, a state needs only one number: how often the game is
 * expected to come to it. */

#include "evaluate/games/board.h"
#include "evaluate/games/system.h"
#include "odds/tally.h"

#define STATES_BETWEEN_CHECKS 16
#define WORK_A_MOVE 300

typedef struct
{
  PcBoard *board;
  mpq_ptr *visits;    /* Of each state from outside its component, once there are any. */
  PcTuples *ends;     /* The values with which the game ends… */
  GPtrArray *chances; /* …and their mpq_ptr. */
  long double noise;
  gboolean rounds;
  double work;
  double bytes;
} Flow;

static mpq_ptr
new_fraction (void)
{
  mpq_ptr fraction = g_new (__mpq_struct, 1);

  mpq_init (fraction);
  return fraction;
}

static void
free_fraction (gpointer fraction)
{
  mpq_clear (fraction);
  g_free (fraction);
}

static double
count_bits (mpz_srcptr integer)
{
  return (double) mpz_size (integer) * GMP_NUMB_BITS;
}

static double
measure (mpq_srcptr fraction)
{
  return pc_work_count_bytes (2, count_bits (mpq_denref (fraction)));
}

/* Takes a fraction into fixed point, unless the pass is to stay exact. It rounds up, so no end
 * vanishes. */
static void
shorten (Flow *self, mpq_ptr fraction, guint n_moves)
{
  PcPass *pass = self->board->pass;
  double bits = count_bits (mpq_denref (fraction));

  if (pass->precision == 0 || bits <= 2.0 * (double) pass->precision)
    return;
  self->rounds =
    self->rounds || self->board->noise > 0
    || !pc_pass_stays_exact (pass, n_moves * (WORK_A_MOVE + 10 * pc_work_multiply (bits, 0)), 0);
  if (!self->rounds)
    return;
  mpz_mul_2exp (mpq_numref (fraction), mpq_numref (fraction), pass->precision);
  mpz_cdiv_q (mpq_numref (fraction), mpq_numref (fraction), mpq_denref (fraction));
  mpz_ui_pow_ui (mpq_denref (fraction), 2, pass->precision);
  self->noise += 2 * pc_rounding_get_unit (pass->precision);
}

static void
add (Flow *self, mpq_ptr fraction, mpz_srcptr ways, mpz_srcptr outcomes)
{
  self->bytes -= mpq_sgn (fraction) != 0 ? measure (fraction) : 0;
  pc_fraction_add (fraction, ways, outcomes);
  self->bytes += measure (fraction);
  self->work += WORK_A_MOVE + 10 * pc_work_multiply (count_bits (outcomes), 0);
}

/* Shares the visits of a state among its moves out of the component. It spoils them. */
static void
send_on (Flow *self, const PcState *state, mpq_ptr visits)
{
  const PcBoard *board = self->board;
  mpz_t view;
  PC_INTEGER (ways);

  if (board->noise > 0)
    self->noise +=
      board->noise
      * exp2l (pc_integer_log2 (mpq_numref (visits)) - pc_integer_log2 (mpq_denref (visits)));
  shorten (self, visits, state->n_moves);
  mpz_mul (mpq_denref (visits), mpq_denref (visits), pc_board_view_total (board, state, view));
  for (guint i = 0; i < state->n_moves; i++)
    {
      const PcMove *move = pc_board_get_move (board, state, i);
      gsize end = move->ends ? pc_tuples_find (self->ends, &move->target) : 0;
      mpq_ptr *target = move->ends ? NULL : &self->visits[move->target];

      if (pc_board_loops (board, state, move))
        continue;
      if (move->ends && end == self->chances->len)
        g_ptr_array_add (self->chances, new_fraction ());
      if (target != NULL && *target == NULL)
        *target = new_fraction ();
      mpz_mul (ways, mpq_numref (visits), pc_move_view (move, state, view));
      add (self, target != NULL ? *target : self->chances->pdata[end], ways, mpq_denref (visits));
      if (move->ends && self->rounds)
        shorten (self, self->chances->pdata[end], 0);
    }
}

static gboolean
has_loop (const PcBoard *board, const PcState *state)
{
  for (guint i = 0; i < state->n_moves; i++)
    if (pc_board_loops (board, state, pc_board_get_move (board, state, i)))
      return TRUE;
  return FALSE;
}

/* A state is visited from outside, and after each visit of a state that leads to it. */
static gboolean
go_round (Flow *self, PcComponent component, GError **error)
{
  const PcBoard *board = self->board;
  g_autoptr (GArray) system = pc_system_new ();
  mpz_t ways, total;

  pc_system_get (system, component.length - 1);
  for (gsize i = 0; i < component.length; i++)
    {
      const PcState *state = pc_board_get_state (board, component.states[i]);
      mpq_ptr *visits = &self->visits[component.states[i]];

      if (*visits != NULL)
        pc_blend_add_one (&pc_system_get (system, i)->known, 0, mpq_numref (*visits),
                          mpq_denref (*visits));
      self->bytes -= *visits != NULL ? measure (*visits) : 0;
      *visits = *visits != NULL ? *visits : new_fraction ();
      for (guint j = 0; j < state->n_moves; j++)
        {
          const PcMove *move = pc_board_get_move (board, state, j);

          if (pc_board_loops (board, state, move))
            pc_blend_add_one (
              &pc_system_get (system, pc_board_get_state (board, move->target)->low)->unknowns,
              (gint64) i, pc_move_view (move, state, ways),
              pc_board_view_total (board, state, total));
        }
    }
  if (!pc_system_solve (system, board->pass->meter, error))
    return FALSE;
  for (gsize i = 0; i < component.length; i++)
    {
      const PcBlend *known = &pc_system_get (system, i)->known;

      mpz_set (mpq_numref (self->visits[component.states[i]]), pc_blend_get (known, 0)->ways);
      mpz_set (mpq_denref (self->visits[component.states[i]]), known->unit);
      self->bytes += measure (self->visits[component.states[i]]);
    }
  return TRUE;
}

static gboolean
flow (Flow *self, GError **error)
{
  PcBoard *board = self->board;
  PcMeter *meter = board->pass->meter;

  for (gsize place = board->finished->len, n_done = 0; place > 0;)
    {
      PcComponent component = pc_board_get_component (board, place - 1);

      if (has_loop (board, pc_board_get_state (board, component.states[0]))
          && !go_round (self, component, error))
        return FALSE;
      for (gsize i = 0; i < component.length; i++, place--)
        {
          mpq_ptr visits = g_steal_pointer (&self->visits[component.states[i]]);

          self->bytes -= measure (visits);
          send_on (self, pc_board_get_state (board, component.states[i]), visits);
          free_fraction (visits);
          if (++n_done % STATES_BETWEEN_CHECKS != 0)
            continue;
          if (!pc_board_charge (board, self->work, 1 - (double) place / board->finished->len / 2,
                                error)
              || (!pc_meter_charge (meter, 0, self->bytes) && !pc_meter_check (meter, error)))
            return FALSE;
          self->work = 0;
        }
    }
  return TRUE;
}

static PcPart *
gather_ends (const Flow *self, GError **error)
{
  PcPass *pass = self->board->pass;
  g_autoptr (PcTally) tally = pc_tally_new ();
  PcBounds reached = PC_BOUNDS_NONE;
  PC_INTEGER (unit);

  mpz_set_ui (unit, 1);
  for (guint i = 0;
       i < self->chances->len && pc_meter_pass_row (pass->meter, i, self->chances->len); i++)
    mpz_lcm (unit, unit, mpq_denref ((mpq_ptr) self->chances->pdata[i]));
  if (!pc_meter_admit (pass->meter,
                       self->chances->len * 2
                         * pc_work_multiply (count_bits (unit) / 2, count_bits (unit) / 2),
                       pc_work_count_bytes (self->chances->len, count_bits (unit)), error))
    return NULL;
  for (guint i = 0;
       i < self->chances->len && pc_meter_pass_row (pass->meter, i, self->chances->len); i++)
    {
      mpq_srcptr chance = self->chances->pdata[i];
      gint64 value = *pc_tuples_get (self->ends, i);
      mpz_ptr ways = pc_tally_at (tally, value);

      mpz_divexact (ways, unit, mpq_denref (chance));
      mpz_mul (ways, ways, mpq_numref (chance));
      reached = pc_bounds_unite (reached, (PcBounds){ value, value });
    }
  return pc_part_new (pass, pc_tally_finish (tally), NULL,
                      (PcMargin){ self->noise, { reached, reached } }, error);
}

PcPart *
pc_board_push_forward (PcBoard *board, GError **error)
{
  g_autofree mpq_ptr *visits = g_new0 (mpq_ptr, board->states->len);
  g_autoptr (PcTuples) ends = pc_tuples_new (1, 0);
  g_autoptr (GPtrArray) chances = g_ptr_array_new_with_free_func (free_fraction);
  Flow self = { board, visits, ends, chances };
  gboolean has_flowed;

  visits[0] = new_fraction ();
  mpq_set_ui (visits[0], 1, 1);
  has_flowed = flow (&self, error);
  for (guint i = 0; i < board->states->len; i++)
    g_clear_pointer (&visits[i], free_fraction);
  return has_flowed ? gather_ends (&self, error) : NULL;
}
