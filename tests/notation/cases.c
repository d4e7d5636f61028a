/* SPDX-License-Identifier: MIT */

/* Runs the text files in cases/, whose form CONTRIBUTING.md describes. */

#include "notation/readings.h"
#include "notation/words.h"
#include "report/statistics.h"
#include "support/expect.h"

#define ARROW "--> "

typedef struct
{
  PcResolved *resolved;
  const PcMeaning *last;
  PcResult *result; /* Of the last line's first roll. */
  GError *error;
} Case;

static void
clear_case (Case *self)
{
  pc_resolved_unref (self->resolved);
  g_clear_pointer (&self->result, pc_result_unref);
  g_clear_error (&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Case, clear_case)

static PcResolved *
resolve (const char *text)
{
  g_autoptr (PcDocument) document = pc_document_new_from_text (text);

  return pc_resolve (document, NULL);
}

/* Some mistakes only show in the calculation. */
static void
work_out (Case *self)
{
  g_autoptr (PcJob) job = pc_job_new ();

  if (self->result != NULL || self->error != NULL)
    return;
  if (self->last->mistake != NULL)
    self->error = g_error_copy (self->last->mistake);
  else if (self->last->rolls != NULL)
    self->result = pc_engine_calculate (
      &(PcRequest){ pc_rolls_get (self->last->rolls, 0)->roll, &pc_method_automatic }, job,
      &self->error);
}

static void
list_rolls (const Case *self, gboolean labels, GPtrArray *found)
{
  for (const PcMeaning *line = self->resolved->lines; line <= self->last; line++)
    {
      if (line->mistake != NULL)
        g_ptr_array_add (found, g_strdup (line->mistake->message));
      for (guint i = 0; line->rolls != NULL && i < line->rolls->len; i++)
        {
          const PcNamedRoll *roll = pc_rolls_get (line->rolls, i);

          g_ptr_array_add (found, labels ? pc_named_roll_get_label (roll)
                                         : g_strconcat (roll->name, *roll->name != '\0' ? ": " : "",
                                                        roll->notation, NULL));
        }
    }
}

static void
list_readings (const Case *self, GPtrArray *found)
{
  g_autoptr (GArray) readings =
    pc_readings_list (self->resolved, self->resolved->document->length - 1);

  for (guint i = 0; i < readings->len; i++)
    g_ptr_array_add (found, g_strdup (g_array_index (readings, PcReading, i).text));
}

/* An offer must itself be accepted, in the place of the last line. */
static void
list_offers (const Case *self, GPtrArray *found)
{
  const PcDocument *document = self->resolved->document;

  for (char **offer = pc_error_get_details (self->error)->offers; *offer != NULL; offer++)
    {
      g_autofree char *text = pc_document_rewrite (document, document->length - 1, *offer);
      g_autoptr (PcDocument) mended = pc_document_revise (document, text);
      g_autoptr (PcResolved) resolved = pc_resolve (mended, NULL);

      g_assert_no_error (resolved->lines[document->length - 1].mistake);
      g_ptr_array_add (found, g_strdup (*offer));
    }
}

/* Returns (transfer full) the fraction that is expected if the value agrees to 20 digits. */
static char *
describe_value (const Case *self, const char *key, const char *expected)
{
  const char *asked = key + strcspn (key, "-0123456789");
  gint64 sum = g_ascii_strtoll (asked, NULL, 10);
  PC_FRACTION (fraction);
  PC_REAL (value);
  PC_REAL (error);

  if (g_str_equal (key, "mean"))
    mpfr_set_q (value, self->result->distribution->mean, MPFR_RNDN);
  else
    pc_distribution_get_chance (self->result->distribution,
                                (PcRange){ sum, strstr (key, ">=") != NULL ? G_MAXINT64 : sum },
                                value);
  if (strchr (expected, '.') != NULL)
    return g_strdup_printf ("%.15g", mpfr_get_d (value, MPFR_RNDN));
  g_assert_cmpint (mpq_set_str (fraction, expected, 10), ==, 0);
  mpfr_sub_q (error, value, fraction, MPFR_RNDN);
  return fabs (mpfr_get_d (error, MPFR_RNDN)) <= 1e-20 * fabs (mpq_get_d (fraction))
           ? g_strdup (expected)
           : g_strdup_printf ("%.17g", mpfr_get_d (value, MPFR_RNDN));
}

static char *
describe_result (const Case *self, const char *key, const char *expected)
{
  const PcResult *result = self->result;

  if (g_str_equal (key, "mean") || g_str_has_prefix (key, "chance "))
    return describe_value (self, key, expected);
  if (g_str_equal (key, "counts"))
    return g_strdup (result->distribution->accuracy.has_counts ? "yes" : "no");
  if (g_str_equal (key, "ways"))
    return list_ways (result);
  for (PcStatistic statistic = 0; statistic < PC_N_STATISTICS; statistic++)
    {
      g_autofree char *name = pc_statistic_get_name (statistic);

      if (g_ascii_strcasecmp (name, key) == 0)
        return plain_spaces (pc_statistic_get_value (statistic, result));
    }
  return g_strdup ("(no such key)");
}

static char *
describe_error (const Case *self, const char *key, const char *expected)
{
  PcPlace place = pc_error_get_details (self->error)->place;

  if (g_str_equal (key, "at"))
    return g_strdup_printf ("%u to %u", place.start, place.end);
  return g_strdup (g_str_equal (key, "refused") && strstr (self->error->message, expected) != NULL
                     ? expected
                     : self->error->message);
}

/* Returns (transfer full) what the case gives for a key, a line for each value. */
static char *
answer (Case *self, const char *key, const char *expected)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);

  if (g_str_equal (key, "reads") || g_str_equal (key, "called"))
    list_rolls (self, g_str_equal (key, "called"), found);
  else if (g_str_equal (key, "words") && self->last->rolls != NULL)
    return plain_spaces (pc_notation_describe (pc_rolls_get (self->last->rolls, 0)->roll));
  else if (g_str_equal (key, "also") && self->last->rolls != NULL)
    list_readings (self, found);
  else
    {
      work_out (self);
      if (self->error == NULL)
        return self->result != NULL ? describe_result (self, key, expected)
                                    : g_strdup ("(no roll)");
      if (!g_str_equal (key, "offers"))
        return describe_error (self, key, expected);
      list_offers (self, found);
    }
  g_ptr_array_add (found, NULL);
  return found->len > 1 ? g_strjoinv ("\n", (char **) found->pdata) : g_strdup ("nothing");
}

static void
run_case (const char *block)
{
  g_auto (GStrv) pieces = g_strsplit (block, "\n" ARROW, -1);
  g_auto (Case) self = { resolve (pieces[0]) };

  self.last = &self.resolved->lines[self.resolved->document->length - 1];
  if (pieces[1] == NULL)
    g_error ("Nothing is expected of:\n%s", block);
  for (char **next = pieces + 1; *next != NULL;)
    {
      g_autofree char *key = g_strndup (*next, strcspn (*next, ":"));
      g_autoptr (GString) expected = g_string_new (NULL);
      g_autofree char *found = NULL;
      gsize length = strlen (key);

      /* A key that stands several times in a row has a list of values. */
      for (; *next != NULL && strncmp (*next, key, length) == 0
             && g_str_has_prefix (*next + length, ": ");
           next++)
        g_string_append_printf (expected, "%s%s", expected->len > 0 ? "\n" : "",
                                *next + length + 2);
      if (expected->len == 0)
        g_error ("“%s” needs a colon, a space and a value, in:\n%s", key, block);
      found = answer (&self, key, expected->str);
      if (!g_str_equal (found, expected->str))
        {
          g_printerr ("%s\nbut %s: %s\n\n", block, key, found);
          g_test_fail ();
        }
    }
}

static void
run_file (gconstpointer path)
{
  g_autofree char *text = read_file (path);
  g_auto (GStrv) blocks = g_strsplit (g_strchomp (text), "\n\n", -1);

  for (char **block = blocks; *block != NULL; block++)
    if (!g_str_has_prefix (*block, "## ") || strstr (*block, ARROW) != NULL)
      run_case (*block);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder =
    g_build_filename (g_getenv ("PIPCURVE_SOURCE"), "tests", "notation", "cases", NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  start_tests (&argc, &argv);
  g_assert_nonnull (files);
  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    {
      g_autofree char *test = g_strconcat ("/cases/", name, NULL);

      g_test_add_data_func_full (test, g_build_filename (folder, name, NULL), run_file, g_free);
    }
  return run_tests ();
}
