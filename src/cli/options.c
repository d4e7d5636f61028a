/* SPDX-License-Identifier: MIT */

#include "cli/options.h"

#include "anydice/anydice.h"
#include "base/error.h"
#include "base/format.h"
#include "base/typed.h"
#include "cli/interrupt.h"
#include "export/place.h"
#include "notation/arguments.h"
#include "notation/readings.h"

#include <glib/gi18n.h>
#include <unistd.h>

/* The options that need reading beyond what GOption does. */
typedef struct
{
  char *method, *style, *size, *view, *from, *to, *show, *table, *section, *language;
  gboolean exact, no_counts;
} Texts;

static void
clear_texts (Texts *texts)
{
  char *all[] = { texts->method, texts->style, texts->size,  texts->view,    texts->from,
                  texts->to,     texts->show,  texts->table, texts->section, texts->language };

  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    g_free (all[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Texts, clear_texts)

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID, message);
  return FALSE;
}

/* Finds the index of an option's text among its ids, if it has a text. */
static gboolean
read_choice (const char *option, const char *text, const char *const *ids, int *index,
             GError **error)
{
  g_autofree char *quoted = NULL;
  g_autofree char *choices = NULL;

  for (int i = 0; text != NULL && ids[i] != NULL; i++)
    if (g_str_equal (text, ids[i]))
      *index = i;
  if (text == NULL || g_strv_contains (ids, text))
    return TRUE;
  quoted = pc_format_excerpt (text);
  choices = g_strjoinv (", ", (char **) ids);
  g_set_error (error, PC_ERROR, PC_ERROR_INVALID, _ ("%s cannot be “%s”. Choose one of: %s."),
               option, quoted, choices);
  return FALSE;
}

static gboolean
read_size (PcOptions *self, const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *quoted = pc_format_excerpt (text);
  g_auto (GStrv) sides = g_regex_split_simple ("[xX×ｘ]", valid, 0, 0);
  gint64 width, height;

  if (g_strv_length (sides) != 2 || !pc_typed_read_integer (sides[0], &width, NULL)
      || !pc_typed_read_integer (sides[1], &height, NULL))
    {
      g_set_error (error, PC_ERROR, PC_ERROR_INVALID,
                   _ ("“%s” is not a size. Write one such as 1600x900."), quoted);
      return FALSE;
    }
  if (MIN (width, height) < PC_IMAGE_SHORTEST_SIDE || MAX (width, height) > PC_IMAGE_LONGEST_SIDE)
    {
      g_set_error (error, PC_ERROR, PC_ERROR_TOO_LARGE,
                   _ ("The size %s is out of range: each side takes %d to %d pixels."), quoted,
                   PC_IMAGE_SHORTEST_SIDE, PC_IMAGE_LONGEST_SIDE);
      return FALSE;
    }
  self->width = (int) width;
  self->height = (int) height;
  return TRUE;
}

static gboolean
read_bound (const char *option, const char *text, gint64 *bound, GError **error)
{
  if (text == NULL || pc_typed_read_integer (text, bound, error))
    return TRUE;
  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

static gboolean
read_texts (PcOptions *self, const Texts *texts, GError **error)
{
  if (texts->method != NULL)
    self->method = pc_method_find (texts->method, error);
  if (self->method == NULL)
    return FALSE;

  if (!read_choice ("--csv-style", texts->style,
                    (const char *const[]){ "plain", "spreadsheet", NULL }, (int *) &self->csv_style,
                    error)
      || !read_choice ("--view", texts->view, pc_view_ids, &self->view, error)
      || !read_choice ("--show", texts->show, pc_show_ids, &self->show, error)
      || !read_choice ("--table", texts->table, pc_table_format_ids, &self->table, error))
    return FALSE;
  if (self->table >= 0 && (self->summary || self->versus))
    return refuse (error, _ ("--table does not go with --summary or --versus."));
  if (self->title != NULL && !g_utf8_validate (self->title, -1, NULL))
    return refuse (error, _ ("The text is not UTF-8. Save it in that encoding."));
  if (texts->size != NULL && !read_size (self, texts->size, error))
    return FALSE;

  self->has_range = texts->from != NULL || texts->to != NULL;
  if (!read_bound ("--from", texts->from, &self->range.from, error)
      || !read_bound ("--to", texts->to, &self->range.to, error))
    return FALSE;
  if (self->range.from > self->range.to)
    return refuse (error, _ ("--from is above --to, so no sum lies between them. Swap the two."));

  if (texts->exact && texts->no_counts)
    return refuse (error, _ ("--exact and --no-counts contradict each other. Leave one out."));
  self->want = texts->exact       ? PC_WANT_COUNTS
               : texts->no_counts ? PC_WANT_NO_COUNTS
                                  : PC_WANT_COUNTS_IF_THEY_FIT;
  return TRUE;
}

static gboolean
has_image (const PcOptions *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->image_paths); i++)
    if (self->image_paths[i] != NULL)
      return TRUE;
  return FALSE;
}

/* A table for programs gets all that can be had, and so does a range that may be a rare one. */
static PcEffort
find_effort (const PcOptions *self, gboolean has_range)
{
  if (self->summary && self->show <= PC_SHOW_SUMS && !has_image (self))
    return PC_EFFORT_SUMMARY;
  return self->versus || has_range || (self->csv_path != NULL && !self->summary)
           ? PC_EFFORT_FULL
           : PC_EFFORT_CHANCES;
}

const char *
pc_options_get_figures_path (const PcOptions *self)
{
  return self->csv_path != NULL                                                    ? self->csv_path
         : self->summary || self->versus || (!has_image (self) && self->table < 0) ? "-"
                                                                                   : NULL;
}

/* `taken` has the identities of the outputs so far. */
static gboolean
check_path (const char *path, gboolean is_output, GHashTable *taken, GError **error)
{
  g_autofree char *name = pc_format_excerpt (path);
  g_autofree char *identity = pc_place_identify (path, is_output ? STDOUT_FILENO : STDIN_FILENO);

  if (g_str_has_prefix (path, "--"))
    g_set_error (
      error, PC_ERROR, PC_ERROR_INVALID,
      _ ("A file's name is missing before “%s”. For a file of that name, put ./ before it."), name);
  else if (!g_hash_table_contains (taken, identity))
    return !is_output || g_hash_table_add (taken, g_steal_pointer (&identity));
  else if (is_output)
    refuse (error, _ ("Two outputs go to the same place. Give each a file of its own."));
  else
    g_set_error (error, PC_ERROR, PC_ERROR_INVALID,
                 _ ("An output would overwrite the roll file “%s”. Give it a file of its own."),
                 name);
  return FALSE;
}

static gboolean
check_paths (const PcOptions *self, char **files, GError **error)
{
  const char *paths[] = { pc_options_get_figures_path (self), self->table >= 0 ? "-" : NULL,
                          self->image_paths[PC_IMAGE_PNG], self->image_paths[PC_IMAGE_SVG],
                          self->image_paths[PC_IMAGE_PDF] };
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    if (paths[i] != NULL && !check_path (paths[i], TRUE, taken, error))
      return FALSE;
  for (char **file = files; file != NULL && *file != NULL; file++)
    if (!check_path (*file, FALSE, taken, error))
      return FALSE;
  return TRUE;
}

/* A title goes before a number, and one that is spelled the same before one in other letter case.
 */
static gboolean
choose_section (PcOptions *self, const char *text, GError **error)
{
  g_autofree char *wanted = g_strstrip (g_utf8_make_valid (text, -1));
  g_autofree char *wanted_key = pc_typed_get_key (wanted);
  g_autofree char *quoted = pc_format_excerpt (text);
  guint best = 0, n_best = 0, chosen = 0;
  gint64 number = 0;

  pc_typed_read_integer (wanted, &number, NULL);
  for (guint i = 0; i < self->n_sections; i++)
    {
      const char *title =
        self->sections[i].opening.title != NULL ? self->sections[i].opening.title : "";
      g_autofree char *key = pc_typed_get_key (title);
      guint fit = g_str_equal (title, wanted)     ? 3
                  : g_str_equal (key, wanted_key) ? 2
                                                  : number == i + 1;

      n_best = fit > best ? 1 : n_best + (fit == best);
      chosen = fit > best ? i : chosen;
      best = MAX (best, fit);
    }
  if (best == 0)
    g_set_error (error, PC_ERROR, PC_ERROR_INVALID,
                 _ ("There is no section “%s”. Give its title, or a number from 1 to %u."), quoted,
                 self->n_sections);
  else if (n_best > 1)
    g_set_error (error, PC_ERROR, PC_ERROR_INVALID,
                 _ ("Several sections have the title “%s”. Give the number of one."), quoted);
  self->sections += chosen;
  self->n_sections = 1;
  return best > 0 && n_best == 1;
}

static guint
count_rolls (const PcOptions *self, const PcSection *section)
{
  guint n_rolls = 0;

  for (guint i = section->first; i < section->end; i++)
    if (self->resolved->lines[i].rolls != NULL)
      n_rolls += self->resolved->lines[i].rolls->len;
  return n_rolls;
}

/* A section that no output takes must not cost time, or be refused. With --keep-going, it is not
 * known yet which is the first to have a result. */
static void
match_sections_to_outputs (PcOptions *self)
{
  gboolean has_pdf = self->image_paths[PC_IMAGE_PDF] != NULL;
  gboolean has_figures = pc_options_get_figures_path (self) != NULL;

  self->shows_first = self->table >= 0 || self->image_paths[PC_IMAGE_PNG] != NULL
                      || self->image_paths[PC_IMAGE_SVG] != NULL;
  self->shows_all =
    has_pdf || (has_figures && self->csv_path == NULL && !self->summary && !self->versus);
  if (has_pdf || has_figures || self->keep_going)
    return;
  while (count_rolls (self, self->sections) == 0)
    self->sections++;
  self->n_sections = 1;
  self->skips_sections = count_rolls (self, self->sections) < self->n_rolls;
  self->n_rolls = count_rolls (self, self->sections);
}

static void
note_symbols (const PcOptions *self)
{
  for (guint i = 0; i < self->resolved->document->length; i++)
    {
      char *offer = NULL;
      g_autofree char *text = pc_readings_check_symbols (self->resolved, i, &offer);
      g_autoptr (GError) note =
        text != NULL ? g_error_new_literal (PC_ERROR, PC_ERROR_INVALID, text) : NULL;

      if (note == NULL)
        continue;
      pc_error_get_details (note)->offers[0] = offer;
      pc_sources_blame (self->sources, &self->resolved->document->lines[i], &note);
      g_printerr ("%s: %s\n", g_get_prgname (), note->message);
    }
}

/* Runs the rolls if they are a program. The first file with a suffix decides that. */
static gboolean
resolve (PcOptions *self, char **files, const char *chosen, GError **error)
{
  g_autoptr (GBytes) bytes = pc_sources_get_bytes (self->sources);
  g_autoptr (PcJob) job = pc_job_new ();
  G_GNUC_UNUSED g_autoptr (PcInterrupt) watch = NULL;
  const PcLanguage *language;
  int choice = -1;

  if (!read_choice ("--language", chosen,
                    (const char *const[]){ pc_language_get_id (NULL), pc_anydice.id, NULL },
                    &choice, error))
    return FALSE;
  while (files != NULL && *files != NULL && !pc_language_has_suffix (NULL, *files)
         && !pc_language_has_suffix (&pc_anydice, *files))
    files++;
  language = choice < 0   ? pc_language_guess (files != NULL ? *files : NULL, bytes)
             : choice > 0 ? &pc_anydice
                          : NULL;
  if (language != NULL && (self->method != &pc_method_automatic || self->check_path != NULL))
    return refuse (error, _ ("--method and --check do not go with a program."));
  watch = language != NULL ? pc_interrupt_new (job, TRUE) : NULL;
  self->resolved = pc_sources_resolve (self->sources, language, job);
  return TRUE;
}

static gboolean
read_rolls (PcOptions *self, char **files, char **arguments, const Texts *texts, GError **error)
{
  PcSources *sources = self->sources = pc_sources_new ();
  const char *section = texts->section;

  for (char **file = files; file != NULL && *file != NULL; file++)
    if (!pc_sources_add_file (sources, *file, error))
      return FALSE;
  for (char **argument = arguments; *argument != NULL; argument++)
    pc_sources_add_argument (sources, *argument);
  if (!resolve (self, files, texts->language, error))
    return FALSE;
  self->sections = pc_resolved_get_section (self->resolved, 0);
  self->n_sections = self->resolved->sections->len;
  if (section != NULL && !choose_section (self, section, error))
    return FALSE;
  for (guint i = 0; i < self->n_sections; i++)
    self->n_rolls += count_rolls (self, &self->sections[i]);

  /* A contest and a verdict have no rest to write. */
  self->keep_going &= self->n_rolls > 0 && !self->versus && self->check_path == NULL;
  if (!self->keep_going
      && !pc_sources_check (sources, self->resolved, section != NULL ? self->sections : NULL,
                            error))
    return FALSE;
  note_symbols (self);
  if (self->n_rolls == 0)
    return refuse (error, section != NULL
                            ? _ ("That section has no roll.")
                            : _ ("Name a roll, such as 3d6. For the options, use --help."));
  if (self->check_path != NULL
      && (self->csv_path != NULL || self->summary || self->versus || self->has_range
          || self->table >= 0 || has_image (self)))
    return refuse (error,
                   _ ("--check gives only a verdict. Leave out the other outputs and the range."));
  if (self->versus && self->n_rolls != 2)
    return refuse (error, _ ("--versus needs exactly two rolls."));
  if (self->versus && (self->summary || self->has_range))
    return refuse (error, _ ("--versus does not go with --summary, --from or --to."));

  match_sections_to_outputs (self);
  return TRUE;
}

PcOptions *
pc_options_parse (char **arguments, GError **error)
{
  g_autoptr (PcOptions) self = g_new0 (PcOptions, 1);
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("ROLL…"));
  g_auto (GStrv) rolls = NULL;
  g_auto (GStrv) files = NULL;
  g_auto (Texts) texts = { 0 };
  /* Values are taken as file names, which keeps their bytes, so UTF-8 works in any locale. */
  const GOptionArg value = G_OPTION_ARG_FILENAME, flag = G_OPTION_ARG_NONE;
  const GOptionEntry entries[] = {
    { "method", 0, 0, value, &texts.method, N_ ("Calculate by this method (default: auto)"), "ID" },
    { "list-methods", 0, 0, flag, &self->list_methods, N_ ("List the methods"), NULL },
    { "csv", 0, 0, value, &self->csv_path, N_ ("Write CSV; - is standard output"), N_ ("FILE") },
    { "csv-style", 0, 0, value, &texts.style, N_ ("plain (default) or spreadsheet"), N_ ("STYLE") },
    { "png", 0, 0, value, &self->image_paths[PC_IMAGE_PNG], N_ ("Write the chart as PNG"),
      N_ ("FILE") },
    { "svg", 0, 0, value, &self->image_paths[PC_IMAGE_SVG], N_ ("Write the chart as SVG"),
      N_ ("FILE") },
    { "pdf", 0, 0, value, &self->image_paths[PC_IMAGE_PDF], N_ ("Write the chart as PDF"),
      N_ ("FILE") },
    { "size", 0, 0, value, &texts.size, N_ ("The size of the chart (default: 1600x900)"), "WxH" },
    { "view", 0, 0, value, &texts.view, N_ ("exactly (default), at-least or at-most"),
      N_ ("VIEW") },
    { "show", 0, 0, value, &texts.show, N_ ("sums (default), trend or grid"), N_ ("VIEW") },
    { "table", 0, 0, value, &texts.table, N_ ("Print the table as tsv, markdown, html or bbcode"),
      N_ ("FORMAT") },
    { "title", 0, 0, value, &self->title, N_ ("The title of the chart"), N_ ("TEXT") },
    { "from", 0, 0, value, &texts.from, N_ ("Only this sum and higher ones"), N_ ("SUM") },
    { "to", 0, 0, value, &texts.to, N_ ("Only this sum and lower ones"), N_ ("SUM") },
    { "exact", 0, 0, flag, &texts.exact, N_ ("Insist on exact counts, or refuse"), NULL },
    { "no-counts", 0, 0, flag, &texts.no_counts, N_ ("Give probabilities only"), NULL },
    { "summary", 0, 0, flag, &self->summary, N_ ("Give only the statistics"), NULL },
    { "versus", 0, 0, flag, &self->versus,
      N_ ("Give the chances that the first of two rolls wins, ties and loses"), NULL },
    { "file", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, N_ ("Read rolls from a roll file"),
      N_ ("FILE") },
    { "section", 0, 0, value, &texts.section, N_ ("Only this section, by its title or its number"),
      N_ ("SECTION") },
    { "language", 0, 0, value, &texts.language, N_ ("pipcurve or anydice (default: by the text)"),
      N_ ("LANGUAGE") },
    { "check", 0, 0, value, &self->check_path,
      N_ ("Check what a program printed for one plain roll"), N_ ("FILE") },
    { "keep-going", 0, 0, flag, &self->keep_going,
      N_ ("Leave out a roll that is refused, and write the rest"), NULL },
    { "time", 0, 0, flag, &self->time, N_ ("Report the time taken on standard error"), NULL },
    { "version", 0, 0, flag, &self->version, N_ ("Show the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  *self = (PcOptions){
    .method = &pc_method_automatic,
    .range = PC_RANGE_ALL,
    .view = PC_UNSAID,
    .show = PC_UNSAID,
    .table = -1,
    .width = PC_IMAGE_DEFAULT_WIDTH,
    .height = PC_IMAGE_DEFAULT_HEIGHT,
  };
  g_option_context_set_summary (
    context,
    _ ("How likely is each sum of a roll such as 3d6? A bare number is that many six-sided dice."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  rolls = pc_arguments_parse (context, arguments, error);
  if (rolls == NULL)
    return NULL;
  if (!self->version && !self->list_methods
      && !(read_texts (self, &texts, error) && check_paths (self, files, error)
           && read_rolls (self, files, rolls, &texts, error)))
    return NULL;
  self->effort = find_effort (self, self->has_range);
  return g_steal_pointer (&self);
}

PcRequest
pc_options_request (const PcOptions *self, const PcSection *section, PcRoll *roll)
{
  /* A show line counts only for the outputs that follow it, which CSV and --versus do not. */
  int show = self->show != PC_UNSAID                ? self->show
             : self->shows_first || self->shows_all ? section->opening.show
                                                    : PC_UNSAID;
  gboolean has_own_range =
    self->csv_path == NULL && !self->versus && !pc_range_is_all (section->opening.range);
  const PcRange *range = self->has_range ? &self->range
                         : has_own_range ? &section->opening.range
                                         : NULL;

  /* A trend and a grid need every row. */
  return (PcRequest){ roll,
                      self->method,
                      self->want,
                      .as_a_whole = self->summary,
                      .range = show <= PC_SHOW_SUMS ? range : NULL,
                      .effort = find_effort (self, range != NULL) };
}

PcOpening
pc_options_open (const PcOptions *self, const PcSurvey *survey)
{
  PcOpening opening = survey->opening;

  /* As in the window, a line that asks for a trend of what has no sweep gets sums. */
  opening.show = self->show != PC_UNSAID                 ? self->show
                 : pc_survey_find_swept (survey) != NULL ? opening.show
                                                         : PC_UNSAID;
  opening.view = self->view != PC_UNSAID ? self->view : opening.view;
  opening.range = self->has_range ? self->range : opening.range;
  opening.measure = self->has_range ? PC_UNSAID : opening.measure;
  return opening;
}

void
pc_options_free (PcOptions *self)
{
  g_clear_pointer (&self->sources, pc_sources_free);
  g_clear_pointer (&self->resolved, pc_resolved_unref);
  g_free (self->csv_path);
  g_free (self->title);
  g_free (self->check_path);
  for (guint i = 0; i < G_N_ELEMENTS (self->image_paths); i++)
    g_free (self->image_paths[i]);
  g_free (self);
}
