/* SPDX-License-Identifier: MIT */

/* Set-up and assertions that many tests share. */

#pragma once

#include "engine/engine.h"
#include "odds/lineup.h"
#include "parse.h"

#include <glib/gstdio.h>

/* Compares text that the caller would have to free, reading a no-break space as a space. */
#define assert_text(actual, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *text_ = plain_spaces (actual);                                                \
    g_assert_cmpstr (text_, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr (text, part) == NULL)                                                               \
      g_error ("%s: “%s” lacks “%s”", G_STRLOC, text, part);                                       \
  }                                                                                                \
  G_STMT_END

/* Starts GTest in the C locale, with a folder for scratch_path(). */
void start_tests (int *argc, char ***argv);

/* Runs the tests and removes that folder. */
int run_tests (void);

/* Returns (transfer full) `text`, which it frees, with ordinary spaces. */
char *plain_spaces (char *text);

/* Switches to a locale that the build has made, or to "C". */
void use_locale (const char *name);

/* Returns (transfer full) a path in a folder that is removed afterwards. */
char *scratch_path (const char *name);

/* Returns (transfer full) the contents of a file that must exist. */
char *read_file (const char *path);

/* Each returns (transfer full) the result for the last line of a document. */
PcResult *try_calculate (const char *notation, const PcMethod *method, PcWant want, GError **error);
PcResult *calculate_by (const char *notation, const PcMethod *method);
PcResult *calculate (const char *notation);
PcLineup *line_up (const char *notation);

/* Returns (transfer full) the chance of a range as a fraction in lowest terms. */
char *get_fraction (const PcResult *result, PcRange range);

/* Asserts that a number is a fraction, to 20 digits. */
void assert_close (mpfr_srcptr actual, const char *fraction);

/* Returns (transfer full) every row as "sum:ways", with spaces between. */
char *list_ways (const PcResult *result);
