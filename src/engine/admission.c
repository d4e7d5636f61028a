/* SPDX-License-Identifier: MIT */

#include "engine/admission.h"

#include "base/error.h"
#include "base/format.h"
#include "base/limits.h"

#include "roll/print.h"

#include <glib/gi18n.h>

gboolean
pc_admission_check_estimate (const char *subject, const PcRoll *roll, PcEstimate estimate,
                             GError **error)
{
  g_autofree char *notation = error != NULL ? pc_roll_to_excerpt (roll) : NULL;

  return notation != NULL ? pc_estimate_check (estimate, subject, notation, error)
                          : pc_estimate_fits (estimate);
}

gboolean
pc_admission_check_size (const PcRoll *roll, GError **error)
{
  PcSize size = pc_roll_is_standard_sum (roll) ? pc_size_of (roll) : (PcSize){ 0 };
  g_autofree char *notation = NULL;
  g_autofree char *limit = NULL;

  if (size.dice <= PC_MAX_DICE && size.sums <= PC_MAX_SUMS)
    return TRUE;

  notation = pc_roll_to_excerpt (roll);
  limit = pc_format_integer (size.sums > PC_MAX_SUMS ? PC_MAX_SUMS : PC_MAX_DICE);
  g_set_error (
    error, PC_ERROR, PC_ERROR_TOO_LARGE,
    size.sums > PC_MAX_SUMS ? _ (
      "%s has too many different sums: the limit is %s, as for 10000000d6. Use fewer dice or fewer faces.")
                            : _ ("%s has too many dice: the limit is %s."),
    notation, limit);
  return FALSE;
}

gboolean
pc_admission_check_method (const PcMethod *method, const PcRoll *roll, GError **error)
{
  g_autofree char *limit = NULL;

  if (!method->supports (roll))
    {
      g_autofree char *notation = pc_roll_to_excerpt (roll);

      /* Translators: a method and a roll. */
      g_set_error (error, PC_ERROR, PC_ERROR_UNSUPPORTED, _ ("%s cannot do a roll such as %s."),
                   _ (method->name), notation);
      return FALSE;
    }
  if (!pc_admission_check_estimate (_ (method->name), roll, method->estimate (roll), error))
    return FALSE;
  if (method->max_dice == 0 || pc_roll_get_dice (roll).dice <= method->max_dice)
    return TRUE;

  limit = pc_format_integer (method->max_dice);
  g_set_error (error, PC_ERROR, PC_ERROR_TOO_LARGE,
               _ ("%s goes one call deeper for each die, and the limit is %s dice."),
               _ (method->name), limit);
  return FALSE;
}
