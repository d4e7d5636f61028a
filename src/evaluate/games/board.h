/* SPDX-License-Identifier: MIT */

/* All that is known of one game while it is worked out. This is what the files of its folder share.
 */

#pragma once

#include "evaluate/evaluator.h"
#include "evaluate/games/blend.h"
#include "evaluate/games/template.h"

/* The number of the PC_ROLL_CALL that stands for a result in what is done to it. */
#define PC_HOLE (-1)

/* One way for a state to go on. Its weight follows it in memory. */
typedef struct
{
  gint64 target; /* A state, or the value with which the game ends. */
  guint32 wrap;  /* What is done to the result, or 0 for nothing. */
  guint32 ends;
  mp_limb_t weight[];
} PcMove;

typedef struct
{
  gsize start; /* Of the total weight of its moves, which follow that. */
  guint32 n_moves;
  guint32 width; /* The limbs of each weight. */
  guint32 order; /* In which it was come to, from 1; or 0. */
  guint32 low;   /* Tarjan's: the lowest order that it leads back to. Afterwards, its index in its
                    component. */
  guint32 component; /* Where that ends among the finished states, or 0 while it is open. */
  guint32 n_users;   /* The moves to it from other components that have yet to be worked out. */
} PcState;

typedef struct
{
  PcEvaluator evaluator; /* First, so that calls find the board. */
  PcPass *pass;
  PcStage stage;
  const PcRoll *rules;

  PcTuples *keys;   /* A rule and its numbers. State 0 only throws the first arguments. */
  GArray *states;   /* PcState. */
  GArray *limbs;    /* Their moves. */
  GArray *finished; /* The guint32 states, each component after all that it leads to. */
  GArray *moves;    /* Room for the moves of one state… */
  GArray *weights;  /* …and for their weights. */
  gsize n_paths;
  long double noise; /* The most that the moves of one state have. */
  double bytes;      /* That the meter knows of. */

  GHashTable *throws;  /* From a roll to its PcTemplate… */
  GHashTable *derived; /* …and to that of what decides it, or of what it does to a call. */
  GHashTable *numbers; /* Each `let` that is known to hold only a number. */
  GPtrArray *cases;    /* The roll for each value of a PC_ROLL_CASE. */
  double case_bytes;
  PcTuples *wraps;    /* A template, its filling, and the wrap that follows. */
  gboolean only_adds; /* No wrap can lower a result. */

  /* A call that is no move, such as either in f(n-1)+f(n-2), needs the result of its state at once.
   */
  GArray *wanted;      /* The states that it has failed for, as no move had come to them yet. */
  gboolean has_looped; /* Or it failed for one that is open. */
  gboolean keeps_all;

  GPtrArray *results; /* The PcPart of each state that is worked out and still needed, or NULL. */
  gsize n_solved;     /* Of the finished states. */
  gboolean is_solving;
  const PcPart *hole;
  PcTuples *applied;   /* A wrap and a value… */
  GPtrArray *kernels;  /* …and the PcPart that it makes of that. */
  long double highest; /* All results above it lead to the same. */
} PcBoard;

static inline PcState *
pc_board_get_state (const PcBoard *self, gsize index)
{
  return &g_array_index (self->states, PcState, index);
}

static inline const PcMove *
pc_board_get_move (const PcBoard *self, const PcState *state, gsize index)
{
  return (const PcMove *) &g_array_index (
    self->limbs, mp_limb_t,
    state->start + state->width + index * (sizeof (PcMove) / sizeof (mp_limb_t) + state->width));
}

/* Each makes `view` show a weight: of a move, or of all moves of the state. */
static inline mpz_srcptr
pc_move_view (const PcMove *self, const PcState *state, mpz_ptr view)
{
  return mpz_roinit_n (view, self->weight, state->width);
}

static inline mpz_srcptr
pc_board_view_total (const PcBoard *self, const PcState *state, mpz_ptr view)
{
  return mpz_roinit_n (view, &g_array_index (self->limbs, mp_limb_t, state->start), state->width);
}

/* Whether a move stays within the component of its state, once that is finished. */
static inline gboolean
pc_board_loops (const PcBoard *self, const PcState *state, const PcMove *move)
{
  return !move->ends && pc_board_get_state (self, move->target)->component == state->component;
}

/* The states of one component. */
typedef struct
{
  const guint32 *states;
  gsize length;
} PcComponent;

/* board.c. The component that has a place among the finished states. */
PcComponent pc_board_get_component (const PcBoard *self, gsize place);

/* Returns the index of a state, which is added if it is new. */
gsize pc_board_find_state (PcBoard *self, const gint64 *key);

/* Returns (transfer full) "risk(3, 2)". */
char *pc_board_name_state (const PcBoard *self, gsize state);

/* Gives a mistake the place of a state's rule, and returns FALSE. */
gboolean pc_board_blame (const PcBoard *self, gsize state, GError **error);

/* Gives a state these moves, which has a PcMove without its weight for each row of `weights`. */
void pc_board_store (PcBoard *self, gsize state, const GArray *moves, GArray *weights);

/* Counts work, and reports that so much of the game is done. Fails at a limit. */
gboolean pc_board_charge (PcBoard *self, double work, double fraction, GError **error);

/* moves.c. Finds the moves of a state. It may fail only because states are `wanted`. */
gboolean pc_board_find_moves (PcBoard *self, gsize state, GError **error);

/* wraps.c. Changes a wrap to one that first puts the result in the place of an operand of `roll`.
 * Sets `inner` (transfer none) to the roll whose result that is, or to NULL if there is none to
 * follow. */
gboolean pc_board_wrap (PcBoard *self, const PcRoll *roll, guint index, const PcHeld *held,
                        guint32 *wrap, const PcRoll **inner, GError **error);

/* The only operand with a call, if that is thrown once, or else −1. */
int pc_wraps_find_operand (const PcRoll *roll);

/* Whether a wrap only adds something to the result. */
gboolean pc_board_wrap_adds (const PcBoard *self, guint32 wrap);

/* Each returns (transfer full) what a wrap makes of a part, or of one value. */
PcPart *pc_board_apply (PcBoard *self, guint32 wrap, const PcPart *part, GError **error);
PcPart *pc_board_apply_to_value (PcBoard *self, guint32 wrap, gint64 value, GError **error);

/* explore.c. Finds all states that state 0 leads to, and their components. */
gboolean pc_board_explore (PcBoard *self, GError **error);

/* forward.c. Returns (transfer full) the result of a game without wraps. */
PcPart *pc_board_push_forward (PcBoard *self, GError **error);

/* backward.c. Gives the finished states their results. */
gboolean pc_board_work_backward (PcBoard *self, GError **error);
