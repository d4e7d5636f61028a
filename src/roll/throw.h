/* SPDX-License-Identifier: MIT */

/* Plays a roll once, die by die, as at the table. Who says how each die lands decides what that is
 * for: going through every outcome, or a random throw. */

#pragma once

#include "base/job.h"
#include "roll/roll.h"

typedef enum
{
  PC_FATE_KEPT,
  PC_FATE_DROPPED,
  PC_FATE_REROLLED,
} PcFate;

/* A die as it lies on the table afterwards. */
typedef struct
{
  gint64 face;
  gboolean has_pips; /* Its faces are within 1 to 6. */
  PcFate fate;
  gboolean exploded;
  const PcMark *mark; /* If the die has symbols. It lasts as long as the roll. */
} PcThrownDie;

typedef struct
{
  /* Gives the face of one die. The term lasts only if it takes a reference. */
  gint64 (*land) (gpointer data, const PcTerm *term);
  gpointer data;
  PcJob *job;        /* Asked now and then whether to go on. */
  GArray *record;    /* If not NULL, gets a PcThrownDie for each die. */
  gint64 n_drawn;    /* While a card lands: how many were drawn before it, from the same deck. */
  gboolean must_end; /* A game in which a state comes back is refused. */
  guint steps;
  guint last_step; /* If not 0, the throw is stopped there. */
  /* If these are set, `given` throws only once, between the two. The first returns a number for the
   * second, or −1 if no throw matches. If the second is FALSE, the play fails without an error. */
  gint64 (*begin_sieve) (gpointer data);
  gboolean (*end_sieve) (gpointer data, gint64 sieve, gboolean matches);
} PcHand;

/* Throws the roll. Fails, naming the cause and the place, where what is thrown makes no sense, and
 * when the job is cancelled. Only a constant roll can do without a hand. */
gboolean pc_throw (const PcRoll *roll, PcHand *hand, gint64 *value, GError **error);
