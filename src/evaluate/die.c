/* SPDX-License-Identifier: MIT */

#include "evaluate/die.h"

#include "evaluate/arithmetic/chain.h"
#include "evaluate/arithmetic/combine.h"
#include "roll/sense.h"

/* A horizon is worth a die that is no longer uniform if it saves more faces than this, and all but
 * one in so many. */
#define FEW_FACES 1000
#define NARROW 8

/* The faces of a term, or what the rolls on them give. */
typedef struct
{
  const PcTerm *term;
  const GArray *rolled;
  PcRange listed; /* Of numbered faces. Those beyond are taken for the nearest of these. */
  gint64 length;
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
  face = faces->term->custom != NULL ? pc_term_get_face (faces->term, index)
                                     : (PcFace){ faces->listed.from + index, 1 };
  if (face.value == faces->listed.from)
    face.weight += faces->listed.from - faces->term->faces.from;
  if (face.value == faces->listed.to)
    face.weight += faces->term->faces.to - faces->listed.to;
  faces->face.value = face.value;
  faces->limb = (mp_limb_t) face.weight;
  mpz_roinit_n (faces->face.ways, &faces->limb, 1);
  return &faces->face;
}

/* Fills the chain with one throw after its rerolls. Returns log₂ of the share of the throws that
 * count. */
static double
weigh_faces (Faces *faces, PcChain *chain)
{
  gint64 n_faces = faces->length;
  const PcTerm *term = faces->term;
  gboolean keeps_faces =
    faces->rolled == NULL && term->marks == NULL && term->explode != PC_EXPLODE_INTO_DICE;
  g_autoptr (PcTally) stops =
    pc_tally_new_within (keeps_faces ? faces->listed : PC_RANGE_ALL, (double) n_faces);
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

  for (gint64 i = 0; i < n_faces && pc_meter_pass_row (chain->pass->meter, i, n_faces); i++)
    {
      const PcWeight *face = get_face (faces, i);
      mpz_srcptr factor = pc_term_rerolls (term, face->value) ? second : either;

      mpz_addmul (all, mpz_sgn (factor) != 0 ? factor : either, face->ways);
      if (mpz_sgn (factor) == 0
          || (term->given != 0
              && pc_term_matches (term, term->explode_on, face->value) != (term->given > 0)))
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

static Faces
list_faces (const PcTerm *term, const PcPart *rolled, PcBounds horizon)
{
  Faces faces = { term, rolled != NULL ? rolled->rows : NULL, term->faces,
                  rolled != NULL ? rolled->rows->len : pc_term_count_faces (term) };
  gint64 from = (gint64) CLAMP (horizon.low - 1, term->faces.from, term->faces.to);
  gint64 to = (gint64) CLAMP (horizon.high + 1, from, term->faces.to);

  if (rolled == NULL && term->custom == NULL && term->rerolls->len == 0
      && term->explode == PC_EXPLODE_NEVER && term->given == 0 && faces.length > FEW_FACES
      && to - from < faces.length / NARROW)
    {
      faces.listed = (PcRange){ from, to };
      faces.length = to - from + 1;
    }
  return faces;
}

static PcPart *
throw_faces (PcPass *pass, const PcRoll *roll, const PcPart *rolled, PcBounds horizon,
             GError **error)
{
  const PcTerm *term = roll->term;
  Faces faces = list_faces (term, rolled, horizon);
  double length = (double) faces.length, bits = rolled != NULL ? rolled->bits : 0, share;
  g_auto (PcChain) chain = { pass };

  mpz_init (chain.total);
  if (!pc_meter_admit (pass->meter,
                       length * (PC_WORK_A_NEW_ROW + PC_WORK_A_LOOKUP * term->rerolls->len),
                       pc_work_count_bytes (length, bits * (1 + term->reroll_once)), error))
    return NULL;
  share = weigh_faces (&faces, &chain);
  /* A reroll is a second throw, and what is thrown away makes the noise of the rest count more. */
  if (rolled != NULL)
    chain.margin = (PcMargin){ 4 * rolled->noise * exp2l (-share),
                               { pc_bounds_keep_infinite (rolled->extent.reached),
                                 term->explode == PC_EXPLODE_INTO_DICE ? PC_BOUNDS_ALL
                                                                       : rolled->extent.bounds } };
  if (!pc_meter_check (pass->meter, error)
      || !pc_roll_check (roll,
                         pc_sense_check_die (mpz_sgn (chain.total) > 0,
                                             chain.stopping->len > 0 || term->explode_once),
                         error))
    return NULL;
  if (chain.exploding->len == 0)
    return pc_part_new (pass, g_steal_pointer (&chain.stopping), NULL, chain.margin, error);
  return term->explode_once ? pc_chain_limit (&chain, 1, error)
                            : pc_chain_follow (&chain, horizon, error);
}

PcPart *
pc_die_evaluate (PcEvaluator *evaluator, const PcRoll *roll, PcBounds horizon, GError **error)
{
  const PcRoll *choice = pc_roll_get_choice (roll);
  PcRange clamp = roll->term->clamp;
  g_autoptr (PcPart) die =
    choice != NULL ? evaluator->evaluate (evaluator, choice, PC_BOUNDS_ALL, error) : NULL;

  if ((choice != NULL && die == NULL)
      || !pc_part_replace (&die, throw_faces (evaluator->pass, roll, die, horizon, error)))
    return NULL;
  if (pc_range_is_all (clamp) || roll->term->explode == PC_EXPLODE_INTO_DICE)
    return g_steal_pointer (&die);
  pc_part_check_depth (die, (PcBounds){ clamp.from > G_MININT64 ? clamp.from : clamp.to,
                                        clamp.to < G_MAXINT64 ? clamp.to : clamp.from });
  return pc_combine_clamp (die, clamp, error);
}
