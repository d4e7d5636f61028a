/* SPDX-License-Identifier: MIT */

/* A part of a rule, with a blank for each formula in it that hangs on the state. Many states fill
 * the blanks alike, and then it is the same roll. */

#pragma once

#include "evaluate/formula.h"
#include "evaluate/pools/tuples.h"

typedef struct
{
  PcRoll *roll;
  GPtrArray *formulas;
  GPtrArray *blanks;  /* The word for each. */
  PcTuples *fillings; /* The values that they have had. */
  GPtrArray *parts;   /* What its user has made of each filling, as PcPart. */
  PcRoll *filled;     /* With the last one that was asked for… */
  gsize last;         /* …which is this. */
} PcTemplate;

/* Returns (transfer full) the template of a simple roll, which it takes. These words are held. */
PcTemplate *pc_template_new (PcRoll *roll, const PcHeld *held);
void pc_template_free (PcTemplate *self);

/* Sets the index of the filling that these values of the words make. */
gboolean pc_template_find (PcTemplate *self, const PcHeld *held, gsize *filling, GError **error);

/* Returns (transfer full) the simple roll. */
PcRoll *pc_template_fill (PcTemplate *self, gsize filling);

/* Forgets all fillings and their parts. */
void pc_template_forget (PcTemplate *self);
