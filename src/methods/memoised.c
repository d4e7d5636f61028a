/* SPDX-License-Identifier: MIT */

/* Memoised recursion: the function of recursion.c, but each answer is written down, so no question
 * is worked out twice. */

#include "methods/size.h"
#include "odds/storage/full.h"

#include <glib/gi18n.h>

typedef struct
{
  gint64 faces;
  /* Row n holds the ways for the sums from n up. Every one of them can be made, so 0 means that
   * the answer is not known yet. */
  PcCounts **rows;
  mpz_t base[2]; /* 0 and 1. */
  double known;
  double cells;
  PcJob *job;
} Memo;

/* Returns NULL if the job is cancelled. */
static mpz_srcptr
ways (Memo *memo, gint64 dice, gint64 sum)
{
  gboolean is_possible = dice <= sum && sum <= dice * memo->faces;
  mpz_ptr answer;

  /* The base case: no sum is made that is out of reach, and one die makes any other in one way. */
  if (!is_possible || dice <= 1)
    {
      PC_TRACE (memo->job, PC_STEP_BASE, dice, sum, is_possible);
      return memo->base[is_possible];
    }

  answer = memo->rows[dice]->ways[sum - dice];
  PC_TRACE (memo->job, mpz_sgn (answer) != 0 ? PC_STEP_RECALL : PC_STEP_ASK, dice, sum,
            mpz_get_si (answer));
  if (mpz_sgn (answer) != 0)
    return answer;

  for (gint64 face = 1; face <= memo->faces; face++)
    {
      mpz_srcptr rest = ways (memo, dice - 1, sum - face);

      if (rest == NULL)
        return NULL;
      mpz_add (answer, answer, rest);
    }
  PC_TRACE (memo->job, PC_STEP_COUNT, dice, sum, mpz_get_si (answer));
  return pc_job_continue (memo->job, ++memo->known / memo->cells) ? answer : NULL;
}

static PcDistribution *
run (const PcRoll *plain, PcJob *job, GError **error)
{
  PcDice roll = pc_roll_get_dice (plain);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) pc_counts_free);
  mp_limb_t one = 1;
  Memo memo = { roll.faces, .base = { MPZ_ROINIT_N (&one, 0), MPZ_ROINIT_N (&one, 1) },
                .job = job };

  for (gint64 dice = 0; dice <= roll.dice; dice++)
    {
      gsize sums = pc_dice_count_sums ((PcDice){ dice, roll.faces });

      g_ptr_array_add (rows, pc_counts_new (sums));
      memo.cells += (double) sums;
    }
  memo.rows = (PcCounts **) rows->pdata;

  for (gint64 sum = roll.dice; sum <= roll.dice * roll.faces; sum++)
    {
      mpz_srcptr answer = ways (&memo, roll.dice, sum);

      if (answer == NULL)
        return NULL;
      mpz_set (memo.rows[roll.dice]->ways[sum - roll.dice], answer);
    }

  return pc_full_new (memo.rows[roll.dice], roll.dice, job);
}

static PcEstimate
estimate (const PcRoll *roll)
{
  PcSize size = pc_size_of (roll);
  double cells = (size.dice + 1) * (size.sums + 1) / 2;
  double additions = cells * size.faces;
  double limbs = 0.6 * size.limbs; /* Of a cell, on average. */
  double an_addition = 8 + 0.5 * limbs, a_new_cell = 70 + 6 * limbs;

  return pc_size_add_storage (size, additions * an_addition + cells * a_new_cell,
                              cells * pc_size_get_count_bytes (limbs));
}

const PcMethod pc_method_memoised = {
  .id = "memoised",
  .name = N_ ("Memoised recursion"),
  .summary = N_ ("Recurses, but remembers every answer so that none is worked out twice"),
  .complexity = "n²f²",
  .picture = PC_PICTURE_MEMO,
  .max_dice = PC_MAX_RECURSION,
  .supports = pc_roll_is_plain,
  .estimate = estimate,
  .run = run,
};
