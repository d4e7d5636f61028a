/* SPDX-License-Identifier: MIT */

/* The vertical axis, along which chances become heights. */

#pragma once

#include "paint/axes.h"

typedef struct
{
  gboolean logarithmic;
  /* A linear axis counts in units of this power of ten, so it reaches far below a double. */
  long unit;
  PcInterval interval;
  long step;
} PcScale;

/* A scale that holds chances from 10^`lowest` to 10^`highest`, in at most `n_steps` round steps. */
PcScale pc_scale_new (gboolean logarithmic, double lowest, double highest, int n_steps);

/* The place on the axis for a chance of 10^`magnitude`. */
double pc_scale_place (const PcScale *self, double magnitude);

/* Returns (transfer full) the scale's ticks. */
GArray *pc_scale_new_ticks (const PcScale *self);
