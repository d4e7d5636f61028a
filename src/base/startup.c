/* SPDX-License-Identifier: MIT */

#include "base/startup.h"

#include <libintl.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

static void
print_out (const char *text)
{
  fputs (text, stdout);
}

static void
print_error (const char *text)
{
  fputs (text, stderr);
}

char *
pc_startup_find_folder (const char *built, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *marker = g_build_filename (folder, "build.ninja", NULL);

  if (g_file_test (marker, G_FILE_TEST_EXISTS))
    return g_build_filename (folder, built, NULL);
  return g_strdup (installed);
}

void
pc_startup_init (void)
{
  g_autofree char *translations = pc_startup_find_folder ("po", PC_LOCALE_DIR);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* Under the C locale GLib would print "10⁻⁷" as "10??". */
  g_set_print_handler (print_out);
  g_set_printerr_handler (print_error);

  /* A closed pipe or a file past its quota is a failed write, to be handled like any other. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);
}
