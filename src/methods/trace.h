/* SPDX-License-Identifier: MIT */

/* What a method did on a small roll, noted by the method itself as it ran. */

#pragma once

#include "base/job.h"
#include "roll/standard-sum.h"

#define PC_TRACE_MOST_STEPS 4000
#define PC_TRACE_MOST_DICE 6
#define PC_TRACE_MOST_SUMS 41

/* With the fields that each kind has. */
typedef enum
{
  PC_STEP_OUTCOME, /* sum; `values` are the faces. */
  PC_STEP_ASK,     /* dice, sum: a call that makes further calls. */
  PC_STEP_RECALL,  /* dice, sum, ways: one that the memo answers. */
  PC_STEP_BASE,    /* dice, sum, ways: one that is a base case. */
  PC_STEP_COUNT,   /* dice, sum, ways: a count is finished. */
  PC_STEP_TERM,    /* sum, ways so far; `values` are j and the two binomials. */
  PC_STEP_MIRROR,  /* dice. */
  PC_STEP_SWAP,    /* dice in the row that comes next. */
} PcStepKind;

typedef struct
{
  PcStepKind kind;
  gint64 dice;
  gint64 sum;
  gint64 ways;
  gint64 values[PC_TRACE_MOST_DICE];
} PcStep;

/* How a method's steps are shown. */
typedef enum
{
  PC_PICTURE_NONE,
  PC_PICTURE_ODOMETER,
  PC_PICTURE_TREE,
  PC_PICTURE_MEMO,
  PC_PICTURE_ROWS,
  PC_PICTURE_WINDOW,
  PC_PICTURE_TERMS,
  PC_PICTURE_ARCS,
} PcPictureKind;

static inline gboolean
pc_picture_is_tree (PcPictureKind picture)
{
  return picture == PC_PICTURE_TREE || picture == PC_PICTURE_MEMO;
}

struct _PcTrace
{
  PcDice roll;
  PcPictureKind picture;
  gsize length;
  gboolean overflowed;
  PcStep steps[PC_TRACE_MOST_STEPS];
};

/* Notes a step, given as the fields of a PcStep, if the job is being traced. */
#define PC_TRACE(job, ...)                                                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (G_UNLIKELY ((job)->trace != NULL))                                                         \
      pc_trace_add ((job)->trace, &(PcStep){ __VA_ARGS__ });                                       \
  }                                                                                                \
  G_STMT_END

/* Appends a step, or marks the trace as overflowed. */
void pc_trace_add (PcTrace *self, const PcStep *step);

/* Appends an outcome. */
void pc_trace_add_outcome (PcTrace *self, const gint64 *faces, gint64 sum);
