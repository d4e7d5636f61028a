/* SPDX-License-Identifier: MIT */

/* The distribution of a part of a roll, while the roll is worked out term by term.
 *
 * Every operation first says what it will cost. If that is more than the evaluation allows, or an
 * operand is missing, it returns a sketch: bounds on the size of the result, with no rows. So the
 * same code estimates and calculates, and an error or a cancellation needs no path of its own. */

#pragma once

#include "odds/tally.h"
#include "terms/evaluation.h"
#include "terms/rounding.h"
#include "terms/shape.h"

struct _PcPart
{
  PcEvaluation *evaluation;
  PcShape shape;
  GArray *rows; /* Ascending PcWeight, or NULL in a sketch. */
  mpz_t total;
  gboolean sketches_standard_die;
  /* In fixed point, the values go on without end beyond the rows. */
  gboolean open_below;
  gboolean open_above;
};

/* Returns (transfer full) a sketch. */
PcPart *pc_part_sketch (PcEvaluation *evaluation, PcShape shape);

/* Returns (transfer full) a part with these rows, which it takes. */
PcPart *pc_part_new (PcEvaluation *evaluation, GArray *rows, long double noise);

/* Returns (transfer full) a part that shares the rows. */
PcPart *pc_part_copy (const PcPart *self);
/* Returns (transfer full) the part in the fixed point that its evaluation now has. */
PcPart *pc_part_round (const PcPart *self);

/* Returns (transfer full) a single value. */
PcPart *pc_part_new_number (PcEvaluation *evaluation, gint64 number);
void pc_part_free (PcPart *self);

/* Completes a sketch with its rows, which it takes, unless the evaluation has stopped. They are out
 * of `total`, or if that is NULL of their sum. Only in fixed point may they fall short of it. */
void pc_part_fill (PcPart *self, GArray *rows, mpz_srcptr total);

/* The same for a step that has let the rarest values go in fixed point, though they run to `ends`.
 */
void pc_part_fill_bulk (PcPart *self, GArray *rows, mpz_srcptr total, PcBounds ends);

/* log₂ of how unlikely it is that a throw shows its lowest or its highest value, or 0 if it has
 * none. */
double pc_part_measure_end (const PcPart *self, gboolean highest);

/* The range that the operator of `roll` keeps to on these parts, or an error if that is beyond 64
 * bits. */
PcRange pc_part_bound (const PcRoll *roll, const PcPart *a, const PcPart *b);

/* The shape of what it makes of them, with at most so many rows. */
PcShape pc_part_join_shapes (const PcRoll *roll, const PcPart *a, const PcPart *b, double length);

/* The smallest and the largest value that really occur, or an infinity. */
PcBounds pc_part_get_ends (const PcPart *self);

/* Opens the ends at which `bounds`, made from the ends of its operands, are infinite. Returns it.
 */
PcPart *pc_part_open (PcPart *self, PcBounds bounds);

/* The same where the bounds may be far too wide, for a part that hangs on an open end. An infinite
 * one is believed if the rows fade out towards it. */
PcPart *pc_part_guess_ends (PcPart *self, PcBounds bounds);

/* Returns whether the rows of an open end stop short of these values, and notes the precision at
 * which they would not. */
gboolean pc_part_falls_short (const PcPart *self, PcBounds thresholds);

/* They must not, for the values that the next step tells apart. */
void pc_part_check_depth (const PcPart *self, PcBounds thresholds);
/* Puts `next` in the place of `*self`, which it frees. */
void pc_part_replace (PcPart **self, PcPart *next);

static inline const PcWeight *
pc_part_get (const PcPart *self, gsize row)
{
  return &g_array_index (self->rows, PcWeight, row);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcPart, pc_part_free)
