/* SPDX-License-Identifier: MIT */

/* A loop that only adds, and so has no last value. Once the links that add 0 are eliminated, the
 * chance of a value follows from those of lower ones:
 *
 *   P[s](v) = Σ c·P[t](v − k) + Σ d·leaving[t](v)
 *
 * It is worked out value by value and rounded down, until nothing is left. No term is negative, so
 * the chance that is missing then bounds the error. */

#include "evaluate/games/loop.h"
#include "evaluate/games/system.h"

#define VALUES_BETWEEN_CHECKS 256

/* The chances of a state so far. */
typedef struct
{
  GArray *rows;
  gsize n_dropped; /* From their start, since no term needs them again. */
} Chances;

/* What the coefficients of one column multiply. */
typedef struct
{
  const Chances *chances;
  gint64 offset;
  gsize next;
  mpz_srcptr ways; /* For the value at hand, or NULL. */
} Term;

typedef struct
{
  PcLoop *loop;
  GArray *system;
  Chances *chances; /* Of each state, and then of leaving from each. */
  Term *terms;
  gsize n_terms;
  gint64 farthest; /* Offset. */
} Series;

static const PcWeight *
peek (const Term *term)
{
  gsize row = term->next - term->chances->n_dropped;

  return row < term->chances->rows->len ? &g_array_index (term->chances->rows, PcWeight, row)
                                        : NULL;
}

/* Each column is a state and what is added, which is 0 for leaving from it. */
static void
write_equations (Series *self, const GPtrArray *added, PcTuples *columns)
{
  const PcLoop *loop = self->loop;
  PC_INTEGER (ways);
  PC_INTEGER (outcomes);

  mpz_set_ui (ways, 1);
  pc_system_get (self->system, loop->component.length - 1);
  for (guint state = 0; state < loop->component.length; state++)
    if (loop->outcomes[state].blend.rows->len > 0)
      pc_blend_add_one (&pc_system_get (self->system, state)->known,
                        (gint64) pc_tuples_find (columns, (const gint64[]){ state, 0 }), ways,
                        ways);
  for (guint i = 0; i < loop->links->len; i++)
    {
      const PcLink *link = &g_array_index (loop->links, PcLink, i);
      const PcPart *part = added->pdata[i];
      PcEquation *equation = pc_system_get (self->system, link->from);

      mpz_mul (outcomes, link->outcomes, part->total);
      for (guint j = 0; j < part->rows->len; j++)
        {
          gint64 offset = pc_part_get (part, j)->value;

          mpz_mul (ways, link->ways, pc_part_get (part, j)->ways);
          pc_blend_add_one (
            offset == 0 ? &equation->unknowns : &equation->known,
            offset == 0 ? link->to
                        : (gint64) pc_tuples_find (columns, (const gint64[]){ link->to, offset }),
            ways, outcomes);
          self->farthest = MAX (self->farthest, offset);
        }
    }
}

/* Finds the next value that any term has a chance for. Returns FALSE if there is none. */
static gboolean
find_next (Series *self, PcWide *value)
{
  gboolean found = FALSE;

  for (const Term *term = self->terms; term < self->terms + self->n_terms; term++)
    if (peek (term) != NULL && (!found || (PcWide) peek (term)->value + term->offset < *value))
      {
        *value = (PcWide) peek (term)->value + term->offset;
        found = TRUE;
      }
  for (Term *term = self->terms; found && term < self->terms + self->n_terms; term++)
    {
      term->ways = peek (term) != NULL && (PcWide) peek (term)->value + term->offset == *value
                     ? peek (term)->ways
                     : NULL;
      term->next += term->ways != NULL;
    }
  return found;
}

/* Returns how many products it took. `sums` has room for each state, since new rows may move those
 * that the terms show. */
static gsize
add_value (Series *self, gint64 value, const GArray *sums)
{
  gsize n_products = 0;

  for (guint state = 0; state < sums->len; state++)
    {
      const PcBlend *known = &g_array_index (self->system, PcEquation, state).known;
      mpz_ptr sum = g_array_index (sums, PcWeight, state).ways;

      mpz_set_ui (sum, 0);
      for (guint i = 0; i < known->rows->len; i++)
        if (self->terms[pc_blend_get (known, i)->value].ways != NULL)
          mpz_addmul (sum, self->terms[pc_blend_get (known, i)->value].ways,
                      pc_blend_get (known, i)->ways);
      n_products += known->rows->len + 4;
    }
  for (guint state = 0; state < sums->len; state++)
    {
      mpz_srcptr sum = g_array_index (sums, PcWeight, state).ways,
                 unit = g_array_index (self->system, PcEquation, state).known.unit;

      if (mpz_cmp (sum, unit) >= 0)
        mpz_tdiv_q (pc_weights_add (self->chances[state].rows, value), sum, unit);
    }
  return n_products;
}

static gboolean
is_needed (const PcLoop *loop, guint state)
{
  return loop->board->keeps_all
         || pc_board_get_state (loop->board, loop->component.states[state])->n_users > 0;
}

/* Returns how many rows are left. */
static double
drop_rows (Series *self, gint64 value)
{
  double n_rows = 0;

  for (guint state = 0; state < self->loop->component.length; state++)
    {
      Chances *chances = &self->chances[state];
      guint n_old = is_needed (self->loop, state)
                      ? 0
                      : pc_weights_find (
                        chances->rows, (gint64) MAX ((PcWide) value - self->farthest, G_MININT64));

      g_array_remove_range (chances->rows, 0, n_old);
      chances->n_dropped += n_old;
      n_rows += chances->rows->len;
    }
  return n_rows;
}

static gboolean
go_through_values (Series *self, GError **error)
{
  PcPass *pass = self->loop->board->pass;
  g_autoptr (GArray) sums = pc_weights_new ();
  double n_products = 0, bits = (double) pass->precision;
  PcWide value = 0;

  while (sums->len < self->loop->component.length)
    pc_weights_add (sums, 0);
  for (gsize n_values = 1; find_next (self, &value); n_values++)
    {
      if (!pc_check_overflow (value, error))
        return FALSE;
      n_products += (double) add_value (self, (gint64) value, sums);
      if (n_values % VALUES_BETWEEN_CHECKS != 0 && n_products < 1e6)
        continue;
      if (!pc_meter_charge (pass->meter, pc_work_add_products (n_products, bits, 0),
                            2 * pc_work_count_bytes (drop_rows (self, (gint64) value), bits)))
        return pc_meter_check (pass->meter, error);
      n_products = 0;
    }
  return TRUE;
}

/* The lowest value of each state, by Bellman and Ford. */
static void
find_extents (PcLoop *loop, const GPtrArray *added)
{
  for (gboolean has_changed = TRUE; has_changed && pc_meter_continue (loop->board->pass->meter, 0);)
    {
      has_changed = FALSE;
      for (guint i = 0; i < loop->links->len; i++)
        {
          const PcLink *link = &g_array_index (loop->links, PcLink, i);
          PcExtent *from = &loop->outcomes[link->from].margin.extent,
                   to = loop->outcomes[link->to].margin.extent;
          PcExtent step = ((const PcPart *) added->pdata[i])->extent;
          PcExtent lower = {
            { fminl (from->reached.low, to.reached.low + step.reached.low), INFINITY },
            { fminl (from->bounds.low, to.bounds.low + step.bounds.low), INFINITY }
          };

          has_changed |=
            lower.reached.low < from->reached.low || lower.bounds.low < from->bounds.low;
          *from = lower;
        }
    }
}

gboolean
pc_loop_add_up (PcLoop *loop, const GPtrArray *added, GError **error)
{
  gsize length = loop->component.length, precision = loop->board->pass->precision;
  g_autoptr (GArray) system = pc_system_new ();
  g_autoptr (PcTuples) columns = pc_tuples_new (2, 0);
  g_autofree Chances *chances = g_new0 (Chances, 2 * length);
  g_autofree Term *terms = NULL;
  Series self = { loop, system, chances };
  gboolean is_done;
  PC_INTEGER (one);
  PC_INTEGER (zero);

  write_equations (&self, added, columns);
  if (!pc_system_solve (system, loop->board->pass->meter, error))
    return FALSE;
  mpz_setbit (one, precision);
  for (gsize state = 0; state < length; state++)
    {
      PcBlend *blend = &loop->outcomes[state].blend;

      pc_weights_scale (blend->rows, one, blend->unit);
      pc_weights_lower (blend->rows, zero);
      chances[length + state].rows = blend->rows;
      chances[state].rows = blend->rows = pc_weights_new ();
      mpz_set (blend->unit, one);
    }
  self.n_terms = columns->length;
  self.terms = terms = g_new (Term, columns->length);
  for (gsize i = 0; i < columns->length; i++)
    terms[i] = (Term){
      &chances[pc_tuples_get (columns, i)[0] + (pc_tuples_get (columns, i)[1] == 0 ? length : 0)],
      pc_tuples_get (columns, i)[1]
    };
  is_done = go_through_values (&self, error);
  for (gsize state = 0; state < length; state++)
    g_array_unref (chances[length + state].rows);
  find_extents (loop, added);
  return is_done;
}
