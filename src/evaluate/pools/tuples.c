/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/tuples.h"

#include "odds/weights.h"

#include <string.h>

#define FIRST_ROOM 8
#define SLOTS_A_TUPLE 4

/* What the allocator takes for itself, with each integer. */
#define BYTES_A_BLOCK 32

static inline guint32 *
find_slot (const PcTuples *self, const gint64 *key)
{
  guint64 hash = 0;

  /* Keys are small and close together, and the top bits of this product spread them evenly. */
  for (gsize i = 0; i < self->width; i++)
    hash = (hash + (guint64) key[i]) * 0x9e3779b97f4a7c15;
  for (gsize place = (hash >> 32) * SLOTS_A_TUPLE * self->room >> 32;; place++)
    {
      guint32 *slot = &self->slots[place & (SLOTS_A_TUPLE * self->room - 1)];
      gsize same = 0;

      if (*slot == 0)
        return slot;
      while (same < self->width && pc_tuples_get (self, *slot - 1)[same] == key[same])
        same++;
      if (same == self->width)
        return slot;
    }
}

static void
make_room (PcTuples *self, gsize room)
{
  self->room = room;
  self->keys = g_renew (gint64, self->keys, room * self->width + 1);
  self->ways = g_renew (mpz_t, self->ways, room);
  g_free (self->slots);
  self->slots = g_new0 (guint32, SLOTS_A_TUPLE * room);
  for (gsize i = 0; i < self->length; i++)
    *find_slot (self, pc_tuples_get (self, i)) = (guint32) i + 1;
}

PcTuples *
pc_tuples_new (gsize width, gsize expected)
{
  PcTuples *self = g_new0 (PcTuples, 1);

  self->width = width;
  make_room (self, 1UL << g_bit_storage (MAX (FIRST_ROOM - 1, expected)));
  return self;
}

void
pc_tuples_free (PcTuples *self)
{
  for (gsize i = 0; i < self->length; i++)
    mpz_clear (self->ways[i]);
  g_clear_pointer (&self->sums, g_ptr_array_unref);
  g_free (self->keys);
  g_free (self->ways);
  g_free (self->slots);
  g_free (self);
}

/* Long multiplication straight into the sum, which saves GMP's copy of the shifted product. */
static void
add_shifted (mpz_ptr sum, mpz_srcptr ways, mpz_srcptr factor, gsize shift)
{
  gsize had = mpz_size (sum), length = mpz_size (ways);
  gsize size = MAX (had, shift + length + mpz_size (factor)) + 1;
  mp_limb_t *limbs = mpz_limbs_modify (sum, (mp_size_t) size);

  memset (limbs + had, 0, (size - had) * sizeof *limbs);
  for (gsize i = 0; i < mpz_size (factor); i++)
    {
      mp_limb_t *at = limbs + shift + i;
      mp_limb_t carry =
        mpn_addmul_1 (at, mpz_limbs_read (ways), (mp_size_t) length, mpz_limbs_read (factor)[i]);

      mpn_add_1 (at + length, at + length, (mp_size_t) (size - shift - i - length), carry);
    }
  mpz_limbs_finish (sum, (mp_size_t) size);
}

static inline gsize
find_index (PcTuples *self, const gint64 *key)
{
  guint32 *slot;

  if (self->length == self->room)
    make_room (self, 2 * self->room);
  slot = find_slot (self, key);
  if (*slot == 0)
    {
      memcpy (self->keys + self->length * self->width, key, self->width * sizeof *key);
      mpz_init (self->ways[self->length]);
      *slot = (guint32) ++self->length;
    }
  return *slot - 1;
}

gsize
pc_tuples_find (PcTuples *self, const gint64 *key)
{
  return find_index (self, key);
}

static inline mpz_ptr
find_ways (PcTuples *self, const gint64 *key)
{
  gsize index = find_index (self, key);

  return self->ways[index];
}

void
pc_tuples_add (PcTuples *self, const gint64 *key, mpz_srcptr ways, mpz_srcptr factor, gsize shift)
{
  mpz_ptr sum = find_ways (self, key);

  self->limbs -= mpz_size (sum);
  if (shift == 0)
    mpz_addmul (sum, ways, factor);
  else
    add_shifted (sum, ways, factor, shift);
  self->limbs += mpz_size (sum);
}

void
pc_tuples_take (PcTuples *self, const gint64 *key, mpz_ptr ways)
{
  mpz_ptr sum = find_ways (self, key);

  self->limbs -= mpz_size (sum);
  if (mpz_sgn (sum) == 0)
    mpz_swap (sum, ways);
  else
    mpz_add (sum, sum, ways);
  self->limbs += mpz_size (sum);
}

void
pc_tuples_add_rounded (PcTuples *self, const gint64 *key, mpz_srcptr ways, mpz_srcptr factor,
                       gsize shift)
{
  mpz_ptr sum;

  if (pc_integer_count_bits (ways) + pc_integer_count_bits (factor) <= shift + 2)
    return;
  sum = find_ways (self, key);
  self->limbs -= mpz_size (sum);
  pc_weight_add_product (sum, ways, factor, shift);
  self->limbs += mpz_size (sum);
}

static gsize
count_limbs (const GArray *rows)
{
  return rows->len == 0 ? 0
                        : rows->len
                            * (mpz_size (g_array_index (rows, PcWeight, rows->len / 2).ways)
                               + (BYTES_A_BLOCK + sizeof (PcWeight)) / sizeof (mp_limb_t));
}

void
pc_tuples_add_rows (PcTuples *self, const gint64 *key, GArray **rows, mpz_srcptr factor,
                    gsize shift, gint64 offset)
{
  gsize index = find_index (self, key);
  GArray **sum, *had;
  mpz_t one;

  if (self->sums == NULL)
    self->sums = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  if (index == self->sums->len)
    g_ptr_array_add (self->sums, pc_weights_new ());
  sum = (GArray **) &self->sums->pdata[index];
  had = *sum;
  self->limbs -= count_limbs (had);
  if (factor == NULL && had->len < (*rows)->len)
    {
      *sum = *rows;
      *rows = had;
    }
  pc_weights_merge (*sum, *rows, offset,
                    factor != NULL ? factor : mpz_roinit_n (one, &(const mp_limb_t){ 1 }, 1),
                    shift);
  self->limbs += count_limbs (*sum);
}

double
pc_tuples_get_bytes (const PcTuples *self)
{
  return (
    double) (self->room
               * (self->width * sizeof (gint64) + sizeof (mpz_t) + SLOTS_A_TUPLE * sizeof (guint32))
             + self->length * BYTES_A_BLOCK + self->limbs * sizeof (mp_limb_t));
}

double
pc_tuples_get_used_bytes (const PcTuples *self)
{
  return (double) (self->length * (self->width * sizeof (gint64) + sizeof (mpz_t))
                   + self->room * SLOTS_A_TUPLE * sizeof (guint32));
}
