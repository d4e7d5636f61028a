/* SPDX-License-Identifier: MIT */

/* Whether what a program printed for some dice is right, and if not, why. */

#pragma once

#include "base/job.h"
#include "learn/check/causes.h"
#include "paint/canvas.h"
#include "report/sheet.h"

typedef struct
{
  gboolean is_right;
  char *finding; /* A sentence on all rows, or on the first that is wrong or missing. */
  char *cause;   /* Or, if it is right, what else to try. May be NULL. */
  int line;      /* Of that row, from 0, or −1. */
  PcSheet *table;
  gsize row;                        /* Of the table, likewise; or 0. */
  gint64 sizes[PC_N_TELLING_SIZES]; /* Those numbers of dice. */
  guint n_sizes;
} PcVerdict;

/* Returns (transfer full) the verdict, or fails and says why it cannot tell. With no text, it has
 * only the table of what is expected. */
PcVerdict *pc_verdict_new (GBytes *printed, PcDice roll, PcJob *job, GError **error);
PcVerdict *pc_verdict_ref (PcVerdict *self);
void pc_verdict_unref (PcVerdict *self);

/* A PcPaintFunc: the table under the words. */
void pc_verdict_paint (PcCanvas *canvas, gconstpointer verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcVerdict, pc_verdict_unref)
