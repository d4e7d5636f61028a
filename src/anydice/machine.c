/* SPDX-License-Identifier: MIT */

#include "anydice/machine.h"

#include "anydice/builtins.h"

#include <glib/gi18n.h>

#define STEPS_BETWEEN_LOOKS 4096

PcAdMachine *
pc_ad_machine_new (const PcAdProgram *program, PcMeter *meter, gsize precision,
                   PcAdMistake *mistake)
{
  PcAdMachine *self = g_new (PcAdMachine, 1);

  *self = (PcAdMachine){ program,
                         meter,
                         { meter, precision },
                         .mistake = mistake,
                         .variables = g_new0 (PcAdValue, program->variables.texts->len),
                         .meanings = g_new0 (PcAdMeaning, program->patterns.texts->len),
                         .stack_base = __builtin_frame_address (0),
                         .most_depth = 10,
                         .explode_depth = 2,
                         .era = 1,
                         .outputs = g_array_new (FALSE, FALSE, sizeof (PcAdOutput)) };
  for (const PcAdBuiltin *builtin = pc_ad_builtins; builtin->pattern != NULL; builtin++)
    {
      guint number =
        GPOINTER_TO_UINT (g_hash_table_lookup (program->patterns.numbers, builtin->pattern));

      if (number > 0)
        self->meanings[number - 1].builtin = builtin;
    }
  return self;
}

void
pc_ad_machine_free (PcAdMachine *self)
{
  pc_ad_forget (self);
  for (guint i = 0; i < self->program->variables.texts->len; i++)
    pc_ad_drop (self, self->variables[i]);
  for (guint i = 0; i < self->program->patterns.texts->len; i++)
    g_clear_pointer (&self->meanings[i].inherited, g_array_unref);
  for (guint i = 0; i < self->outputs->len; i++)
    {
      PcAdOutput *output = &g_array_index (self->outputs, PcAdOutput, i);

      g_free (output->label);
      g_clear_pointer (&output->total, pc_part_unref);
      for (guint j = 0; j < PC_MAX_SWEEPS; j++)
        pc_ad_drop (self, output->rounds[j].values);
    }
  g_array_unref (self->outputs);
  g_clear_error (&self->error);
  g_free (self->variables);
  g_free (self->meanings);
  g_free (self);
}

void
pc_ad_fail (PcAdMachine *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->error == NULL)
    self->error = g_error_new_valist (PC_ERROR, PC_ERROR_INVALID, format, arguments);
  va_end (arguments);
}

void
pc_ad_fail_overflow (PcAdMachine *self)
{
  pc_ad_fail (self, _ ("That is too large a number: it must fit in 64 bits."));
}

void
pc_ad_blame (PcAdMachine *self, PcPlace place)
{
  PcErrorPrivate *details = self->error != NULL ? pc_error_get_details (self->error) : NULL;

  if (details != NULL && details->place.end == 0)
    details->place = place;
}

gboolean
pc_ad_afford (PcAdMachine *self, double bytes)
{
  self->next_look = self->steps + STEPS_BETWEEN_LOOKS;
  return self->error == NULL
         && (pc_meter_charge (self->meter, 0, bytes) || pc_meter_check (self->meter, &self->error));
}

static gboolean
has_lost_rows (const PcAdMachine *self)
{
  return self->pass.has_lost_rows || self->pass.may_lack_rows;
}

gboolean
pc_ad_check_whole (PcAdMachine *self, long double noise)
{
  if (self->error == NULL && noise > 0 && has_lost_rows (self))
    pc_rounding_fail_too_rare (&self->error);
  return self->error == NULL;
}

PcMargin
pc_ad_get_margin (const PcAdMachine *self, long double noise)
{
  return (PcMargin){ noise,
                     { PC_BOUNDS_NONE, has_lost_rows (self) ? (PcBounds){ -G_MAXINT64, G_MAXINT64 }
                                                            : PC_BOUNDS_NONE } };
}
