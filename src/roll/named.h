/* SPDX-License-Identifier: MIT */

/* A roll as a line of a document gives it: with its name, and its place in the line's sweeps. */

#pragma once

#include "base/limits.h"
#include "roll/roll.h"

/* The values that [1..10] stands for in turn. Immutable once it is filled. */
typedef struct
{
  char *word;     /* That is defined as just this, or NULL. */
  guint line;     /* Where it is written… */
  guint start;    /* …which tells it from every other. */
  GArray *values; /* gint64. */
} PcSweep;

typedef struct
{
  PcSweep *sweep; /* NULL if the roll depends on fewer. */
  guint index;
} PcSwept;

/* Immutable once it is filled. */
typedef struct
{
  PcRoll *roll;   /* Or NULL, for a text that is not in our notation. */
  char *notation; /* Canonical. */
  char *name;     /* The user's, or empty. */
  char *typed;    /* The roll as its line has it, if that has words or sweeps. Else the notation. */
  GRefString *section; /* Its title, which may be empty; or NULL if the document has no headings. */
  gboolean has_words;
  gboolean shares_name;         /* With another line, or the name says nothing. */
  PcSwept swept[PC_MAX_SWEEPS]; /* The outer loop first. */
  guint order;                  /* Rolls go by this, and only then by their lines. */
} PcNamedRoll;

/* Returns (transfer full) a sweep without values. */
PcSweep *pc_sweep_new (guint line, guint start);
PcSweep *pc_sweep_ref (PcSweep *self);
void pc_sweep_unref (PcSweep *self);

/* How many rolls an optional sweep makes of one. */
static inline guint
pc_sweep_count_values (const PcSweep *self)
{
  return self != NULL ? self->values->len : 1;
}

static inline gint64
pc_swept_get_value (PcSwept swept)
{
  return g_array_index (swept.sweep->values, gint64, swept.index);
}

/* Returns (transfer full) "AC 12", or "12" for a sweep without a word. */
char *pc_swept_describe (PcSwept swept);

/* Each returns (transfer full) a roll without words or sweeps. */
PcNamedRoll *pc_named_roll_new (const PcRoll *roll, const char *name);
PcNamedRoll *pc_named_roll_new_for_text (const char *text, const char *name);
PcNamedRoll *pc_named_roll_ref (const PcNamedRoll *self);
void pc_named_roll_unref (PcNamedRoll *self);

/* Each returns (transfer full) what people see: for all rolls of its line, "Axe"; and for this one,
 * "Axe, AC 12". */
char *pc_named_roll_get_title (const PcNamedRoll *self);
char *pc_named_roll_get_label (const PcNamedRoll *self);

/* Returns (transfer full) its name or else its notation, short enough for a message. */
char *pc_named_roll_to_excerpt (const PcNamedRoll *self);

/* Returns (transfer none) one of an array of them. */
static inline const PcNamedRoll *
pc_rolls_get (const GPtrArray *rolls, guint index)
{
  return rolls->pdata[index];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcNamedRoll, pc_named_roll_unref)
