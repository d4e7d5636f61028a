/* SPDX-License-Identifier: MIT */

/* pipcurve-cli: calculates, then writes each output that was asked for. */

#include "base/error.h"
#include "base/file.h"
#include "base/startup.h"
#include "cli/calculate.h"
#include "cli/outputs.h"
#include "cli/report.h"
#include "export/output.h"
#include "learn/check/verdict.h"

#include <glib/gi18n.h>

enum
{
  EXIT_DONE,
  EXIT_COULD_NOT_READ_OR_WRITE,
  EXIT_BAD_INPUT,
  EXIT_WRONG_OUTPUT
};

static gboolean
print (const char *text, GError **error)
{
  g_autoptr (PcJob) job = pc_job_new ();

  return pc_output_save (&(PcExport){ "-", pc_output_write_text, text }, 1, job, error);
}

static gboolean
check (const PcOptions *options, int *status, GError **error)
{
  const PcMeaning *line = options->resolved->lines + options->sections->first;
  g_autoptr (PcJob) job = pc_job_new ();
  g_autoptr (GBytes) printed = NULL;
  g_autoptr (PcVerdict) verdict = NULL;
  g_autofree char *text = NULL;

  while (line->rolls == NULL)
    line++;
  if (options->n_rolls != 1 || !pc_roll_is_plain (pc_rolls_get (line->rolls, 0)->roll))
    {
      g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID,
                           _ ("--check needs one plain roll, such as 4d6."));
      return FALSE;
    }
  printed = pc_file_read (options->check_path, PC_MOST_PRINTED_BYTES, error);
  verdict =
    printed != NULL
      ? pc_verdict_new (printed, pc_roll_get_dice (pc_rolls_get (line->rolls, 0)->roll), job, error)
      : NULL;
  if (verdict == NULL)
    return FALSE;
  *status = verdict->is_right ? EXIT_DONE : EXIT_WRONG_OUTPUT;
  text = g_strconcat (verdict->finding, "\n", verdict->cause, "\n", NULL);
  return print (text, error);
}

static gboolean
run (char **arguments, int *status, GError **error)
{
  g_autoptr (PcOptions) options = pc_options_parse (arguments, error);
  g_autoptr (GPtrArray) surveys = NULL;
  gboolean is_whole = TRUE;

  if (options == NULL)
    return FALSE;
  if (options->version)
    return print ("pipcurve-cli " PC_VERSION "\n", error);
  if (options->list_methods)
    {
      g_autofree char *list = pc_report_list_methods ();

      return print (list, error);
    }

  if (options->check_path != NULL)
    return check (options, status, error);

  surveys = pc_calculate_all (options, &is_whole, error);
  *status = is_whole ? EXIT_DONE : EXIT_BAD_INPUT;
  return surveys != NULL && pc_outputs_write (options, surveys, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  int status = EXIT_DONE;

  pc_startup_init ();
  g_set_prgname ("pipcurve-cli");
  if (run (argv, &status, &error))
    return status;

  /* Whoever closed the pipe has seen enough. */
  if (!g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_PIPE))
    g_printerr ("%s: %s\n", g_get_prgname (), error->message);
  return error->domain == G_FILE_ERROR ? EXIT_COULD_NOT_READ_OR_WRITE : EXIT_BAD_INPUT;
}
