/* SPDX-License-Identifier: MIT */

/* One pass through a calculation, at one precision, and what its steps find out about that. */

#pragma once

#include "evaluate/arithmetic/meter.h"

typedef struct
{
  PcMeter *meter;
  /* 0 for exact weights throughout. Otherwise the bits of fixed point; see rounding.h. */
  gsize precision;
  /* The work that steps which could be rounded may still spend on staying exact. */
  double allowance;

  gboolean has_spared_counts; /* A step was rounded only to save work. */
  gboolean has_no_counts;     /* A step had no last throw, so it had to be rounded. */
  gboolean has_lost_rows;     /* Values next to an end were too rare to keep. */
  gboolean may_lack_rows;     /* A throw that is too rare to keep could give a value of its own. */
  gboolean is_too_shallow;    /* The result hangs on values that this precision does not reach. */
  double depth_bits;          /* The precision that would reach them. */
  double end_bits;            /* An end of the result may be as rare as one in 2 to this power. */
  double most_end_bits;       /* If above 0, the pass is cut short once `end_bits` passes it. */
} PcPass;

/* Whether a step stays exact, given the work of that and of going into fixed point. */
gboolean pc_pass_stays_exact (PcPass *self, double exact_work, double rounded_work);

/* Notes that a step has no last throw. Fails if the pass must be exact. */
gboolean pc_pass_give_up_counts (PcPass *self, GError **error);

/* Notes that an end of a part is as rare as one in 2^bits. */
void pc_pass_note_end (PcPass *self, double bits);
