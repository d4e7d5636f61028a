/* SPDX-License-Identifier: MIT */

#include "anydice/mixture.h"

#include "evaluate/arithmetic/mix.h"

void
pc_ad_mixture_init (PcAdMixture *self, PcAdMachine *machine)
{
  *self = (PcAdMixture){ machine, pc_tally_new (), pc_tally_new (),
                         g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) pc_part_unref) };
  mpz_init (self->dropped);
}

static mpz_ptr
find_share (PcAdMixture *self, PcAdValue result)
{
  gpointer id = GSIZE_TO_POINTER (result.die->id);

  if (!g_hash_table_contains (self->dice, id))
    {
      PcPart *total = pc_ad_get_total (self->machine, result);

      if (total == NULL)
        return self->dropped;
      g_hash_table_insert (self->dice, id, total);
    }
  return pc_tally_at (self->shares, result.die->id);
}

mpz_ptr
pc_ad_mixture_take (PcAdMixture *self, PcAdValue result)
{
  mpz_ptr weight = result.kind == PC_AD_NONE || pc_ad_is_empty_die (result) ? self->dropped
                   : result.kind == PC_AD_DIE
                     ? find_share (self, result)
                     : pc_tally_at (self->numbers, pc_ad_add_up (self->machine, result));

  pc_ad_drop (self->machine, result);
  return weight;
}

double
pc_ad_mixture_measure (const PcAdMixture *self, double bits)
{
  return 2
         * pc_work_count_bytes (
           pc_tally_get_length (self->numbers) + pc_tally_get_length (self->shares), bits);
}

static PcPart *
get_total (gconstpointer dice, gint64 id, GError **error)
{
  return pc_part_ref (g_hash_table_lookup ((GHashTable *) dice, GSIZE_TO_POINTER (id)));
}

/* What is dropped leaves the noise to fewer weights. */
static long double
spread_noise (PcAdMixture *self, const GArray *numbers, const GArray *shares, long double noise)
{
  PC_INTEGER (kept);

  if (noise == 0 || mpz_sgn (self->dropped) == 0)
    return noise;
  pc_weights_add_up (numbers, kept);
  pc_weights_add_up (shares, kept);
  mpz_add (self->dropped, self->dropped, kept);
  return fminl (1, 2 * noise * exp2l (pc_integer_log2 (self->dropped) - pc_integer_log2 (kept)));
}

/* Without their common divisor, the counts of a recursion stay short. */
static PcPart *
mix (PcAdMixture *self, GArray *numbers, const GArray *shares, long double noise)
{
  PcAdMachine *machine = self->machine;
  PcMargin margin = pc_ad_get_margin (machine, spread_noise (self, numbers, shares, noise));
  g_autoptr (PcPart) mixed = NULL;
  GArray *rows;

  if (shares->len == 0)
    rows = g_array_ref (numbers);
  else
    {
      mixed = pc_mix (&machine->pass,
                      &(PcMix){ shares, margin.noise, numbers, get_total, self->dice, TRUE },
                      &machine->error);
      if (mixed == NULL)
        return NULL;
      margin.noise = mixed->noise;
      margin.extent.bounds = pc_bounds_unite (margin.extent.bounds, mixed->extent.bounds);
      rows = g_array_ref (mixed->rows);
    }
  if (margin.noise == 0)
    pc_weights_reduce (rows);
  return pc_part_new (&machine->pass, rows, NULL, margin, &machine->error);
}

PcAdValue
pc_ad_mixture_finish (PcAdMixture *self, long double noise)
{
  PcAdMachine *machine = self->machine;
  g_autoptr (GArray) numbers = pc_tally_finish (self->numbers);
  g_autoptr (GArray) shares = pc_tally_finish (self->shares);
  gboolean is_empty = numbers->len + shares->len == 0;
  PcAdValue die = PC_AD_NOTHING;

  if (pc_ad_check_whole (machine, is_empty ? noise : 0))
    die = is_empty ? pc_ad_die_new_empty (machine, 0)
                   : pc_ad_die_new (machine, mix (self, numbers, shares, noise), 1);
  pc_tally_free (self->numbers);
  pc_tally_free (self->shares);
  g_hash_table_unref (self->dice);
  mpz_clear (self->dropped);
  return die;
}
