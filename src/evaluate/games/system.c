/* SPDX-License-Identifier: MIT */

#include "evaluate/games/system.h"

#include "evaluate/arithmetic/work.h"

/* In a larger system, the pivots would make the known terms far longer than they need be. */
#define MOST_UNREDUCED 8
#define WORK_A_SUBSTITUTION 1500

typedef struct
{
  GArray *users; /* The other equations that have had a term for it… */
  guint n_users; /* …and how many of them are left. */
  gboolean is_gone;
  double bytes;
} Unknown;

typedef struct
{
  PcEquation *equations;
  Unknown *unknowns;
  GSequence
    *queue; /* The fill of an unknown in the upper half of a pointer, and its index in the lower. */
  gboolean reduces;
  PcMeter *meter;
  double bytes;
} System;

static void
clear_equation (gpointer equation)
{
  pc_blend_clear (&((PcEquation *) equation)->unknowns);
  pc_blend_clear (&((PcEquation *) equation)->known);
}

GArray *
pc_system_new (void)
{
  GArray *self = g_array_new (FALSE, FALSE, sizeof (PcEquation));

  g_array_set_clear_func (self, clear_equation);
  return self;
}

PcEquation *
pc_system_get (GArray *self, gsize index)
{
  while (self->len <= index)
    {
      PcEquation equation;

      pc_blend_init (&equation.unknowns);
      pc_blend_init (&equation.known);
      g_array_append_val (self, equation);
    }
  return &g_array_index (self, PcEquation, index);
}

/* Markowitz's bound on the new terms that it would make to eliminate an unknown. */
static gpointer
rank (const System *self, guint index)
{
  guint64 fill =
    (guint64) self->unknowns[index].n_users * self->equations[index].unknowns.rows->len;

  return GSIZE_TO_POINTER (MIN (fill, G_MAXUINT32) << 32 | index);
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer data)
{
  return (GPOINTER_TO_SIZE (a) > GPOINTER_TO_SIZE (b))
         - (GPOINTER_TO_SIZE (a) < GPOINTER_TO_SIZE (b));
}

static void
enqueue (System *self, guint index)
{
  if (self->queue != NULL)
    g_sequence_insert_sorted (self->queue, rank (self, index), compare_ranks, NULL);
}

/* Returns the unknown to eliminate after so many. Entries of the queue that are out of date are
 * passed over. */
static guint
dequeue (System *self, guint n_gone)
{
  while (self->queue != NULL)
    {
      GSequenceIter *first = g_sequence_get_begin_iter (self->queue);
      gpointer entry = g_sequence_get (first);
      guint index = (guint) GPOINTER_TO_SIZE (entry);

      g_sequence_remove (first);
      if (!self->unknowns[index].is_gone && entry == rank (self, index))
        return index;
    }
  return n_gone;
}

static gboolean
has_term (const PcBlend *terms, gint64 index)
{
  guint row = pc_weights_find (terms->rows, index);

  return row < terms->rows->len && pc_blend_get (terms, row)->value == index;
}

static void
take_term (PcBlend *terms, gint64 index, mpz_ptr ways)
{
  guint row = pc_weights_find (terms->rows, index);

  mpz_swap (ways, g_array_index (terms->rows, PcWeight, row).ways);
  g_array_remove_index (terms->rows, row);
}

static void
note_user (System *self, gint64 index, guint user)
{
  Unknown *unknown = &self->unknowns[index];

  if (index == user)
    return;
  unknown->users = g_array_append_val (
    unknown->users != NULL ? unknown->users : g_array_new (FALSE, FALSE, sizeof (guint)), user);
  unknown->n_users++;
}

static double
measure (const PcBlend *blend, double *work)
{
  double bits = (double) mpz_size (blend->unit) * GMP_NUMB_BITS;

  *work += (blend->rows->len + 8) * pc_work_multiply (bits, bits / 4);
  return pc_work_count_bytes (blend->rows->len + 2, bits);
}

static gboolean
finish_step (System *self, guint index)
{
  PcEquation *equation = &self->equations[index];
  double work = WORK_A_SUBSTITUTION;

  if (self->reduces)
    {
      pc_blend_reduce (&equation->unknowns);
      pc_blend_reduce (&equation->known);
    }
  self->bytes -= self->unknowns[index].bytes;
  self->unknowns[index].bytes =
    measure (&equation->unknowns, &work) + measure (&equation->known, &work);
  self->bytes += self->unknowns[index].bytes;
  return !self->reduces || pc_meter_charge (self->meter, work, self->bytes);
}

/* From x = q·x + r follows x = r / (1 − q). */
static void
isolate (PcEquation *equation, guint index)
{
  PC_INTEGER (own);

  if (!has_term (&equation->unknowns, index))
    return;
  take_term (&equation->unknowns, index, own);
  pc_weights_scale (equation->known.rows, equation->unknowns.unit, NULL);
  mpz_sub (equation->unknowns.unit, equation->unknowns.unit, own);
  mpz_mul (equation->known.unit, equation->known.unit, equation->unknowns.unit);
}

static gboolean
substitute (System *self, guint index, guint user)
{
  const PcEquation *source = &self->equations[index];
  PcEquation *target = &self->equations[user];
  PC_INTEGER (ways);
  PC_INTEGER (outcomes);

  take_term (&target->unknowns, index, ways);
  mpz_set (outcomes, target->unknowns.unit);
  for (guint i = 0; i < source->unknowns.rows->len; i++)
    if (!has_term (&target->unknowns, pc_blend_get (&source->unknowns, i)->value))
      note_user (self, pc_blend_get (&source->unknowns, i)->value, user);
  pc_blend_add (&target->unknowns, source->unknowns.rows, source->unknowns.unit, ways, outcomes);
  pc_blend_add (&target->known, source->known.rows, source->known.unit, ways, outcomes);
  enqueue (self, user);
  return finish_step (self, user);
}

static gboolean
eliminate (System *self, guint index)
{
  const GArray *users = self->unknowns[index].users;
  const PcBlend *terms = &self->equations[index].unknowns;

  isolate (&self->equations[index], index);
  self->unknowns[index].is_gone = TRUE;
  for (guint i = 0; users != NULL && i < users->len; i++)
    if (!self->unknowns[g_array_index (users, guint, i)].is_gone
        && !substitute (self, index, g_array_index (users, guint, i)))
      return FALSE;
  for (guint i = 0; i < terms->rows->len; i++)
    {
      self->unknowns[pc_blend_get (terms, i)->value].n_users--;
      enqueue (self, (guint) pc_blend_get (terms, i)->value);
    }
  return TRUE;
}

/* All that it has terms for are known by now. */
static gboolean
put_back (System *self, guint index)
{
  PcEquation *equation = &self->equations[index];

  for (guint i = 0; i < equation->unknowns.rows->len; i++)
    {
      const PcWeight *term = pc_blend_get (&equation->unknowns, i);
      const PcBlend *known = &self->equations[term->value].known;

      pc_blend_add (&equation->known, known->rows, known->unit, term->ways,
                    equation->unknowns.unit);
    }
  g_array_set_size (equation->unknowns.rows, 0);
  return finish_step (self, index);
}

gboolean
pc_system_solve (GArray *equations, PcMeter *meter, GError **error)
{
  guint length = equations->len;
  g_autofree Unknown *unknowns = g_new0 (Unknown, length);
  g_autofree guint *order = g_new (guint, length);
  g_autoptr (GSequence) queue = length > MOST_UNREDUCED ? g_sequence_new (NULL) : NULL;
  System self = { (PcEquation *) equations->data, unknowns, queue, length > MOST_UNREDUCED, meter };
  gboolean goes_on = TRUE;

  for (guint i = 0; i < length; i++)
    for (guint j = 0; j < self.equations[i].unknowns.rows->len; j++)
      note_user (&self, pc_blend_get (&self.equations[i].unknowns, j)->value, i);
  for (guint i = 0; i < length; i++)
    enqueue (&self, i);
  for (guint i = 0; i < length && goes_on; i++)
    goes_on = eliminate (&self, order[i] = dequeue (&self, i));
  for (guint i = length; i-- > 0 && goes_on;)
    goes_on = put_back (&self, order[i]);
  for (guint i = 0; i < length; i++)
    g_clear_pointer (&unknowns[i].users, g_array_unref);
  return goes_on || pc_meter_check (meter, error);
}
