/* SPDX-License-Identifier: MIT */

/* How a walk over the faces will go: from which end, how far, and with what in its states. */

#pragma once

#include "evaluate/pools/pool.h"
#include "evaluate/pools/question.h"

/* A question on the way, with its ranks counted in the order of the walk. */
typedef struct
{
  PcQuestion question;
  PcStepFunc step;
  gsize offset; /* Of its state, in that of the walk. */
  gsize width;
  guint column; /* Of its scores, if it is about symbols. */
} PcInquiry;

typedef struct
{
  GArray *inquiries; /* PcInquiry. */
  gsize width;       /* Of all their states. */
  gboolean from_top;
  gint64 end;           /* Once so many dice are placed, the others do not matter. */
  gboolean only_adds;   /* So the dice on a face need not be seen together. */
  gboolean only_counts; /* So faces that count alike are one. */
  PcRange faces;

  /* A sum would make many states that all take the same steps. So one such inquiry, if there is
   * one, is no part of the state: the weights for its values lie side by side in one integer,
   * `limbs` each. They start with all dice on the first face, and are `stride` apart. */
  const PcInquiry *packed;
  guint64 stride;
  gsize limbs;

  /* If not 0, the weights of the walk are in this fixed point. A packed sum is then a row for each
   * of its places, since each is rounded by itself. */
  gsize precision;
} PcRoute;

/* Plans the walk, and fails if even the least that it will take is too much. */
gboolean pc_route_plan (PcRoute *self, const PcPool *pool, const PcQuestion *questions,
                        gsize n_questions, GError **error);
void pc_route_clear (PcRoute *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcRoute, pc_route_clear)
