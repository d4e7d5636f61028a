/* SPDX-License-Identifier: MIT */

#include "notation/arguments.h"

#include "base/error.h"
#include "notation/sources.h"

#include <glib/gi18n.h>

/* To GOption, "-3" is an unknown option. Says instead what is wrong with it as a roll. */
static void
explain_minus (char **arguments, GError **error)
{
  for (char **argument = arguments + 1; *argument != NULL; argument++)
    {
      g_autoptr (PcSources) sources = pc_sources_new ();
      g_autoptr (PcResolved) resolved = NULL;

      if ((*argument)[0] != '-' || !g_ascii_isdigit ((*argument)[1])
          || !g_str_has_suffix ((*error)->message, *argument))
        continue;
      g_clear_error (error);
      pc_sources_add_argument (sources, *argument);
      resolved = pc_sources_resolve (sources, NULL, NULL);
      if (pc_sources_check (sources, resolved, NULL, error))
        g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID,
                             _ ("Put -- before a roll that starts with a minus sign."));
      return;
    }
}

GStrv
pc_arguments_parse (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();
  GError *cause = NULL;

  if (!g_option_context_parse_strv (context, &rest, &cause))
    {
      explain_minus (arguments, &cause);
      g_propagate_error (error, cause);
      return NULL;
    }

  /* GOption leaves "--" in place if something after it starts with a dash. */
  for (char **argument = rest + 1; *argument != NULL; argument++)
    if (!g_str_equal (*argument, "--"))
      g_strv_builder_add (others, *argument);
  return g_strv_builder_end (others);
}
