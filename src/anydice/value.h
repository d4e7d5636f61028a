/* SPDX-License-Identifier: MIT */

/* Numbers, sequences and dice. All are immutable, and a number takes no memory of its own. */

#pragma once

#include "evaluate/arithmetic/part.h"

typedef struct PcAdMachine PcAdMachine;

typedef enum
{
  PC_AD_NONE, /* Of a variable that is not set, and of whatever failed. */
  PC_AD_NUMBER,
  PC_AD_SEQUENCE,
  PC_AD_DIE,
} PcAdKind;

/* Sequences share it: each has so many of its first items, and the longest may append in place. */
typedef struct
{
  guint n_holders;
  guint length;
  guint room;
  gint64 items[];
} PcAdStore;

/* So many dice of one kind. */
typedef struct
{
  guint n_holders;
  gint64 id; /* No other ever has it. */
  gint64 count;
  PcPart *face;  /* NULL for the empty die. */
  PcPart *total; /* Once it has been asked for. */
} PcAdDie;

typedef struct
{
  guint16 kind;
  guint16 cuts; /* In a variable or a memory: the PcAdCut of each depth that it was cut off at. */
  guint32 length;
  union
  {
    gint64 number;
    PcAdStore *store;
    PcAdDie *die;
  };
} PcAdValue;

#define PC_AD_NOTHING ((PcAdValue){ PC_AD_NONE })

static inline PcAdValue
pc_ad_number (gint64 number)
{
  return (PcAdValue){ PC_AD_NUMBER, .number = number };
}

static inline gboolean
pc_ad_is_empty_die (PcAdValue value)
{
  return value.kind == PC_AD_DIE && value.die->face == NULL;
}

/* Returns (transfer full) the same. */
static inline PcAdValue
pc_ad_hold (PcAdValue value)
{
  if (value.kind == PC_AD_SEQUENCE)
    value.store->n_holders++;
  else if (value.kind == PC_AD_DIE)
    value.die->n_holders++;
  return value;
}

void pc_ad_value_release (PcAdMachine *machine, PcAdValue value);

static inline void
pc_ad_drop (PcAdMachine *machine, PcAdValue value)
{
  if (value.kind > PC_AD_NUMBER)
    pc_ad_value_release (machine, value);
}

/* Makes a sequence, or PC_AD_NOTHING, longer. Returns (transfer none) the new items to fill, or
 * NULL after an error. */
gint64 *pc_ad_sequence_grow (PcAdMachine *machine, PcAdValue *sequence, PcWide n_more);

/* A number itself, or the sum of a sequence. */
gint64 pc_ad_add_up (PcAdMachine *machine, PcAdValue value);

/* Each returns (transfer full) a die. The first takes a face, which is NULL after an error. */
PcAdValue pc_ad_die_new (PcAdMachine *machine, PcPart *face, gint64 count);
PcAdValue pc_ad_die_new_empty (PcAdMachine *machine, gint64 count);

/* Takes any value, and returns (transfer full) a die as it is, and else one that shows the sum. */
PcAdValue pc_ad_make_die (PcAdMachine *machine, PcAdValue value);

/* Returns (transfer full) the total of anything but the empty die, or NULL after an error. */
PcPart *pc_ad_get_total (PcAdMachine *machine, PcAdValue value);
