/* SPDX-License-Identifier: MIT */

/* All that the parser knows of the rest of the document. */

#pragma once

#include <glib.h>

/* A word that a line defines, or that is the name of its roll. */
typedef struct
{
  char *text;
  guint line; /* The index of the first line that has it. */
  guint n_parameters;
  gboolean is_name;
  gboolean is_shared; /* Another line has the same name. */
} PcWord;

typedef struct
{
  GHashTable *words;  /* From the key of each to its PcWord, or NULL. */
  guint line;         /* The index of the one that is parsed. */
  gboolean has_names; /* They count too, where the text has no other reading. */
  gboolean suggests;  /* For an unknown word, it is worth looking for the nearest. */
} PcVocabulary;
