/* SPDX-License-Identifier: MIT */

/* The named results that one chart, table or export shows side by side. Fill it before another
 * thread sees it. */

#pragma once

#include "odds/result.h"
#include "roll/named.h"

typedef struct
{
  PcResult *result;
  PcNamedRoll *named;
  char *label;    /* What people see it called. */
  guint style;    /* Chooses the colour and marker. */
  gboolean stale; /* Its line now says something else. */
} PcEntry;

typedef struct
{
  guint length;
  PcEntry *entries;
  PcSums *sums;     /* Those that occur in any entry, once they are united. */
  guint focus;      /* The entry that the user is working on. */
  guint n_left_out; /* Further rolls, for which there was no room. */
} PcLineup;

/* Returns (transfer full) an empty line-up, which needs an entry before it is shown. */
PcLineup *pc_lineup_new (void);

/* Adds references to a result and to the roll that it is of. */
void pc_lineup_add (PcLineup *self, PcResult *result, const PcNamedRoll *named, guint style);

/* Finds the `sums`, and returns the line-up. */
PcLineup *pc_lineup_unite (PcLineup *self);

/* Whether that takes longer than a frame. */
gboolean pc_lineup_is_slow_to_unite (const PcLineup *self);

/* Returns (transfer full) a line-up of one unnamed result. */
PcLineup *pc_lineup_new_single (PcResult *result);
PcLineup *pc_lineup_ref (PcLineup *self);
void pc_lineup_unref (PcLineup *self);

/* Returns (transfer none) the distribution of an entry. */
static inline const PcDistribution *
pc_lineup_get_distribution (const PcLineup *self, guint index)
{
  return self->entries[index].result->distribution;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcLineup, pc_lineup_unref)
