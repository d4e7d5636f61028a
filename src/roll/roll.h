/* SPDX-License-Identifier: MIT */

/* What is thrown, as a tree. Once built it does not change, so any thread may read it. */

#pragma once

#include "base/error.h"
#include "roll/operator.h"
#include "roll/standard-sum.h"

typedef struct _PcRoll PcRoll;

/* What can be told about a roll without working out its distribution. */
typedef struct
{
  PcBounds bounds;
  PcBounds size;        /* As a pool: how many dice it has… */
  PcBounds die;         /* …and what one of them shows. */
  gboolean is_pool;     /* It is more than one die that shows its total. */
  gboolean is_constant; /* It is arithmetic on numbers. */
  gboolean is_formula;  /* It is arithmetic on numbers and bound words. */
  gboolean is_labelled;
  gboolean has_text; /* A label or a symbol stands in it. */
  gboolean has_game;
  gboolean has_call;  /* Of a game around it. */
  gboolean has_bound; /* A PC_ROLL_BOUND stands in it. */
  gsize length;       /* Its notation has at least so many characters. */
  double written_out; /* Its length, with each roll over a run once for each value. */
  double symbols;     /* As a pool: how many one die shows at most. */
  gboolean explodes;  /* It may go on throwing without end. */
  double path_bits;   /* log₂ of at most how many ways it can go, or infinity. */
  double fair_bits;   /* The same, but infinite unless they are equally likely. */
  double dice;        /* About how many the longest branch throws, rerolls and explosions too. */
  double steps;       /* About how many other steps one throw takes. */
} PcFacts;

struct _PcRoll
{
  PcRollKind kind;
  GPtrArray *operands;
  gint64 number;
  /* The last operands are thrown once, for the numbers of a modifier, a match or a function. The
   * hole that such a number leaves counts them from 1. */
  guint n_holes;
  guint number_hole;
  PcComparison comparison;
  PcTerm *term;
  GArray *matches; /* PcMatch. */
  GRefString *
    text; /* A label, a bound word or a rule. For a branch, "if" or "" if it is not spelled "on". */
  GRefString *word; /* What the user wrote for it, if that was a defined word. */
  /* Where it stands in its line. If it comes from a definition, that is where the word stands. */
  PcPlace place;
  GRefString *definition;
  guint line_of_definition;
  guint place_in_definition;
  PcFacts facts;
};

/* Returns (transfer full) the fields of a roll, to make another of. The operands can be changed. */
PcRoll pc_roll_copy_fields (const PcRoll *self);

/* Frees the contents of fields that no roll was made of. */
void pc_roll_clear (PcRoll *fields);

/* Returns (transfer full) `operands` for such a roll. It takes both, and either may be NULL. */
GPtrArray *pc_operands_new (PcRoll *first, PcRoll *second);

PcRoll *pc_roll_ref (const PcRoll *self);
void pc_roll_unref (PcRoll *self);

/* Returns (transfer none) an operand. */
static inline const PcRoll *
pc_roll_get_operand (const PcRoll *self, guint index)
{
  return self->operands->pdata[index];
}

/* The number of operands that are not for holes. */
static inline guint
pc_roll_count_operands (const PcRoll *self)
{
  return self->operands->len - self->n_holes;
}

/* Returns (transfer none) the roll that is thrown for a hole. */
static inline const PcRoll *
pc_roll_get_hole (const PcRoll *self, guint hole)
{
  return pc_roll_get_operand (self, pc_roll_count_operands (self) + hole - 1);
}

/* The bounds of a function's number, which may be thrown. */
static inline PcBounds
pc_roll_bound_number (const PcRoll *self)
{
  return self->number_hole > 0 ? pc_roll_get_hole (self, self->number_hole)->facts.bounds
                               : (PcBounds){ self->number, self->number };
}

/* Returns (transfer none) the PC_ROLL_CHOICE of dice whose faces are rolls, or NULL. */
static inline const PcRoll *
pc_roll_get_choice (const PcRoll *self)
{
  return self->kind == PC_ROLL_DICE && pc_roll_count_operands (self) > 1
           ? pc_roll_get_operand (self, 1)
           : NULL;
}

/* The match of a function that has one. */
static inline PcMatch
pc_roll_get_match (const PcRoll *self)
{
  return self->matches != NULL ? g_array_index (self->matches, PcMatch, 0) : (PcMatch){ 0 };
}

/* Returns (transfer none) the roll's row of the table of operators. */
static inline const PcOperator *
pc_roll_get_operator (const PcRoll *self)
{
  return &pc_operators[self->kind];
}

static inline PcOperation
pc_roll_get_operation (const PcRoll *self)
{
  return (PcOperation){ self->kind, self->comparison };
}

/* Whether a match of a function or a branch is a symbol. */
gboolean pc_roll_matches_symbols (const PcRoll *self);

/* Whether an operand is thrown just once whenever the roll is. */
gboolean pc_roll_throws_once (const PcRoll *self, guint index);

/* Whether a label in this operand is what the roll gives. */
gboolean pc_roll_passes_on (const PcRoll *self, guint index);

/* Whether an operand is looked at die by die. */
static inline gboolean
pc_roll_takes_pool (const PcRoll *self, guint index)
{
  if (self->kind == PC_ROLL_POOL || pc_kind_is_reading (self->kind))
    return index < pc_roll_count_operands (self);
  return index == 0 && (self->kind == PC_ROLL_LET || pc_roll_matches_symbols (self));
}

/* Returns (transfer none) the last operand: the body of a `let` or a rule, or the rules of a game.
 */
static inline const PcRoll *
pc_roll_get_last (const PcRoll *self)
{
  return pc_roll_get_operand (self, self->operands->len - 1);
}

/* Whether it is true or false. */
gboolean pc_roll_is_test (const PcRoll *self);

/* Whether it is an operator that has only one operand. */
static inline gboolean
pc_roll_is_unary (const PcRoll *self)
{
  return self->operands->len == 1 && pc_roll_get_operator (self)->apply != NULL
         && !pc_roll_get_operator (self)->takes_list;
}

/* Whether it always throws the same number of fair dice, so that its outcomes are equally likely.
 */
static inline gboolean
pc_roll_is_fair (const PcRoll *self)
{
  return isfinite (self->facts.fair_bits);
}

/* Whether the roll is so many dice with the faces 1 to f, and nothing more. */
gboolean pc_roll_is_plain (const PcRoll *self);

/* The dice of a plain roll. */
PcDice pc_roll_get_dice (const PcRoll *self);

/* Whether the roll only adds and subtracts standard dice and constants. */
gboolean pc_roll_is_standard_sum (const PcRoll *self);

/* Returns (transfer full) the roll as a standard sum, or NULL if it is none. */
PcStandardSum *pc_roll_to_standard_sum (const PcRoll *self);

/* Which operand of a PC_ROLL_BRANCH is taken when the first gives `value`. */
guint pc_roll_choose_branch (const PcRoll *self, gint64 value);

/* Gives a mistake that has no place yet that of the roll, and returns FALSE. */
gboolean pc_roll_blame (const PcRoll *self, GError **error);

/* The same for what its operator has failed on. A value that makes no sense is the last operand's.
 */
gboolean pc_roll_blame_operation (const PcRoll *self, GError **error);

/* Fails at the place of the roll if there is such a cause; see sense.h. */
gboolean pc_roll_check (const PcRoll *self, const char *nonsense, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcRoll, pc_roll_unref)
