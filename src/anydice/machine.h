/* SPDX-License-Identifier: MIT */

/* One run of a program. This is what the interpreter's files share.
 *
 * A function that gives a value returns (transfer full) it, and only borrows its arguments. After
 * the first error it may return PC_AD_NOTHING, and all work ends. */

#pragma once

#include "anydice/tree.h"
#include "anydice/value.h"
#include "base/limits.h"

/* A machine needs a thread with so much stack. */
#define PC_AD_STACK_BYTES (256L << 20)

typedef enum
{
  PC_AD_CUT_CALLS = 1,
  PC_AD_CUT_EXPLOSIONS = 2,
} PcAdCut;

typedef struct PcAdBuiltin PcAdBuiltin;

/* What a pattern stands for. */
typedef struct
{
  const PcAdFunction *function; /* If NULL… */
  const PcAdBuiltin *builtin;   /* …then this, or nothing. */
  GArray *inherited;            /* The variables that it or any of its callees may inherit… */
  gint64 era;                   /* …as of this one, in which a call of it has been remembered. */
} PcAdMeaning;

/* A loop that is under way, outside all functions. */
typedef struct
{
  guint variable;
  guint index;
  PcAdValue values;
} PcAdRound;

typedef struct
{
  const PcAdNode *node;
  char *label;
  PcPart *total; /* NULL for the empty die. */
  guint cuts;
  guint n_rounds; /* The loops around it, of which the outer ones are here. */
  PcAdRound rounds[PC_MAX_SWEEPS];
} PcAdOutput;

struct PcAdMachine
{
  const PcAdProgram *program;
  PcMeter *meter;
  PcPass pass;
  GError *error;
  PcAdMistake *mistake; /* Which gets the fix for that. */

  /* Scope is dynamic, so each variable has one place, and a call puts back what it found there. */
  PcAdValue *variables;
  PcAdMeaning *meanings;
  PcAdValue result;
  gint64 depth;
  const char *stack_base;
  guint cuts; /* That the statement under way has met. */

  gint64 most_depth;
  gint64 explode_depth;
  gboolean lowest_first;
  gint64 era; /* Counts the changes to those and to the meanings. */

  guint64 steps;
  guint64 next_look; /* At the meter. */
  gint64 n_dice;
  GHashTable *memories;
  double memory_bytes;

  GArray *outputs;
  guint n_rounds;
  PcAdRound rounds[PC_MAX_SWEEPS];
};

/* machine.c. Returns (transfer full) a machine that has not run, with the bits of its fixed point.
 */
PcAdMachine *pc_ad_machine_new (const PcAdProgram *program, PcMeter *meter, gsize precision,
                                PcAdMistake *mistake);
void pc_ad_machine_free (PcAdMachine *self);

/* Notes a mistake, unless there is an error already. */
void pc_ad_fail (PcAdMachine *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void pc_ad_fail_overflow (PcAdMachine *self);

/* Gives any error that has no place yet this one. */
void pc_ad_blame (PcAdMachine *self, PcPlace place);

/* Whether the work may go on, and take so much more memory. */
gboolean pc_ad_afford (PcAdMachine *self, double bytes);

/* Fails if fixed point may have lost a value of what has this noise. */
gboolean pc_ad_check_whole (PcAdMachine *self, long double noise);

/* The margin of what is worked out from each value of parts that have this noise together. */
PcMargin pc_ad_get_margin (const PcAdMachine *self, long double noise);

/* Counts a step, and returns whether the work may go on. */
static inline gboolean
pc_ad_step (PcAdMachine *self)
{
  return ++self->steps < self->next_look ? self->error == NULL : pc_ad_afford (self, 0);
}

/* Fails beyond 64 bits. */
static inline gint64
pc_ad_narrow (PcAdMachine *self, PcWide number)
{
  if (G_LIKELY (number >= -G_MAXINT64 && number <= G_MAXINT64))
    return (gint64) number;
  pc_ad_fail_overflow (self);
  return 0;
}

/* memories.c. What was worked out from some values, for a purpose. Dice are told apart by their
 * ids, which suffices because the same steps give the very same die again. */
gboolean pc_ad_recall (PcAdMachine *self, gint64 purpose, const PcAdValue *values, guint n_values,
                       PcAdValue *result);
void pc_ad_remember (PcAdMachine *self, gint64 purpose, const PcAdValue *values, guint n_values,
                     PcAdValue result);
void pc_ad_forget (PcAdMachine *self);

/* expressions.c. Use pc_ad_evaluate(). */
PcAdValue pc_ad_evaluate_fully (PcAdMachine *self, const PcAdNode *node);

/* Most operands are a number or a variable. */
G_ALWAYS_INLINE static inline PcAdValue
pc_ad_evaluate (PcAdMachine *self, const PcAdNode *node)
{
  if (node->kind == PC_AD_NODE_NUMBER)
    return pc_ad_number (node->number);
  if (node->kind != PC_AD_NODE_VARIABLE || self->variables[node->number].kind == PC_AD_NONE)
    return pc_ad_evaluate_fully (self, node);
  self->cuts |= self->variables[node->number].cuts;
  return pc_ad_hold (self->variables[node->number]);
}

/* calls.c. */
PcAdValue pc_ad_call (PcAdMachine *self, const PcAdNode *call);

/* statements.c. Returns whether a `result` or an error has ended the block. */
gboolean pc_ad_execute (PcAdMachine *self, const PcAdNode *block);

/* outputs.c. Notes what an `output` gives. */
void pc_ad_output (PcAdMachine *self, const PcAdNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcAdMachine, pc_ad_machine_free)
