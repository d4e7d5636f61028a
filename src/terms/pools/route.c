/* SPDX-License-Identifier: MIT */

#include "terms/pools/route.h"

#include "terms/costs.h"

#include <math.h>

/* A sum is packed only if at least one in so many places has a face… */
#define SPARSEST 8
/* …and, as that keeps every bit, if it has no more dice in fixed point than this. */
#define MOST_ROUNDED_DICE 5

static PcReader *
get_reader (const PcRoute *self, guint index)
{
  return &g_array_index (self->readers, PcReader, index);
}

static gsize
count_ranks (const PcReader *reader)
{
  return reader->question.ranks.end - reader->question.ranks.first;
}

/* From the top, standard dice of different sizes become one kind. So the bottom has to be much
 * nearer. */
static void
choose_end (PcRoute *self, const PcPool *pool)
{
  PcSpan all = { pool->size, 0 };

  for (guint i = 0; i < self->readers->len; i++)
    if (count_ranks (get_reader (self, i)) > 0)
      all = (PcSpan){ MIN (all.first, get_reader (self, i)->question.ranks.first),
                      MAX (all.end, get_reader (self, i)->question.ranks.end) };
  self->from_top = (double) all.end * pool->groups->len >= (double) (pool->size - all.first);
  self->end = (gint64) (self->from_top ? pool->size - all.first : all.end);
  for (guint i = 0; self->from_top && i < self->readers->len; i++)
    {
      PcSpan *ranks = &get_reader (self, i)->question.ranks;

      *ranks = (PcSpan){ pool->size - ranks->end, pool->size - ranks->first };
    }
}

/* Returns the shape of all faces together. */
static PcShape
survey_faces (const PcPool *pool)
{
  PcShape faces = { { G_MAXINT64, -G_MAXINT64 } };

  for (guint i = 0; i < pool->groups->len; i++)
    {
      PcShape die = g_array_index (pool->groups, PcGroup, i).die->shape;
      guint64 apart = i == 0 ? 0 : (guint64) ABS ((PcWide) die.range.from - faces.range.from);

      faces.stride = pc_common_stride (pc_common_stride (faces.stride, die.stride), apart);
      faces.range =
        (PcRange){ MIN (faces.range.from, die.range.from), MAX (faces.range.to, die.range.to) };
      faces.length += die.length;
    }
  return faces;
}

static void
foresee (const PcRoute *self, const PcPool *pool, PcShape faces)
{
  double limbs =
           floor ((self->precision > 0 ? (double) self->precision : pool->bits) / GMP_NUMB_BITS)
           + 1,
         nanoseconds = 0;
  double places = self->packed != NULL
                    ? (double) count_ranks (self->packed) * (pc_shape_count_places (faces) - 1) + 1
                    : 1;

  for (guint i = 0; i < pool->groups->len; i++)
    {
      const PcGroup *group = &g_array_index (pool->groups, PcGroup, i);
      double steps = self->only_counts || group->is_deck ? 1 : group->die->shape.length - 1;

      nanoseconds =
        fmax (nanoseconds,
              pc_cost_walk (steps, group->is_deck ? 1 : (double) MIN (group->count, self->end),
                            places, limbs));
    }
  pc_evaluation_afford (pool->evaluation, nanoseconds,
                        8 * (places * limbs + 8 * (double) self->width));
}

void
pc_route_plan (PcRoute *self, const PcPool *pool, const PcQuestion *questions, gsize n_questions)
{
  PcShape faces = survey_faces (pool);
  gsize n_kept = pool->kept.end - pool->kept.first;

  *self = (PcRoute){ g_array_sized_new (FALSE, TRUE, sizeof (PcReader), (guint) n_questions),
                     .only_counts = TRUE, .faces = faces.range, .stride = MAX (1, faces.stride) };
  g_array_set_size (self->readers, (guint) n_questions);
  for (guint i = 0; i < n_questions; i++)
    {
      PcReader *reader = get_reader (self, i);
      gboolean is_sum = pc_question_adds (&questions[i]) && questions[i].count == NULL;

      reader->question = questions[i];
      reader->question.ranks = (PcSpan){ pool->kept.first + MIN (questions[i].ranks.first, n_kept),
                                         pool->kept.first + MIN (questions[i].ranks.end, n_kept) };
      reader->step = pc_question_get_step (&reader->question, &reader->width);
      reader->offset = self->width;
      self->width += reader->width;
      self->only_counts &= pc_question_adds (&questions[i]) && !is_sum;
      if (is_sum && count_ranks (reader) > (self->packed != NULL ? count_ranks (self->packed) : 1)
          && pc_shape_count_places (faces) <= SPARSEST * faces.length
          && (pool->noise == 0 || pool->size <= MOST_ROUNDED_DICE))
        self->packed = reader;
    }
  self->precision = pool->noise > 0 && self->packed == NULL ? pool->evaluation->precision : 0;
  choose_end (self, pool);
  foresee (self, pool, faces);
}

void
pc_route_clear (PcRoute *self)
{
  g_clear_pointer (&self->readers, g_array_unref);
}
