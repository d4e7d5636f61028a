/* SPDX-License-Identifier: MIT */

/* One try at a whole roll, at one precision. */

#pragma once

#include "evaluate/arithmetic/part.h"
#include "odds/distribution.h"
#include "roll/roll.h"

/* What all attempts at a roll share. */
typedef struct
{
  const PcRoll *roll; /* As pc_simplify() has made it. */
  gboolean is_fair;   /* As it was typed. */
  PcMeter *meter;
  PcStage stage;
} PcTask;

typedef struct
{
  PcPass pass;
  PcPart *part; /* NULL if there is an error. */
  GError *error;
  double work;
} PcAttempt;

/* Returns (transfer full) an attempt that had so many seconds of work. */
PcAttempt *pc_attempt_run (const PcTask *task, PcPass pass, double seconds, PcBounds horizon);
void pc_attempt_free (PcAttempt *self);

/* Puts `next` in the place of `*self`. */
void pc_attempt_replace (PcAttempt **self, PcAttempt *next);

/* Whether it failed only for its size or its precision, so that another may do better. */
gboolean pc_attempt_gave_up (const PcAttempt *self);

/* How far an attempt in fixed point can be trusted. */
PcAccuracy pc_attempt_get_accuracy (const PcAttempt *self);

/* How many of these rows have right digits. */
gsize pc_attempt_count_known (const PcAttempt *self, PcSpan rows);

/* Whether its precision is too low to say anything. */
gboolean pc_attempt_is_too_shallow (const PcAttempt *self);

/* A precision at which the dice run well past every number in the roll, and at which no outcome of
 * its other dice is lost. */
gsize pc_attempt_find_depth (const PcRoll *roll);

/* Returns (transfer full) the distribution of rows that have this accuracy, or of exact ones if it
 * is NULL. */
PcDistribution *pc_task_store (const PcTask *self, GArray *rows, const PcAccuracy *accuracy,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcAttempt, pc_attempt_free)
