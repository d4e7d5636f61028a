/* SPDX-License-Identifier: MIT */

/* One pass over a roll: what it may cost, what it has cost, and how it went. */

#pragma once

#include "base/estimate.h"
#include "base/job.h"
#include "base/numbers.h"
#include "roll/roll.h"

typedef struct _PcPart PcPart;
typedef struct _PcEvaluation PcEvaluation;

/* A share of the progress. */
typedef struct
{
  double start;
  double share;
} PcStage;

struct _PcEvaluation
{
  PcJob *job;
  GError *error;
  double allowed_seconds;
  double allowed_bytes;
  double longest_step;     /* In seconds, if above 0. */
  double expected_seconds; /* For the progress, or 0 in a rehearsal. */
  gint64 started;          /* By the monotonic clock. */

  /* Some steps cannot tell their cost beforehand. They are metered as they go, and if there is one
   * that a rehearsal cannot finish, the progress is that of each step within its stage. */
  double patience; /* The seconds, by their own account, that a rehearsal has left for them. */
  gboolean is_unforeseen;
  PcStage stage;

  /* Works out an operand. The memo has the rolls that are worth remembering, with their PcPart once
   * there is one. */
  PcPart *(*evaluate) (PcEvaluation *self, const PcRoll *roll);
  GHashTable *memo;
  PcEstimate cost; /* So far, whether paid or not. */
  double paid_seconds;
  double held_bytes;
  gint64 reach; /* For exact weights; see reach.h. */

  /* 0 for exact weights. Otherwise those that hang on an exploding die, or that would be far
   * longer, are in fixed point; see rounding.h. */
  gsize precision;
  double end_bits;        /* An end of the result may be as rare as one in 2 to this power. */
  double probed_bits;     /* If above 0: once `end_bits` passes it, only they are still sought. */
  double depth_bits;      /* The precision that reaches the values on which the result hangs. */
  gboolean has_lost_rows; /* Values next to an end were too rare to keep. */
  gboolean too_shallow;   /* The result hangs on values that this precision does not reach. */
  gboolean is_in_doubt;   /* It might. */

  /* If not NULL, only these sums of the whole roll matter. A step may then lump the values that
   * cannot lead to one of them, and says so. */
  const PcRange *horizon;
  gboolean has_lumped;
};

static inline PcStage
pc_stage_get_part (PcStage whole, double index, double n_parts)
{
  return (PcStage){ whole.start + whole.share * index / n_parts, whole.share / n_parts };
}

/* Records the cost of a step, and returns whether to take it. */
gboolean pc_evaluation_afford (PcEvaluation *self, double nanoseconds, double bytes);

/* Records memory that is about to be needed, and returns whether it may be. */
gboolean pc_evaluation_hold (PcEvaluation *self, double bytes);

/* Returns whether a step of unforeseen cost may go on, which has worked for about so many more
 * nanoseconds and now holds so much memory. */
gboolean pc_evaluation_meter (PcEvaluation *self, double nanoseconds, double bytes);
/* Records that an end of a part is as rare as one in 2^bits. */
void pc_evaluation_note_end (PcEvaluation *self, double bits);

/* Reports progress through the last step, of so many nanoseconds. Returns FALSE to stop. */
gboolean pc_evaluation_continue (PcEvaluation *self, double nanoseconds, double fraction);

/* Where to put an error: nowhere once there is one. */
GError **pc_evaluation_get_error (PcEvaluation *self);

/* The range from `low` to `high`, or an error at the roll if that is beyond 64 bits. */
PcRange pc_evaluation_check_range (PcEvaluation *self, const PcRoll *roll, PcWide low, PcWide high);

/* Whether it has failed or is cancelled. */
gboolean pc_evaluation_has_stopped (PcEvaluation *self);
