/* SPDX-License-Identifier: MIT */

/* Programs ask for the same dice and the same calls over and over. */

#include "anydice/machine.h"

#define MOST_WORDS 256
/* Past this, all is forgotten. */
#define MOST_BYTES 1e8
#define BYTES_A_MEMORY 200

typedef struct
{
  PcAdValue result;
  guint hash;
  guint length;
  gint64 words[MOST_WORDS]; /* A stored one has only so many. */
} Memory;

static guint
get_hash (gconstpointer memory)
{
  return ((const Memory *) memory)->hash;
}

static gboolean
is_same (gconstpointer first, gconstpointer second)
{
  const Memory *a = first, *b = second;

  return a->length == b->length && memcmp (a->words, b->words, a->length * sizeof (gint64)) == 0;
}

/* Returns FALSE if the values are too long to be worth it. */
static gboolean
write_key (Memory *self, gint64 purpose, const PcAdValue *values, guint n_values)
{
  guint64 hash = 0;

  self->length = 0;
  self->words[self->length++] = purpose;
  for (const PcAdValue *value = values; value < values + n_values; value++)
    {
      if (self->length + value->length + 2 > MOST_WORDS)
        return FALSE;
      self->words[self->length++] = (gint64) value->length << 2 | value->kind;
      if (value->kind != PC_AD_SEQUENCE)
        self->words[self->length++] = value->kind == PC_AD_DIE ? value->die->id : value->number;
      for (guint i = 0; i < value->length; i++)
        self->words[self->length++] = value->store->items[i];
    }
  for (guint i = 0; i < self->length; i++)
    hash = ((hash << 5 | hash >> 59) ^ (guint64) self->words[i]) * 0x9e3779b97f4a7c15;
  self->hash = hash >> 32;
  return TRUE;
}

gboolean
pc_ad_recall (PcAdMachine *self, gint64 purpose, const PcAdValue *values, guint n_values,
              PcAdValue *result)
{
  Memory key;
  const Memory *known = self->memories != NULL && write_key (&key, purpose, values, n_values)
                          ? g_hash_table_lookup (self->memories, &key)
                          : NULL;

  if (known != NULL)
    *result = pc_ad_hold (known->result);
  return known != NULL;
}

static double
measure (PcAdValue value)
{
  const PcPart *face = value.kind == PC_AD_DIE ? value.die->face : NULL;
  double count = face != NULL ? (double) value.die->count : 0;

  /* The total of a pool may come to be kept with it. */
  return face != NULL ? pc_work_count_bytes (face->rows->len * count, face->bits * count)
                      : (double) (value.length * sizeof (gint64));
}

void
pc_ad_remember (PcAdMachine *self, gint64 purpose, const PcAdValue *values, guint n_values,
                PcAdValue result)
{
  Memory key;
  gsize size;

  if (self->error != NULL || !write_key (&key, purpose, values, n_values))
    return;
  if (self->memory_bytes > MOST_BYTES)
    pc_ad_forget (self);
  if (self->memories == NULL)
    self->memories = g_hash_table_new (get_hash, is_same);
  if (g_hash_table_contains (self->memories, &key))
    return;
  key.result = pc_ad_hold (result);
  size = G_STRUCT_OFFSET (Memory, words) + key.length * sizeof (gint64);
  g_hash_table_add (self->memories, g_memdup2 (&key, size));
  self->memory_bytes += (double) size + BYTES_A_MEMORY + measure (result);
}

static void
free_memory (gpointer key, gpointer memory, gpointer machine)
{
  pc_ad_drop (machine, ((Memory *) memory)->result);
  g_free (memory);
}

void
pc_ad_forget (PcAdMachine *self)
{
  if (self->memories != NULL)
    g_hash_table_foreach (self->memories, free_memory, self);
  g_clear_pointer (&self->memories, g_hash_table_unref);
  self->memory_bytes = 0;
}
