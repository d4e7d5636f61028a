/* SPDX-License-Identifier: MIT */

#include "roll/opening.h"

static GRefString *
acquire (GRefString *text)
{
  return text != NULL ? g_ref_string_acquire (text) : NULL;
}

PcOpening
pc_opening_copy (const PcOpening *self)
{
  PcOpening copy = *self;

  copy.title = acquire (self->title);
  copy.x_title = acquire (self->x_title);
  copy.y_title = acquire (self->y_title);
  return copy;
}

void
pc_opening_clear (PcOpening *self)
{
  g_clear_pointer (&self->title, g_ref_string_release);
  g_clear_pointer (&self->x_title, g_ref_string_release);
  g_clear_pointer (&self->y_title, g_ref_string_release);
}

gboolean
pc_opening_has_same_view (const PcOpening *self, const PcOpening *other)
{
  return self->show == other->show && self->view == other->view && self->measure == other->measure
         && self->range.from == other->range.from && self->range.to == other->range.to
         && self->logarithmic == other->logarithmic;
}

gboolean
pc_opening_equal (const PcOpening *self, const PcOpening *other)
{
  return pc_opening_has_same_view (self, other) && self->id == other->id
         && self->number == other->number && self->n_sections == other->n_sections
         && g_strcmp0 (self->title, other->title) == 0
         && g_strcmp0 (self->x_title, other->x_title) == 0
         && g_strcmp0 (self->y_title, other->y_title) == 0;
}
