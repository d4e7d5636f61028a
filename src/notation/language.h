/* SPDX-License-Identifier: MIT */

/* Another language than our notation, which a document can be written in. Such a document is one
 * program: it is run as a whole, and a mistake leaves it without any result. */

#pragma once

#include "base/error.h"
#include "base/job.h"

typedef struct PcResolved PcResolved;

typedef enum
{
  PC_ROLE_PLAIN,
  PC_ROLE_DICE,
  PC_ROLE_BUILT_IN,
  PC_ROLE_LABEL,
  PC_ROLE_KEYWORD,
  PC_ROLE_COMMENT,
  PC_ROLE_OUTPUT, /* The keyword of a statement that has results. */
} PcRole;

typedef struct
{
  PcPlace place;
  PcRole role;
} PcPiece;

typedef struct
{
  const char *id;
  const char *name;
  const char *suffix;
  /* Returns (transfer full) the PcPiece of all but the spaces in any text. */
  GArray *(*list_pieces) (const char *text);
  /* Gives the lines their rolls with results, or one of them a mistake. */
  void (*run) (PcResolved *resolved, PcJob *job);
} PcLanguage;

/* Here NULL stands for our notation. */
static inline const char *
pc_language_get_id (const PcLanguage *self)
{
  return self != NULL ? self->id : "pipcurve";
}

static inline const char *
pc_language_get_suffix (const PcLanguage *self)
{
  return self != NULL ? self->suffix : ".dice";
}

/* Whether an optional path ends in that, in any case. */
static inline gboolean
pc_language_has_suffix (const PcLanguage *self, const char *path)
{
  const char *dot = path != NULL ? strrchr (path, '.') : NULL;

  return dot != NULL && g_ascii_strcasecmp (dot, pc_language_get_suffix (self)) == 0;
}
