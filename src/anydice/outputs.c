/* SPDX-License-Identifier: MIT */

/* The `output` statement, and its label. */

#include "anydice/operators.h"
#include "base/format.h"

#include <glib/gi18n.h>

/* The number of faces of a die that is written with just that, or 0. */
static gint64
count_plain_faces (const PcPart *face)
{
  return face != NULL && face->range.from == 1 && face->range.to == face->rows->len
             && mpz_cmp_ui (face->total, face->rows->len) == 0
           ? face->rows->len
           : 0;
}

static void
append_value (GString *label, PcAdValue value)
{
  if (value.kind == PC_AD_NUMBER)
    g_string_append_printf (label, "%" G_GINT64_FORMAT, value.number);
  if (value.kind == PC_AD_DIE && value.die->count > 1)
    g_string_append_printf (label, "%" G_GINT64_FORMAT, value.die->count);
  if (value.kind == PC_AD_DIE && count_plain_faces (value.die->face) > 0)
    g_string_append_printf (label, "d%" G_GINT64_FORMAT, count_plain_faces (value.die->face));
  else if (value.kind != PC_AD_NUMBER)
    g_string_append (label, value.kind == PC_AD_DIE ? "d{?}" : "{?}");
}

static char *
write_label (PcAdMachine *self, const PcAdNode *text)
{
  GString *label = g_string_new (NULL);

  for (const char *next = text->text; *next != '\0' && self->error == NULL; next++)
    {
      gsize length = *next == '[' ? strspn (next + 1, G_CSET_A_2_Z "_") : 0;
      g_autofree char *name =
        length > 0 && next[1 + length] == ']' ? g_strndup (next + 1, length) : NULL;
      guint number =
        name != NULL
          ? GPOINTER_TO_UINT (g_hash_table_lookup (self->program->variables.numbers, name))
          : 0;

      if (name == NULL)
        g_string_append_c (label, *next);
      else if (number > 0 && self->variables[number - 1].kind != PC_AD_NONE)
        append_value (label, self->variables[number - 1]);
      else
        {
          g_autofree char *excerpt = pc_format_excerpt (name);
          guint start = text->place.start + 2 + g_utf8_pointer_to_offset (text->text, next);

          pc_ad_fail (self, _ ("The variable “%s” has no value."), excerpt);
          pc_ad_blame (self, (PcPlace){ start, start + length });
        }
      next += name != NULL ? length + 1 : 0;
    }
  return g_string_free (label, FALSE);
}

void
pc_ad_output (PcAdMachine *self, const PcAdNode *node)
{
  PcAdValue value = pc_ad_evaluate (self, node->first);
  PcAdOutput output = { node, .cuts = self->cuts, self->n_rounds };

  if (value.kind == PC_AD_SEQUENCE)
    {
      PcAdValue faces = value;

      value = pc_ad_operate_on_one (self, 'd', faces);
      pc_ad_drop (self, faces);
    }
  output.total = pc_ad_is_empty_die (value) ? NULL : pc_ad_get_total (self, value);
  pc_ad_drop (self, value);
  pc_ad_blame (self, node->first->place);
  output.label = node->first->next != NULL ? write_label (self, node->first->next)
                                           : g_strdup_printf ("output %u", self->outputs->len + 1);
  for (guint i = 0; i < MIN (self->n_rounds, PC_MAX_SWEEPS); i++)
    {
      output.rounds[i] = self->rounds[i];
      pc_ad_hold (output.rounds[i].values);
    }
  g_array_append_val (self->outputs, output);
  if (self->outputs->len > PC_MAX_ROLLS)
    pc_ad_fail (self, _ ("There are too many outputs: the limit is %d."), PC_MAX_ROLLS);

  /* Its result will hold all of this once more, and the texts several times. */
  self->meter->held_bytes +=
    4.0 * (double) (strlen (output.label) + strlen (node->text))
    + (output.total != NULL ? pc_work_count_bytes (output.total->rows->len, output.total->bits) / 2
                            : 0);
  pc_ad_afford (self, 0);
}
