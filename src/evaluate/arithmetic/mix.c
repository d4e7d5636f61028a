/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/mix.h"

/* Adds a part to rows that are out of `unit` for each unit of the first throw's weight. */
static gboolean
mix_in (GArray *rows, mpz_ptr unit, const PcPart *part, mpz_srcptr weight, GError **error)
{
  PcMeter *meter = part->pass->meter;
  double bits = fmax (part->bits, pc_integer_log2 (unit)) + pc_integer_log2 (weight);
  gboolean grows = !mpz_divisible_p (unit, part->total);
  PC_INTEGER (factor);

  /* The rows so far are passed over, and each is multiplied only if their unit has to grow. */
  if (!pc_meter_charge (meter,
                        pc_work_add_products (part->rows->len, part->bits, bits - part->bits)
                          + rows->len * (grows ? pc_work_multiply (bits, 0) : 1),
                        pc_work_count_bytes (rows->len, bits)))
    return pc_meter_check (meter, error);
  if (grows)
    {
      mpz_gcd (factor, unit, part->total);
      mpz_divexact (factor, part->total, factor);
      mpz_mul (unit, unit, factor);
      pc_weights_scale (rows, factor, NULL);
    }
  mpz_divexact (factor, unit, part->total);
  mpz_mul (factor, factor, weight);
  pc_weights_merge (rows, part->rows, 0, factor, 0);
  return TRUE;
}

PcPart *
pc_mix (PcPass *pass, const PcMix *mix, GError **error)
{
  PcJob *job = pass->meter->job;
  PcStage stage = job->stage;
  PcPass before = *pass;
  PcMargin margin = { mix->noise, { PC_BOUNDS_NONE, PC_BOUNDS_NONE } };
  guint length = mix->choices->len;
  double rarest = 0;
  g_autoptr (GArray) rows = pc_weights_new ();
  PC_INTEGER (unit);
  PC_INTEGER (all);

  mpz_set_ui (unit, 1);
  pc_weights_add_up (mix->choices, all);
  pass->most_end_bits = 0;
  for (guint i = 0; i < length; i++)
    {
      const PcWeight *choice =
        &g_array_index (mix->choices, PcWeight, mix->goes_up ? i : length - 1 - i);
      g_autoptr (PcPart) part = NULL;

      job->stage = pc_stage_get_part (stage, (double) i / length, 1.0 / length);
      part = mix->get_part (mix->data, choice->value, error);
      if (part == NULL || !mix_in (rows, unit, part, choice->ways, error))
        return NULL;
      margin.noise += part->noise * exp2l (pc_integer_log2 (choice->ways) - pc_integer_log2 (all));
      margin.extent.reached = pc_bounds_unite (margin.extent.reached, part->extent.reached);
      margin.extent.bounds = pc_bounds_unite (margin.extent.bounds, part->extent.bounds);
      rarest = fmax (rarest, pass->end_bits - before.end_bits);
      pass->end_bits = before.end_bits;
    }

  job->stage = stage;
  pass->most_end_bits = before.most_end_bits;
  /* Among the rarest choices of an exploding die, some have ends that no precision will hold. */
  if (mix->noise > 0)
    pass->has_lost_rows = before.has_lost_rows;
  else
    pc_pass_note_end (pass, rarest);
  if (mix->settled != NULL)
    pc_weights_merge (rows, mix->settled, 0, unit, 0);
  return pc_part_new (pass, g_steal_pointer (&rows), NULL, margin, error);
}
