/* SPDX-License-Identifier: MIT */

/* A loop that can give only so many values. Its unknowns are the chance of each value in each
 * state. */

#include "base/format.h"
#include "base/limits.h"
#include "evaluate/games/loop.h"
#include "evaluate/games/system.h"

#include <glib/gi18n.h>

#define WORK_A_TERM 500
#define BYTES_AN_UNKNOWN 400
#define BYTES_A_TERM 60

typedef struct
{
  PcLoop *loop;
  gint64 highest;
  PcTuples *unknowns; /* A state and a value. */
  PcTuples *values;
  GArray *system;
  double n_terms;
} Closure;

static PcEquation *
find_equation (Closure *self, guint state, gint64 value)
{
  value = MIN (value, self->highest);
  pc_tuples_find (self->values, &value);
  return pc_system_get (self->system,
                        pc_tuples_find (self->unknowns, (const gint64[]){ state, value }));
}

static gboolean
fail_open (const Closure *self, GError **error)
{
  g_autofree char *name = pc_board_name_state (self->loop->board, self->loop->component.states[0]);
  g_autofree char *limit = pc_format_integer (PC_MAX_LOOP_VALUES);

  g_clear_error (error);
  g_set_error (
    error, PC_ERROR, PC_ERROR_INVALID,
    _ (
      "The game can come back to %s, and then gives more than %s different values. Such a call can only have something added to it that is never negative, or keep to fewer values."),
    name, limit);
  return pc_board_blame (self->loop->board, self->loop->component.states[0], error);
}

/* Whatever a link makes of an unknown's value, its state can give. */
static gboolean
follow_link (Closure *self, const PcLink *link, gsize unknown, GError **error)
{
  gint64 value = pc_tuples_get (self->unknowns, unknown)[1];
  g_autoptr (PcPart) kernel = pc_board_apply_to_value (self->loop->board, link->wrap, value, error);
  PC_INTEGER (ways);
  PC_INTEGER (outcomes);

  if (kernel == NULL)
    return g_error_matches (*error, PC_ERROR, PC_ERROR_OVERFLOW) && fail_open (self, error);
  self->loop->step_noise = fmaxl (self->loop->step_noise, kernel->noise);
  mpz_mul (outcomes, link->outcomes, kernel->total);
  for (guint i = 0; i < kernel->rows->len; i++)
    {
      mpz_mul (ways, link->ways, pc_part_get (kernel, i)->ways);
      pc_blend_add_one (&find_equation (self, link->from, pc_part_get (kernel, i)->value)->unknowns,
                        (gint64) unknown, ways, outcomes);
    }
  self->n_terms += kernel->rows->len;
  return self->values->length <= PC_MAX_LOOP_VALUES || fail_open (self, error);
}

static int
compare_targets (gconstpointer a, gconstpointer b)
{
  return (((const PcLink *) a)->to > ((const PcLink *) b)->to)
         - (((const PcLink *) a)->to < ((const PcLink *) b)->to);
}

static gboolean
write_equations (Closure *self, GError **error)
{
  const PcLoop *loop = self->loop;
  PcMeter *meter = loop->board->pass->meter;
  g_autofree guint *ends = g_new0 (guint, loop->component.length + 1);

  g_array_sort (loop->links, compare_targets);
  for (guint i = 0; i < loop->links->len; i++)
    ends[g_array_index (loop->links, PcLink, i).to + 1] = i + 1;
  for (guint state = 0; state < loop->component.length; state++)
    for (guint i = 0; i < loop->outcomes[state].blend.rows->len; i++)
      {
        const PcWeight *row = pc_blend_get (&loop->outcomes[state].blend, i);

        pc_blend_add_one (&find_equation (self, state, row->value)->known, 0, row->ways,
                          loop->outcomes[state].blend.unit);
      }
  for (gsize unknown = 0; unknown < self->unknowns->length; unknown++)
    {
      gint64 state = pc_tuples_get (self->unknowns, unknown)[0];
      double before = self->n_terms;

      for (guint i = ends[state]; i < ends[state + 1]; i++)
        if (!follow_link (self, &g_array_index (loop->links, PcLink, i), unknown, error))
          return FALSE;
      if (!pc_meter_charge (meter, WORK_A_TERM * (self->n_terms - before),
                            BYTES_AN_UNKNOWN * (double) self->unknowns->length
                              + BYTES_A_TERM * self->n_terms))
        return pc_meter_check (meter, error);
    }
  return TRUE;
}

gboolean
pc_loop_close (PcLoop *loop, gint64 highest, GError **error)
{
  g_autoptr (PcTuples) unknowns = pc_tuples_new (2, 0);
  g_autoptr (PcTuples) values = pc_tuples_new (1, 0);
  g_autoptr (GArray) system = pc_system_new ();
  Closure self = { loop, highest, unknowns, values, system };

  if (!write_equations (&self, error) || !pc_system_solve (system, loop->board->pass->meter, error))
    return FALSE;
  for (gsize state = 0; state < loop->component.length; state++)
    g_array_set_size (loop->outcomes[state].blend.rows, 0);
  for (gsize i = 0; i < unknowns->length; i++)
    {
      const PcBlend *known = &pc_system_get (system, i)->known;

      pc_blend_add_one (&loop->outcomes[pc_tuples_get (unknowns, i)[0]].blend,
                        pc_tuples_get (unknowns, i)[1], pc_blend_get (known, 0)->ways, known->unit);
    }
  return TRUE;
}
