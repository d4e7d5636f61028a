/* SPDX-License-Identifier: MIT */

/* The operators and functions of the notation. Each is one row of a table, which the parser, the
 * printers, the throw and the calculation all read. */

#pragma once

#include "base/numbers.h"
#include "roll/bounds.h"
#include "roll/term.h"

/* With the operands that each kind has. */
typedef enum
{
  PC_ROLL_NUMBER,
  PC_ROLL_LABEL,  /* A named result, whose number is its place. */
  PC_ROLL_BOUND,  /* A word that a PC_ROLL_LET of the same number holds still. */
  PC_ROLL_LET,    /* What is held still, and what is made of it. */
  PC_ROLL_BRANCH, /* What decides, a branch for each match, and one for no match. */
  PC_ROLL_CHOICE, /* The rolls on the faces of a die, whose term has their indices. */

  /* Definitions that call themselves; see game.h. */
  PC_ROLL_GAME,  /* The arguments for its first rule, and its PC_ROLL_RULES. */
  PC_ROLL_RULES, /* Each PC_ROLL_RULE. */
  PC_ROLL_RULE,  /* A PC_ROLL_BOUND for each parameter, and the body. */
  PC_ROLL_CALL,  /* The arguments for the rule of this number, in the nearest game. */
  PC_ROLL_CASE,  /* Only while a game is worked out: a roll that is noted, and not thrown. */

  /* Pools. */
  PC_ROLL_DICE,  /* The number of dice, and perhaps a PC_ROLL_CHOICE that gives their faces. */
  PC_ROLL_GROUP, /* Rolls that are a die each. */
  PC_ROLL_POOL,  /* Pools that are put together. */
  PC_ROLL_DRAW,  /* The number of cards. */

  /* Readings of a pool, which is their operand. */
  PC_ROLL_COUNT,
  PC_ROLL_HIGHEST,
  PC_ROLL_LOWEST,
  PC_ROLL_NTH,
  PC_ROLL_ALIKE,
  PC_ROLL_STRAIGHT,
  PC_ROLL_DISTINCT,
  PC_ROLL_WHICH, /* Only in a simplified roll: the first of its matches that one die passes. */
  PC_ROLL_BEATS, /* It reads two pools. */

  /* These throw their operand several times. */
  PC_ROLL_REPEAT,
  PC_ROLL_EXPLODE,
  PC_ROLL_UNTIL,
  PC_ROLL_GIVEN,
  PC_ROLL_SUM_OVER, /* These three hold the word of their number at each value of their match. */
  PC_ROLL_MAX_OVER,
  PC_ROLL_MIN_OVER,

  PC_ROLL_NEGATE,
  PC_ROLL_ABS,
  PC_ROLL_ADD,
  PC_ROLL_SUBTRACT,
  PC_ROLL_MULTIPLY,
  PC_ROLL_DIVIDE,
  PC_ROLL_DIVIDE_UP,
  PC_ROLL_DIVIDE_NEAREST,
  PC_ROLL_MODULO,
  PC_ROLL_POWER,
  PC_ROLL_NOT,
  PC_ROLL_AND,
  PC_ROLL_OR,
  PC_ROLL_COMPARE,
  PC_ROLL_MAX,
  PC_ROLL_MIN,
  PC_N_ROLL_KINDS
} PcRollKind;

/* How tightly a roll binds, from the loosest up. A function is an atom. */
typedef enum
{
  PC_LEVEL_LET,
  PC_LEVEL_OR,
  PC_LEVEL_AND,
  PC_LEVEL_NOT,
  PC_LEVEL_TEST,
  PC_LEVEL_SUM,
  PC_LEVEL_PRODUCT,
  PC_LEVEL_UNARY,
  PC_LEVEL_POWER,
  PC_LEVEL_ATOM,
} PcLevel;

/* One with two operands takes any further ones from left to right. One with a single operand
 * ignores the second. */
typedef struct
{
  const char *spelling;
  const char *phrase; /* Not yet translated; a "%s" for each operand, or one for their list. */
  PcWide (*apply) (PcWide left, PcWide right, PcComparison comparison);
  PcBounds (*bound) (PcBounds left, PcBounds right, PcComparison comparison);
  /* Those of a function, a letter each: a roll, a number, a number that is 1 if left out (k), a
   * match, a deck, one quotient, the other pool, or a word with its run and a roll (f). */
  const char *arguments;
  /* What a reading makes of so many dice in ascending order. */
  PcWide (*read) (const gint64 *dice, gint64 length, gint64 number, PcMatch match);
  PcLevel level;
  PcRollKind folds; /* What joins the values of a roll over a run, or 0. */
  gboolean takes_list;
  gboolean goes_by_order; /* It only asks which operand is larger. */
  gboolean divides;
} PcOperator;

/* A kind that neither applies nor reads is thrown in a way of its own. */
extern const PcOperator pc_operators[PC_N_ROLL_KINDS];

static inline gboolean
pc_kind_is_reading (PcRollKind kind)
{
  return kind >= PC_ROLL_COUNT && kind <= PC_ROLL_BEATS;
}

/* Whether a function is spelled as this key. */
gboolean pc_operators_have_function (const char *key);

/* An operator, as it is applied. */
typedef struct
{
  PcRollKind kind;
  PcComparison comparison;
} PcOperation;

/* Applies it to one value, or to two; a kind that has no arithmetic adds them. Fails on a result
 * beyond 64 bits, and with PC_ERROR_INVALID on a right operand that makes no sense. */
gboolean pc_operation_apply (PcOperation self, gint64 left, gint64 right, gint64 *result,
                             GError **error);

static inline PcBounds
pc_operation_bound (PcOperation self, PcBounds left, PcBounds right)
{
  return pc_operators[self.kind].bound (left, right, self.comparison);
}

/* Fails on a result beyond 64 bits. */
gboolean pc_check_overflow (PcWide result, GError **error);
