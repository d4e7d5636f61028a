/* SPDX-License-Identifier: MIT */

#include "terms/die.h"

#include "roll/sense.h"
#include "terms/chain.h"
#include "terms/combine.h"
#include "terms/costs.h"
#include "terms/reach.h"

#include <math.h>

/* The faces of a term, or what the rolls on them give. */
typedef struct
{
  const PcTerm *term;
  const GArray *rolled;
  mp_limb_t limb;
  PcWeight face;
} Faces;

/* Returns (transfer none) a face, which lasts until the next call. */
static const PcWeight *
get_face (Faces *faces, gint64 index)
{
  PcFace face;

  if (faces->rolled != NULL)
    return &g_array_index (faces->rolled, PcWeight, index);
  face = pc_term_get_face (faces->term, index);
  faces->face.value = face.value;
  faces->limb = (mp_limb_t) face.weight;
  mpz_roinit_n (faces->face.ways, &faces->limb, 1);
  return &faces->face;
}

/* Fills the chain with one throw after its rerolls. Returns log₂ of the share of the throws that
 * count. */
static double
weigh_faces (Faces *faces, gint64 n_faces, PcChain *chain)
{
  const PcTerm *term = faces->term;
  gboolean keeps_faces = faces->rolled == NULL && term->explode != PC_EXPLODE_INTO_DICE;
  g_autoptr (PcTally) stops =
    pc_tally_new_within (keeps_faces ? term->faces : PC_RANGE_ALL, (double) n_faces);
  g_autoptr (PcTally) explodes = pc_tally_new ();
  PC_INTEGER (second); /* The weight of the first throws that lead to a second. */
  PC_INTEGER (either);
  PC_INTEGER (all);

  for (gint64 i = 0; term->reroll_once && i < n_faces; i++)
    {
      const PcWeight *face = get_face (faces, i);

      mpz_add (either, either, face->ways);
      if (pc_term_rerolls (term, face->value))
        mpz_add (second, second, face->ways);
    }
  /* A face that stays at once does so whatever a second throw would have shown. */
  if (mpz_sgn (second) > 0)
    mpz_add (either, either, second);
  else
    mpz_set_ui (either, 1);

  for (gint64 i = 0; i < n_faces; i++)
    {
      const PcWeight *face = get_face (faces, i);
      mpz_srcptr factor = pc_term_rerolls (term, face->value) ? second : either;

      mpz_addmul (all, mpz_sgn (factor) != 0 ? factor : either, face->ways);
      if (mpz_sgn (factor) == 0
          || (term->given != 0
              && pc_match_holds (term->explode_on, face->value) != (term->given > 0)))
        continue;
      mpz_addmul (pc_tally_at (pc_term_explodes (term, face->value) ? explodes : stops,
                               pc_term_get_worth (term, face->value)),
                  factor, face->ways);
      mpz_addmul (chain->total, factor, face->ways);
    }
  chain->stopping = pc_tally_finish (stops);
  chain->exploding = pc_tally_finish (explodes);
  return pc_integer_log2 (chain->total) - pc_integer_log2 (all);
}

static PcPart *
throw_faces (PcEvaluation *evaluation, const PcRoll *roll, const PcPart *rolled)
{
  const PcTerm *term = roll->term;
  double n_faces = rolled != NULL ? rolled->shape.length : (double) pc_term_count_faces (term);
  PcShape shape =
    rolled != NULL ? rolled->shape : (PcShape){ term->faces, 1, n_faces, log2 (n_faces) };
  g_autoptr (PcPart) die = NULL;
  g_auto (PcChain) chain = { NULL };
  const char *nonsense;
  double share;

  mpz_init (chain.total);
  shape.bits *= 1 + term->reroll_once;
  die = pc_part_sketch (evaluation, shape);
  die->sketches_standard_die = rolled == NULL && term->custom == NULL && term->rerolls->len == 0
                               && term->explode == PC_EXPLODE_NEVER;
  if (!pc_evaluation_afford (evaluation, pc_cost_faces (n_faces, term->rerolls->len),
                             pc_shape_get_bytes (die->shape))
      || (rolled != NULL && rolled->rows == NULL))
    return g_steal_pointer (&die);

  share =
    weigh_faces (&(Faces){ term, rolled != NULL ? rolled->rows : NULL }, (gint64) n_faces, &chain);
  /* A reroll is a second throw, and what is thrown away makes the noise of the rest count more. */
  if (pc_shape_is_rounded (shape))
    die->shape.noise = chain.noise = 4 * shape.noise * exp2l (-share);
  nonsense =
    pc_sense_check_die (mpz_sgn (chain.total) > 0, chain.stopping->len > 0 || term->explode_once);
  if (nonsense != NULL)
    pc_roll_fail (roll, PC_ERROR_INVALID, nonsense, pc_evaluation_get_error (evaluation));
  else if (chain.exploding->len > 0 && term->explode_once)
    return pc_chain_limit (&chain, evaluation, roll, 1);
  else if (chain.exploding->len > 0 && evaluation->precision > 0)
    return pc_chain_follow (&chain, evaluation, roll);
  else if (chain.exploding->len > 0)
    return pc_chain_cut (&chain, evaluation, roll,
                         pc_reach_for_die (term, g_array_index (chain.stopping, PcWeight, 0).value,
                                           evaluation->reach));
  else
    pc_part_fill (die, g_steal_pointer (&chain.stopping), NULL);
  return pc_part_open (g_steal_pointer (&die),
                       rolled != NULL ? pc_part_get_ends (rolled) : (PcBounds){ 0, 0 });
}

static gint64
clamp (const PcRoll *roll, gint64 value)
{
  return pc_term_clamp (roll->term, value);
}

PcPart *
pc_die_new (PcEvaluation *evaluation, const PcRoll *roll)
{
  const PcRoll *choice = pc_roll_get_choice (roll);
  const PcTerm *term = roll->term;
  g_autoptr (PcPart) rolled = choice != NULL ? evaluation->evaluate (evaluation, choice) : NULL;
  g_autoptr (PcPart) die = throw_faces (evaluation, roll, rolled);
  PcBounds ends = pc_part_get_ends (die), limits = PC_BOUNDS_NONE;

  if (pc_range_is_all (term->clamp) || term->explode == PC_EXPLODE_INTO_DICE)
    return g_steal_pointer (&die);
  if (term->clamp.from > G_MININT64)
    limits.high = limits.low = ends.low = term->clamp.from;
  if (term->clamp.to < G_MAXINT64)
    limits = pc_bounds_unite (limits, (PcBounds){ term->clamp.to, ends.high = term->clamp.to });
  pc_part_check_depth (die, limits);
  return pc_part_open (pc_combine_map (roll, die, clamp,
                                       (PcRange){ clamp (roll, die->shape.range.from),
                                                  clamp (roll, die->shape.range.to) }),
                       ends);
}
