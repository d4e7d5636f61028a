/* SPDX-License-Identifier: MIT */

/* All that one line of a document means. */

#pragma once

#include "notation/resolver.h"

/* What the lines of a document may still take. */
typedef struct
{
  gint64 n_rolls;
  gint64 n_read;
  guint n_suggestions; /* Of the word that an unknown one is nearest to. */
  GHashTable *used;    /* See PcResolution. */
} PcQuota;

#define PC_QUOTA_ALL ((PcQuota){ PC_MAX_ROLLS, PC_MAX_READ, 20 })

/* Returns (transfer full) the statement of a line of that document. Only if it `knows_words` may
 * the line use any. */
PcStatement *pc_meaning_parse (const PcGlossary *glossary, const char *text, guint line,
                               gboolean knows_words, PcQuota *quota);

/* Whether its first roll makes sense. */
gboolean pc_meaning_check (const PcGlossary *glossary, const PcStatement *statement,
                           PcQuota *quota);

/* Whether a part of a statement, which needs no word that is bound around it, throws any dice. */
gboolean pc_meaning_has_dice (const PcGlossary *glossary, const PcStatement *statement,
                              const PcNode *part);

/* Returns (transfer full) the PcNamedRoll of each roll of a statement, which has none if it is a
 * definition, and takes them from the quota. Whatever a failure offers instead is itself accepted.
 */
GPtrArray *pc_meaning_find (const PcGlossary *glossary, const PcStatement *statement,
                            PcQuota *quota, GError **error);
