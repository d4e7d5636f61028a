/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/route.h"

/* A sum is packed only if at least one in so many places has a face… */
#define SPARSEST 8
/* …and, as that keeps every bit, if it has no more dice in fixed point than this. */
#define MOST_ROUNDED_DICE 5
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
  return inquiry->question.ranks.end - inquiry->question.ranks.first;
}

/* From the top, standard dice of different sizes become one kind. So the bottom has to be much
 * nearer. */
static void
choose_end (PcRoute *self, const PcPool *pool)
{
  PcSpan all = { pool->size, 0 };

  for (guint i = 0; i < self->inquiries->len; i++)
    if (count_ranks (get_inquiry (self, i)) > 0)
      all = (PcSpan){ MIN (all.first, get_inquiry (self, i)->question.ranks.first),
                      MAX (all.end, get_inquiry (self, i)->question.ranks.end) };
  self->from_top = (double) all.end * pool->groups->len >= (double) (pool->size - all.first);
  self->end = (gint64) (self->from_top ? pool->size - all.first : all.end);
  for (guint i = 0; self->from_top && i < self->inquiries->len; i++)
    {
      PcSpan *ranks = &get_inquiry (self, i)->question.ranks;

      *ranks = (PcSpan){ pool->size - ranks->end, pool->size - ranks->first };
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
  gsize n_kept = pool->kept.end - pool->kept.first;

  *self = (PcRoute){ g_array_sized_new (FALSE, TRUE, sizeof (PcInquiry), (guint) n_questions),
                     .only_counts = TRUE };
  n_faces = survey_faces (self, pool);
  g_array_set_size (self->inquiries, (guint) n_questions);
  for (guint i = 0; i < n_questions; i++)
    {
      PcInquiry *inquiry = get_inquiry (self, i);
      gboolean is_sum = pc_question_adds (&questions[i]) && questions[i].count == NULL;

      inquiry->question = questions[i];
      inquiry->question.ranks = (PcSpan){ pool->kept.first + MIN (questions[i].ranks.first, n_kept),
                                          pool->kept.first + MIN (questions[i].ranks.end, n_kept) };
      inquiry->step = pc_question_get_step (&inquiry->question, &inquiry->width);
      inquiry->offset = self->width;
      self->width += inquiry->width;
      self->only_counts &= pc_question_adds (&questions[i]) && !is_sum;
      if (is_sum && count_ranks (inquiry) > (self->packed != NULL ? count_ranks (self->packed) : 1)
          && pc_count_places (self->faces, self->stride) <= SPARSEST * n_faces
          && (pool->noise == 0 || pool->size <= MOST_ROUNDED_DICE))
        self->packed = inquiry;
    }
  self->precision = pool->noise > 0 && self->packed == NULL ? pool->pass->precision : 0;
  choose_end (self, pool);
  return foresee (self, pool, error);
}

void
pc_route_clear (PcRoute *self)
{
  g_clear_pointer (&self->inquiries, g_array_unref);
}
