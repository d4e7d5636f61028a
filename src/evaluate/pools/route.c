/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/route.h"

/* A sum is packed only if at least one in so many places has a face. */
#define SPARSEST 8
/* The weights of the last states are at most about so many times as long as is usual on the way. */
#define LONGEST_OVER_MEAN 16

static PcInquiry *
get_inquiry (const PcRoute *self, guint index)
{
  return &g_array_index (self->inquiries, PcInquiry, index);
}

static gsize
count_ranks (const PcInquiry *inquiry)
{
  return inquiry->question.sights[0].ranks.end - inquiry->question.sights[0].ranks.first;
}

/* From the top, standard dice of different sizes become one kind. So the bottom has to be much
 * nearer. Several pools are gone through to their last die. */
static void
choose_end (PcRoute *self, const PcPool *pool)
{
  PcSpan all = pool->sides->len > 1 ? (PcSpan){ 0, pool->size } : (PcSpan){ pool->size, 0 };

  for (guint i = 0; i < self->inquiries->len; i++)
    for (guint j = 0; j < get_inquiry (self, i)->question.n_sights; j++)
      {
        PcSpan ranks = get_inquiry (self, i)->question.sights[j].ranks;

        self->from_top |= pc_question_needs_top (&get_inquiry (self, i)->question);
        if (ranks.first < ranks.end)
          all = (PcSpan){ MIN (all.first, ranks.first), MAX (all.end, ranks.end) };
      }
  self->from_top |= (double) all.end * pool->groups->len >= (double) (pool->size - all.first);
  self->end = (gint64) (self->from_top ? pool->size - all.first : all.end);
  for (guint i = 0; self->from_top && i < self->inquiries->len; i++)
    for (guint j = 0; j < get_inquiry (self, i)->question.n_sights; j++)
      {
        PcSight *sight = &get_inquiry (self, i)->question.sights[j];
        gsize size = pc_pool_get_side (pool, sight->side).size;

        sight->ranks = (PcSpan){ size - sight->ranks.end, size - sight->ranks.first };
      }
}

/* Notes the range and the stride of all faces together, and returns how many they are. */
static double
survey_faces (PcRoute *self, const PcPool *pool)
{
  double n_faces = 0;

  self->faces = (PcRange){ G_MAXINT64, -G_MAXINT64 };
  for (guint i = 0; i < pool->groups->len; i++)
    {
      const PcPart *die = g_array_index (pool->groups, PcGroup, i).die;
      guint64 apart = i == 0 ? 0 : (guint64) ABS ((PcWide) die->range.from - self->faces.from);

      self->stride = pc_common_stride (pc_common_stride (self->stride, die->stride), apart);
      self->faces =
        (PcRange){ MIN (self->faces.from, die->range.from), MAX (self->faces.to, die->range.to) };
      n_faces += die->rows->len;
    }
  self->stride = MAX (1, self->stride);
  return n_faces;
}

/* It errs on the low side, since the walk is metered as it goes. */
static gboolean
foresee (const PcRoute *self, const PcPool *pool, GError **error)
{
  double bits = self->precision > 0 ? (double) self->precision : pool->bits, moves = 0;
  double places =
    self->packed != NULL
      ? (double) count_ranks (self->packed) * (pc_count_places (self->faces, self->stride) - 1) + 1
      : 1;

  /* At each face but the outer two, any number of dice can go on to any higher one. */
  for (guint i = 0; i < pool->groups->len; i++)
    {
      const PcGroup *group = &g_array_index (pool->groups, PcGroup, i);
      double dice = group->is_deck ? 1 : (double) MIN (group->count, self->end);
      double faces = self->only_counts ? 0 : fmax (0, (double) group->die->rows->len - 2);

      moves = fmax (moves, faces * dice * dice / 2 + dice);
    }
  return pc_meter_foresee (pool->pass->meter,
                           moves * pc_work_multiply (places * bits / LONGEST_OVER_MEAN, 0)
                             + pc_work_multiply (bits / 2, bits / 2),
                           places * bits / 8 + pc_work_count_bytes ((double) self->width, 0),
                           error);
}

gboolean
pc_route_plan (PcRoute *self, const PcPool *pool, const PcQuestion *questions, gsize n_questions,
               GError **error)
{
  double n_faces;

  *self = (PcRoute){ g_array_sized_new (FALSE, TRUE, sizeof (PcInquiry), (guint) n_questions),
                     .only_adds = TRUE, .only_counts = TRUE };
  n_faces = survey_faces (self, pool);
  g_array_set_size (self->inquiries, (guint) n_questions);
  for (guint i = 0; i < n_questions; i++)
    {
      PcInquiry *inquiry = get_inquiry (self, i);
      gboolean is_sum = pc_question_adds (&questions[i]) && questions[i].count == NULL
                        && questions[i].symbols == NULL;

      inquiry->question = questions[i];
      for (PcSight *sight = inquiry->question.sights;
           sight < inquiry->question.sights + questions[i].n_sights; sight++)
        {
          PcSpan kept = pc_pool_get_side (pool, sight->side).kept;

          sight->ranks = (PcSpan){ kept.first + MIN (sight->ranks.first, kept.end - kept.first),
                                   kept.first + MIN (sight->ranks.end, kept.end - kept.first) };
        }
      if (questions[i].symbols != NULL)
        g_ptr_array_find (pool->asked, questions[i].symbols, &inquiry->column);
      inquiry->step = pc_question_get_step (&inquiry->question, &inquiry->width);
      inquiry->offset = self->width;
      self->width += inquiry->width;
      self->only_adds &= pc_question_adds (&questions[i]);
      self->only_counts &= pc_question_adds (&questions[i]) && !is_sum;
      if (is_sum && count_ranks (inquiry) > (self->packed != NULL ? count_ranks (self->packed) : 1)
          && pc_count_places (self->faces, self->stride) <= SPARSEST * n_faces)
        self->packed = inquiry;
    }
  self->precision = pool->noise > 0 ? pool->pass->precision : 0;
  choose_end (self, pool);
  return foresee (self, pool, error);
}

void
pc_route_clear (PcRoute *self)
{
  g_clear_pointer (&self->inquiries, g_array_unref);
}
