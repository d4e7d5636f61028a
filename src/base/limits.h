/* SPDX-License-Identifier: MIT */

/* The limits that docs/limits.md states. */

#pragma once

#define PC_MAX_DICE 50000000
/* As many sums as ten million six-sided dice have. */
#define PC_MAX_SUMS 50000001
/* Work that is estimated to take longer is refused. */
#define PC_MAX_SECONDS 60.0
/* For one calculation. */
#define PC_MAX_BYTES 1e9
/* Counts that would take more as a whole table are left out, unless they are insisted on. */
#define PC_COUNTS_BYTES 5e8
/* For all calculations and the results that are kept, together. */
#define PC_MAX_TOTAL_BYTES 2.5e9

/* Characters in a line, and in a roll with its words replaced. */
#define PC_MAX_LENGTH 20000
#define PC_MAX_NESTING 50
/* Characters in a word that is defined or bound. */
#define PC_MAX_WORD 64
#define PC_MAX_TITLE 200
/* Definitions, bound words and powers that stand within each other. */
#define PC_MAX_CHAIN 200
/* The faces that are listed for a die or a deck. */
#define PC_MAX_FACES 10000
/* In a document: lines that are not blank, the rolls that they make, and the characters that are
 * read to make them. */
#define PC_MAX_LINES 1000
#define PC_MAX_ROLLS 10000
#define PC_MAX_READ 10000000
/* The values in the run of `sum(f in 1..6: …)`, and the characters that a roll has with each
 * written out. */
#define PC_MAX_RUN 1000
#define PC_MAX_WRITTEN_OUT 1000000

/* Of a game: its states, and the values that a loop in it can give. */
#define PC_MAX_STATES 5000000
#define PC_MAX_LOOP_VALUES 10000

/* Of a program: the elements of a sequence, and how deep its brackets and its calls go. */
#define PC_MAX_SEQUENCE 10000000
#define PC_MAX_PROGRAM_NESTING 1000
#define PC_MAX_CALLS 20000

/* Of one symbol on one face. */
#define PC_MAX_PRINTS 1000000

/* That one roll depends on. */
#define PC_MAX_SWEEPS 2
/* In the window, and in any chart. */
#define PC_MAX_COMPARED 20
/* In a table, as shown, that has a column for each of several rolls. */
#define PC_MAX_CELLS 10000000
/* The characters in a row of the editor, which GTK lays out as a whole. */
#define PC_MAX_ROW 50000
#define PC_MAX_FILE_BYTES 1000000
