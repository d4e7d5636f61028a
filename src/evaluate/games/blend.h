/* SPDX-License-Identifier: MIT */

/* Sums of fractions that are not brought to their lowest terms at each step. Their denominators
 * have most factors in common, so finding a common one is far less work than that. */

#pragma once

#include "base/numbers.h"
#include "odds/weights.h"

/* Rows that are out of one unit, and need not add up to it. */
typedef struct
{
  GArray *rows;
  mpz_t unit;
} PcBlend;

/* Makes `unit` a multiple of `other`. Sets what it was multiplied by, and how often `other` then
 * goes into it. */
void pc_unit_align (mpz_ptr unit, mpz_srcptr other, mpz_ptr grown, mpz_ptr times);

/* Adds ways over outcomes to a fraction. */
void pc_fraction_add (mpq_ptr self, mpz_srcptr ways, mpz_srcptr outcomes);

void pc_blend_init (PcBlend *self);
void pc_blend_clear (PcBlend *self);

/* Adds rows that are out of `unit`, times ways over outcomes. */
void pc_blend_add (PcBlend *self, const GArray *rows, mpz_srcptr unit, mpz_srcptr ways,
                   mpz_srcptr outcomes);

/* Adds ways over outcomes to one value. */
void pc_blend_add_one (PcBlend *self, gint64 value, mpz_srcptr ways, mpz_srcptr outcomes);

void pc_blend_reduce (PcBlend *self);

static inline const PcWeight *
pc_blend_get (const PcBlend *self, gsize row)
{
  return &g_array_index (self->rows, PcWeight, row);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcBlend, pc_blend_clear)
