/* SPDX-License-Identifier: MIT */

/* A finished calculation. Immutable and atomically reference-counted. */

#pragma once

#include "odds/quantiles.h"
#include "roll/roll.h"

typedef struct
{
  char *text;   /* What it is the result of, short enough for a message. */
  PcRoll *roll; /* Or NULL, if it was not made of one. */
  PcDistribution *distribution;
  GStrv labels; /* The names of the values from 1 up, or NULL if they are numbers. */
  PcQuantiles quantiles;
  const char *method_name; /* Of the method that ran, not yet translated. */
  double seconds;
  char *note; /* What else must be said of it, or NULL. */
} PcResult;

/* Returns (transfer full) a result with these fields, whose contents it takes. */
PcResult *pc_result_new (PcResult fields);
PcResult *pc_result_ref (PcResult *self);
void pc_result_unref (PcResult *self);

/* Returns (transfer full) an array with so many places for results, which hold NULL. */
GPtrArray *pc_result_new_array (guint length);

/* Returns (transfer none) the name of a value, or NULL. */
const char *pc_result_get_label (const PcResult *self, gint64 value);

/* The square root of the variance. */
void pc_result_get_deviation (const PcResult *self, mpfr_ptr deviation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcResult, pc_result_unref)
