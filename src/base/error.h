/* SPDX-License-Identifier: MIT */

/* The errors that a user can cause. Failed reads and writes are G_FILE_ERROR, and cancelled work
 * is G_IO_ERROR_CANCELLED. */

#pragma once

#include <glib.h>

#define PC_ERROR (pc_error_quark ())

typedef enum
{
  PC_ERROR_INVALID,     /* The input makes no sense. */
  PC_ERROR_TOO_LARGE,   /* The input is past a stated limit. */
  PC_ERROR_OVERFLOW,    /* A result is beyond 64 bits. */
  PC_ERROR_TOO_RARE,    /* The result hangs on throws that are too unlikely to work out. */
  PC_ERROR_UNSUPPORTED, /* The chosen method cannot do this kind of roll. */
} PcError;

/* Characters of what the user typed, from `start` up to `end`. Nowhere if `end` is 0. */
typedef struct
{
  guint start;
  guint end;
} PcPlace;

/* What an error in this domain can say besides its message. */
typedef struct
{
  PcPlace place;
  char *offers[3]; /* Texts that would be understood, ending in NULL. */
} PcErrorPrivate;

/* The domain of PcError. */
GQuark pc_error_quark (void);

/* Returns (transfer none) the details of an error, or NULL if it is of another domain. */
PcErrorPrivate *pc_error_get_details (const GError *error);

/* As g_set_error(), for a cause that has a place. */
void pc_error_set_at (GError **error, PcError code, PcPlace place, const char *format, ...)
  G_GNUC_PRINTF (4, 5);

/* Says in the message that the cause lies at a character, from 0, of the definition of a word. */
void pc_error_blame_definition (GError **error, const char *word, guint line, guint character);

/* Adds the place and the offers to the message, for where they cannot be shown otherwise. */
void pc_error_spell_out (GError **error);
