/* SPDX-License-Identifier: MIT */

/* Gives each state a distribution, which is a mixture of what its moves lead to. */

#include "base/limits.h"
#include "evaluate/games/loop.h"
#include "evaluate/games/system.h"

#define WORK_A_MOVE 500

/* Of an exact loop that is cut at the horizon. */
#define WORK_AN_UNKNOWN 10000
#define MOST_UNKNOWNS 200000

static void
init_outcome (PcOutcome *self)
{
  pc_blend_init (&self->blend);
  self->margin = (PcMargin){ 0, { PC_BOUNDS_NONE, PC_BOUNDS_NONE } };
}

static void
clear_outcome (PcOutcome *self)
{
  pc_blend_clear (&self->blend);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcOutcome, clear_outcome)

/* A mixture has no more noise than its noisiest part. */
static void
widen (PcMargin *margin, long double noise, PcExtent extent)
{
  *margin = (PcMargin){ MAX (margin->noise, noise),
                        { pc_bounds_unite (margin->extent.reached, extent.reached),
                          pc_bounds_unite (margin->extent.bounds, extent.bounds) } };
}

static void
mix_in (PcOutcome *self, const PcPart *part, mpz_srcptr ways, mpz_srcptr outcomes)
{
  pc_blend_add (&self->blend, part->rows, part->total, ways, outcomes);
  widen (&self->margin, part->noise, part->extent);
}

/* Returns (transfer full) the part, which takes the rows. In fixed point they are out of the unit
 * if they may `fall_short`. */
static PcPart *
finish_outcome (const PcBoard *board, PcOutcome *self, gboolean falls_short, GError **error)
{
  /* Moves that were too rare to have a row may lead anywhere. */
  if (board->noise > 0)
    self->margin.extent.bounds = board->rules->facts.bounds;
  return pc_part_new (board->pass, g_steal_pointer (&self->blend.rows),
                      falls_short ? self->blend.unit : NULL, self->margin, error);
}

static int
compare_wraps (gconstpointer a, gconstpointer b)
{
  guint32 first = (*(const PcMove *const *) a)->wrap, second = (*(const PcMove *const *) b)->wrap;

  return (first > second) - (first < second);
}

/* Adds moves with the same wrap, which is applied once to their mixture. */
static gboolean
leave_by (PcBoard *board, const PcState *state, const PcMove *const *moves, guint length,
          PcOutcome *outcome, GError **error)
{
  g_auto (PcOutcome) mixture;
  g_autoptr (PcPart) part = NULL;
  PcOutcome *target = moves[0]->wrap != 0 ? &mixture : outcome;
  mpz_t view, total;
  PC_INTEGER (weight);

  init_outcome (&mixture);
  pc_board_view_total (board, state, total);
  for (guint i = 0; i < length; i++)
    {
      PcBounds end = { moves[i]->target, moves[i]->target };

      mpz_add (weight, weight, pc_move_view (moves[i], state, view));
      if (moves[i]->ends)
        {
          pc_blend_add_one (&target->blend, moves[i]->target, view, total);
          widen (&target->margin, 0, (PcExtent){ end, end });
        }
      else if (length > 1 || moves[0]->wrap == 0)
        mix_in (target, board->results->pdata[moves[i]->target], view, total);
    }
  if (moves[0]->wrap == 0)
    return TRUE;
  part = mixture.blend.rows->len > 0 ? finish_outcome (board, &mixture, FALSE, error)
                                     : pc_part_ref (board->results->pdata[moves[0]->target]);
  if (part == NULL || !pc_part_replace (&part, pc_board_apply (board, moves[0]->wrap, part, error)))
    return FALSE;
  mix_in (outcome, part, weight, total);
  return TRUE;
}

/* Sorts the moves of a state into links, and those that leave. */
static gboolean
leave (PcLoop *loop, guint index, GError **error)
{
  PcBoard *board = loop->board;
  const PcState *state = pc_board_get_state (board, loop->component.states[index]);
  g_autofree const PcMove **moves = g_new (const PcMove *, state->n_moves);
  guint length = 0;

  for (guint i = 0; i < state->n_moves; i++)
    {
      const PcMove *move = moves[length] = pc_board_get_move (board, state, i);
      PcLink link = { index, move->ends ? 0 : pc_board_get_state (board, move->target)->low,
                      move->wrap };

      pc_move_view (move, state, link.ways);
      pc_board_view_total (board, state, link.outcomes);
      if (pc_board_loops (board, state, move))
        g_array_append_val (loop->links, link);
      else
        length++;
    }
  qsort (moves, length, sizeof *moves, compare_wraps);
  for (guint first = 0, end = 0; first < length; first = end)
    {
      while (end < length && moves[end]->wrap == moves[first]->wrap)
        end++;
      if (!leave_by (board, state, moves + first, end - first, &loop->outcomes[index], error))
        return FALSE;
    }
  for (guint i = 0; i < length && !board->keeps_all; i++)
    if (!moves[i]->ends && --pc_board_get_state (board, moves[i]->target)->n_users == 0)
      g_clear_pointer (&board->results->pdata[moves[i]->target], pc_part_unref);
  return TRUE;
}

/* Returns (transfer full) the equations of the links, without their wraps. */
static GArray *
write_links (const PcLoop *loop)
{
  GArray *system = pc_system_new ();

  pc_system_get (system, loop->component.length - 1);
  for (guint i = 0; i < loop->links->len; i++)
    {
      const PcLink *link = &g_array_index (loop->links, PcLink, i);

      pc_blend_add_one (&pc_system_get (system, link->from)->unknowns, link->to, link->ways,
                        link->outcomes);
    }
  return system;
}

static void
swap_known (PcLoop *loop, GArray *system)
{
  for (gsize i = 0; i < loop->component.length; i++)
    {
      PcBlend blend = loop->outcomes[i].blend;

      loop->outcomes[i].blend = pc_system_get (system, i)->known;
      pc_system_get (system, i)->known = blend;
    }
}

static gboolean
solve_plainly (PcLoop *loop, GError **error)
{
  g_autoptr (GArray) system = write_links (loop);

  swap_known (loop, system);
  if (!pc_system_solve (system, loop->board->pass->meter, error))
    return FALSE;
  swap_known (loop, system);
  return TRUE;
}

/* Sets the most steps that the game is expected to take in the loop, from any of its states. */
static gboolean
count_steps (const PcLoop *loop, long double *steps, GError **error)
{
  g_autoptr (GArray) system = write_links (loop);
  PC_INTEGER (one);

  mpz_set_ui (one, 1);
  for (guint i = 0; i < system->len; i++)
    pc_blend_add_one (&pc_system_get (system, i)->known, 0, one, one);
  if (!pc_system_solve (system, loop->board->pass->meter, error))
    return FALSE;
  for (guint i = 0; i < system->len; i++)
    *steps = fmaxl (
      *steps, exp2l (pc_integer_log2 (pc_blend_get (&pc_system_get (system, i)->known, 0)->ways)
                     - pc_integer_log2 (pc_system_get (system, i)->known.unit)));
  return TRUE;
}

/* Fills `added` with what each link adds, or leaves it empty unless the loop only grows. */
static gboolean
find_added (PcLoop *loop, GPtrArray *added, GError **error)
{
  gboolean grows = FALSE, adds = TRUE;

  for (guint i = 0; i < loop->links->len && adds; i++)
    adds = pc_board_wrap_adds (loop->board, g_array_index (loop->links, PcLink, i).wrap);
  for (guint i = 0; i < loop->links->len && adds; i++)
    {
      PcPart *part = pc_board_apply_to_value (
        loop->board, g_array_index (loop->links, PcLink, i).wrap, 0, error);

      if (part == NULL)
        return FALSE;
      g_ptr_array_add (added, part);
      loop->step_noise = fmaxl (loop->step_noise, part->noise);
      adds = part->extent.bounds.low >= 0;
      grows |= part->range.to > 0;
    }
  if (!adds || !grows)
    g_ptr_array_set_size (added, 0);
  return TRUE;
}

/* Solves a loop that only grows. It stays exact if it can be cut at the horizon. */
static gboolean
solve_growing (PcLoop *loop, const GPtrArray *added, PcMargin all, gboolean *is_endless,
               GError **error)
{
  PcBoard *board = loop->board;
  long double n_values = fmaxl (1, board->highest + 2 - all.extent.reached.low);
  double n_unknowns = (double) (n_values * loop->component.length);
  gboolean can_cut = board->only_adds && !board->keeps_all
                     && all.noise + board->noise + loop->step_noise == 0
                     && n_values <= PC_MAX_LOOP_VALUES && n_unknowns <= MOST_UNKNOWNS;

  if (can_cut
      && pc_pass_stays_exact (
        board->pass, n_unknowns * (WORK_AN_UNKNOWN + (double) (n_values * n_values) / 10), 0))
    return pc_loop_close (loop, (gint64) (board->highest + 1), error);
  *is_endless = TRUE;
  return (can_cut || pc_pass_give_up_counts (board->pass, error))
         && pc_loop_add_up (loop, added, error);
}

/* Sets whether it went into fixed point. */
static gboolean
solve_loop (PcLoop *loop, gboolean *is_endless, GError **error)
{
  PcBoard *board = loop->board;
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func ((GDestroyNotify) pc_part_unref);
  PcMargin all = { 0, { PC_BOUNDS_NONE, PC_BOUNDS_NONE } };
  gboolean has_wraps = FALSE;
  long double steps = 0;

  for (guint i = 0; i < loop->links->len; i++)
    has_wraps |= g_array_index (loop->links, PcLink, i).wrap != 0;
  for (gsize i = 0; i < loop->component.length; i++)
    widen (&all, loop->outcomes[i].margin.noise, loop->outcomes[i].margin.extent);
  if (has_wraps && !find_added (loop, added, error))
    return FALSE;
  if (!(added->len > 0 ? solve_growing (loop, added, all, is_endless, error)
        : has_wraps    ? pc_loop_close (loop, G_MAXINT64, error)
                       : solve_plainly (loop, error)))
    return FALSE;
  if (board->noise + loop->step_noise > 0 && !count_steps (loop, &steps, error))
    return FALSE;

  all.noise += steps * (board->noise + loop->step_noise)
               + (*is_endless ? pc_rounding_get_unit (board->pass->precision) : 0);
  all.extent = has_wraps ? (PcExtent){ PC_BOUNDS_NONE, board->rules->facts.bounds } : all.extent;
  board->pass->may_lack_rows |= has_wraps && !*is_endless && all.noise > 0;
  for (gsize i = 0; i < loop->component.length; i++)
    loop->outcomes[i].margin =
      (PcMargin){ all.noise, *is_endless ? loop->outcomes[i].margin.extent : all.extent };
  return TRUE;
}

static gboolean
store_result (PcLoop *loop, guint index, gboolean is_endless, GError **error)
{
  PcBoard *board = loop->board;
  guint32 state = loop->component.states[index];
  double n_moves = pc_board_get_state (board, state)->n_moves, work;
  g_autoptr (PcPart) part = NULL;

  if (state != 0 && !board->keeps_all && pc_board_get_state (board, state)->n_users == 0)
    return TRUE;
  loop->outcomes[index].margin.noise += board->noise;
  part = finish_outcome (board, &loop->outcomes[index], is_endless, error);
  if (part == NULL)
    return FALSE;
  work = n_moves * (WORK_A_MOVE + 2 * pc_work_add_products (part->rows->len, part->bits, 0));
  if (!pc_part_shorten (&part, NULL, work, n_moves * WORK_A_MOVE, error)
      || !pc_board_charge (
        board, work,
        board->keeps_all ? 0 : 0.5 + (double) board->n_solved / board->finished->len / 2, error))
    return FALSE;
  board->results->pdata[state] = g_steal_pointer (&part);
  return TRUE;
}

static gboolean
solve (PcBoard *board, PcComponent component, GArray *links, GError **error)
{
  g_autofree PcOutcome *outcomes = g_new (PcOutcome, component.length);
  PcLoop loop = { board, component, g_array_set_size (links, 0), outcomes };
  gboolean goes_on = TRUE, is_endless = FALSE;

  for (guint i = 0; i < component.length; i++)
    {
      init_outcome (&outcomes[i]);
      goes_on = goes_on && leave (&loop, i, error);
    }
  goes_on = goes_on && (links->len == 0 || solve_loop (&loop, &is_endless, error));
  for (guint i = 0; i < component.length; i++)
    {
      goes_on = goes_on && store_result (&loop, i, is_endless, error);
      clear_outcome (&outcomes[i]);
    }
  return goes_on;
}

static void
count_users (const PcBoard *board)
{
  for (guint i = 0; i < board->finished->len; i++)
    {
      const PcState *state =
        pc_board_get_state (board, g_array_index (board->finished, guint32, i));

      for (guint j = 0; j < state->n_moves; j++)
        {
          const PcMove *move = pc_board_get_move (board, state, j);

          if (!move->ends && !pc_board_loops (board, state, move))
            pc_board_get_state (board, move->target)->n_users++;
        }
    }
}

gboolean
pc_board_work_backward (PcBoard *board, GError **error)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (PcLink));

  g_ptr_array_set_size (board->results, (int) board->states->len);
  if (!board->keeps_all)
    count_users (board);
  for (board->is_solving = TRUE; board->n_solved < board->finished->len;)
    {
      PcComponent component = pc_board_get_component (board, board->n_solved);

      if (!solve (board, component, links, error))
        return FALSE;
      board->n_solved += component.length;
    }
  board->is_solving = FALSE;
  return TRUE;
}
