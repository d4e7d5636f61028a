/* SPDX-License-Identifier: MIT */

/* How a section of a document opens: its heading, and what its `show` line says. */

#pragma once

#include "base/range.h"

#define PC_UNSAID (-1)

typedef struct
{
  /* The texts are NULL where none is given. */
  GRefString *title;
  GRefString *x_title;
  GRefString *y_title;

  /* A PcShow, a PcView and a PcMeasure, or PC_UNSAID. */
  int show;
  int view;
  int measure;
  PcRange range;
  gboolean logarithmic;
  gboolean is_faulty; /* The line has a mistake, and these are its other items. */

  guint id;     /* Of the heading's line, or 0. */
  guint number; /* From 1… */
  guint n_sections;
} PcOpening;

#define PC_OPENING_USUAL ((PcOpening){ .show = PC_UNSAID, PC_UNSAID, PC_UNSAID, PC_RANGE_ALL })

/* Returns (transfer full) the same. */
PcOpening pc_opening_copy (const PcOpening *self);
void pc_opening_clear (PcOpening *self);

/* Whether both ask for the same view, whatever their texts. */
gboolean pc_opening_has_same_view (const PcOpening *self, const PcOpening *other);
gboolean pc_opening_equal (const PcOpening *self, const PcOpening *other);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcOpening, pc_opening_clear)
