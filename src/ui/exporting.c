/* SPDX-License-Identifier: MIT */

#include "ui/exporting.h"

#include "export/names.h"
#include "learn/worksheet.h"
#include "model/settings.h"
#include "report/statistics.h"
#include "ui/chart-options.h"
#include "ui/destination.h"
#include "ui/messages.h"
#include "ui/printing.h"
#include "ui/widgets/field.h"

#include <glib/gi18n.h>

/* A larger table is asked about first. */
#define LARGE_BYTES 1e8

#define ALL_ROWS ((PcSpan){ 0, G_MAXSIZE })

/* Those that write a file come first. */
typedef enum
{
  EXPORT_TABLE,
  EXPORT_SHOWN,
  SAVE_CHART,
  COPY_ROWS,
  COPY_TABLE,
  COPY_CHART,
  CHART_OPTIONS,
  PRINT,
} Kind;

typedef struct
{
  PcExporting *owner;
  Kind kind;
  const char *suffix; /* Of the chosen format, or NULL to go by the name. */
  char *path;
  char *left_out;     /* The lines that the user has agreed to do without. */
  gboolean asking;    /* Or waiting for its counts. */
  gboolean takes_all; /* Sections, a page each. */
  PcTableFormat format;
  PcImage look;
  PcExhibit lesson; /* If one was on screen, or the chart has been set up. */
  PcCsv csv;        /* While its size is asked about. */
  PcWorker *counter;
} Request;

struct _PcExporting
{
  GObject parent_instance;

  GtkWidget *window;
  PcSession *session;
  PcExplorePage *explore;
  PcLearnPage *learn;
  GPtrArray *requests;
  GHashTable *tallies; /* From a path that is being written to the PcObserved that go there. */
  PcImage look;        /* What the options last were. */
  char *title;         /* The user's words… */
  char *caption;
  char *usual; /* …and those that they stand for, until the rolls change. */
};

G_DEFINE_FINAL_TYPE (PcExporting, pc_exporting, G_TYPE_OBJECT)

static void advance (Request *request);

static void
free_request (gpointer data)
{
  Request *request = data;

  g_free (request->path);
  g_free (request->left_out);
  g_free (request->lesson.csv);
  g_clear_pointer (&request->lesson.table, pc_sheet_unref);
  g_clear_pointer (&request->lesson.tallies, pc_observed_unref);
  if (request->lesson.drawing.data != NULL)
    request->lesson.drawing.free (request->lesson.drawing.data);
  g_clear_pointer (&request->csv.lineup, pc_lineup_unref);
  g_clear_pointer (&request->counter, pc_worker_drop);
  g_free (request);
}

static gboolean
is_of_table (const Request *request)
{
  return request->kind <= EXPORT_SHOWN || request->kind == COPY_ROWS || request->kind == COPY_TABLE;
}

static Request *
add_request (PcExporting *self, Kind kind)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ self, kind,
                        .look = { PC_IMAGE_PNG, PC_IMAGE_DEFAULT_WIDTH, PC_IMAGE_DEFAULT_HEIGHT } };
  g_ptr_array_add (self->requests, request);
  return request;
}

static void
drop (Request *request)
{
  g_ptr_array_remove (request->owner->requests, request);
}

static void
deliver (Request *request, PcContent content, const char *warning)
{
  PcExports *exports = request->owner->session->exports;

  if (request->path != NULL && is_of_table (request) && request->lesson.tallies != NULL)
    g_hash_table_insert (request->owner->tallies, g_strdup (request->path),
                         g_steal_pointer (&request->lesson.tallies));
  if (request->path != NULL)
    pc_exports_save (exports, content, request->path, warning);
  else
    pc_exports_collect (exports, content,
                        request->kind == COPY_CHART        ? "image/png"
                        : request->format == PC_TABLE_HTML ? "text/html"
                                                           : "text/plain");
  drop (request);
}

static void
deliver_drawing (Request *request, PcDrawing drawing, PcSheet *table)
{
  int format = request->path != NULL ? pc_destination_find_suffix (
                 request->suffix != NULL ? request->suffix : request->path, pc_image_suffixes)
                                     : -1;

  request->look.format = MAX (PC_IMAGE_PNG, format);
  if (request->kind != PRINT)
    {
      deliver (request, pc_content_for_image (drawing, request->look), NULL);
      return;
    }
  pc_printing_run (GTK_WINDOW (request->owner->window), pc_drawing_for_page (drawing, table));
  drop (request);
}

/* The table that is asked about has the selection as its range. */
static PcCsv
get_part (const Request *request, const char *part)
{
  PcCsv csv = request->csv;

  if (!g_str_equal (part, "selection"))
    csv.range = PC_RANGE_ALL;
  csv.without_counts = g_str_equal (part, "probabilities");
  return csv;
}

static void
deliver_part (Request *request, const char *part)
{
  PcCsv csv = get_part (request, part);
  g_autofree char *warning = pc_csv_find_warning (&csv);

  for (guint i = 0; warning == NULL && i < csv.lineup->length; i++)
    {
      const PcAccuracy *accuracy = &pc_lineup_get_distribution (csv.lineup, i)->accuracy;

      if (accuracy->is_cut_below || accuracy->is_cut_above || accuracy->omits_rare)
        warning = pc_statistics_get_caveat (csv.lineup->entries[i].result);
    }
  if (g_str_equal (part, "cancel"))
    drop (request);
  else
    deliver (request, pc_content_for_csv (&csv), warning);
}

static void
deliver_table (Request *request)
{
  static const char *const parts[][2] = {
    { "selection", N_ ("Selected Sums Only (%s)") },
    { "probabilities", N_ ("Probabilities Only (%s)") },
    { "all", N_ ("Export All (%s)") },
  };
  PcCsv whole = get_part (request, "all");
  double whole_bytes = pc_csv_estimate_size (&whole);
  g_autofree char *size = g_format_size ((guint64) whole_bytes);
  g_autofree char *body = g_strdup_printf (_ ("The whole table would take about %s."), size);
  AdwMessageDialog *dialog;

  if (whole_bytes <= LARGE_BYTES)
    {
      deliver_part (request, "all");
      return;
    }
  request->asking = TRUE;
  dialog = pc_ask (request->owner->window, _ ("Export a Large Table?"), body, "cancel",
                   _ ("_Cancel"), NULL);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      PcCsv part = get_part (request, parts[i][0]);
      double bytes = pc_csv_estimate_size (&part);
      g_autofree char *part_size = g_format_size ((guint64) bytes);
      g_autofree char *label = g_strdup_printf (_ (parts[i][1]), part_size);

      if (bytes < whole_bytes || i + 1 == G_N_ELEMENTS (parts))
        adw_message_dialog_add_response (dialog, parts[i][0], label);
    }
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (deliver_part), request);
}

static void
on_counted (Request *request, PcLineup *lineup, const GError *error)
{
  if (lineup == NULL)
    {
      drop (request);
      return;
    }
  pc_lineup_unref (request->csv.lineup);
  request->csv.lineup = pc_lineup_ref (lineup);
  deliver_table (request);
}

static void
count_for_table (Request *request)
{
  request->counter = pc_exports_complete (request->owner->session->exports, request->csv.lineup);
  request->asking = request->counter != NULL;
  if (request->asking)
    g_signal_connect_swapped (request->counter, "finished", G_CALLBACK (on_counted), request);
  else
    deliver_table (request);
}

static void
deliver_shown (Request *request, PcSheet *sheet, PcSpan rows)
{
  deliver (request,
           pc_content_for_table (&(PcTable){
             sheet, rows, request->format,
             pc_display_get_csv_style (request->owner->session->display), request->path == NULL }),
           NULL);
}

static char *
join_usual_words (PcPoster poster)
{
  g_autofree char *title = pc_poster_suggest_title (&poster);
  g_autofree char *caption = NULL;

  poster.chart.title = NULL;
  caption = pc_poster_suggest_caption (&poster);
  return g_strjoin ("\n", title, caption, NULL);
}

static void
forget_words (PcExporting *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->caption, g_free);
  g_clear_pointer (&self->usual, g_free);
}

static PcPoster
get_poster (PcExporting *self)
{
  PcPoster poster = pc_explore_page_get_poster (self->explore);
  g_autofree char *usual = self->usual != NULL ? join_usual_words (poster) : NULL;

  if (g_strcmp0 (usual, self->usual) != 0)
    forget_words (self);
  poster.chart.title = self->title;
  poster.chart.caption = self->caption;
  return poster;
}

static void
on_look (gpointer data, PcDrawing drawing, PcImage look)
{
  PcExporting *self = data;
  Request *request = add_request (self, SAVE_CHART);
  const PcPoster *poster = drawing.data;

  forget_words (self);
  self->title = g_strdup (poster->chart.title);
  self->caption = g_strdup (poster->chart.caption);
  self->usual = join_usual_words (*poster);
  request->look = self->look = look;
  request->lesson.drawing = drawing;
  advance (request);
}

static void
deliver_results (Request *request)
{
  PcExporting *self = request->owner;
  PcDisplay *display = self->session->display;
  PcPoster poster = get_poster (self);
  PcSheet *table =
    poster.sheet != NULL ? poster.sheet : pc_sheets_get_for (self->session->sheets, PC_SHOW_SUMS);
  /* A range that was asked for may hold no sum, and then only the headings are copied. */
  PcSpan selected = pc_sheets_get_selection (self->session->sheets, table);
  gboolean is_part =
    request->kind == COPY_ROWS
    && (poster.sheet != NULL ? selected.first < selected.end : pc_display_is_chosen (display));

  if (request->kind == EXPORT_TABLE)
    {
      request->csv =
        (PcCsv){ pc_survey_line_up (pc_display_get_survey (display), PC_PICK_ALL, G_MAXUINT),
                 pc_display_get_selection (display), pc_display_get_csv_style (display) };
      count_for_table (request);
    }
  else if (is_of_table (request))
    deliver_shown (request, table, is_part ? selected : ALL_ROWS);
  else if (request->kind == CHART_OPTIONS)
    {
      drop (request);
      pc_chart_options_ask (GTK_WINDOW (self->window), &poster, self->look, on_look, self);
    }
  else
    deliver_drawing (request, pc_drawing_for_poster (&poster), table);
}

static void
deliver_lesson (Request *request)
{
  PcDrawing drawing = request->lesson.drawing;

  if (request->kind == EXPORT_TABLE && request->lesson.csv != NULL)
    deliver (request, pc_content_for_text (g_steal_pointer (&request->lesson.csv)), NULL);
  else if (is_of_table (request))
    deliver_shown (request, request->lesson.table, ALL_ROWS);
  else
    {
      request->lesson.drawing.data = NULL;
      deliver_drawing (request, drawing, request->lesson.table);
    }
}

static void
resume (Request *request, const char *response)
{
  request->asking = FALSE;
  if (g_str_equal (response, "cancel"))
    drop (request);
  else
    advance (request);
}

static const char *
get_style_id (PcDisplay *display)
{
  return pc_display_get_csv_style (display) == PC_CSV_PLAIN ? "plain" : "spreadsheet";
}

static void
on_path (gpointer data, const char *path, const char *style)
{
  Request *request = data;
  PcDisplay *display = request->owner->session->display;

  if (path != NULL && style != NULL && !g_str_equal (style, get_style_id (display)))
    g_object_set (display, "csv-style", style, NULL);
  request->path = g_strdup (path);
  resume (request, path != NULL ? "go" : "cancel");
}

static void
ask_for_path (Request *request)
{
  PcDisplay *display = request->owner->session->display;
  const PcSheet *sheet = pc_sheets_get (request->owner->session->sheets);
  const char *title =
    request->owner->title != NULL ? get_poster (request->owner).chart.title : NULL;
  const char *heading =
    pc_display_get_survey (display) != NULL ? pc_display_get_survey (display)->opening.title : NULL;
  g_autofree char *stem =
    request->lesson.name != NULL ? g_strdup (request->lesson.name)
    : request->takes_all
      ? g_strdup (_ ("rolls"))
      : pc_names_suggest (pc_display_get_lineup (display), title != NULL && *title != '\0' ? title
                                                           : heading != NULL               ? heading
                                                           : sheet != NULL ? sheet->title
                                                                           : NULL);
  g_autofree char *name =
    g_strconcat (stem, request->suffix != NULL ? request->suffix : ".png", NULL);
  g_autofree char *format =
    request->suffix != NULL ? g_ascii_strup (request->suffix + 1, -1) : NULL;
  /* Translators: a format such as "CSV". */
  g_autofree char *kind = format != NULL ? g_strdup_printf (_ ("%s files"), format)
                                         : g_strdup (_ ("PNG, SVG and PDF files"));
  PcFileQuestion question = {
    is_of_table (request)                                               ? _ ("Export Table")
    : request->lesson.drawing.is_table && request->lesson.table == NULL ? _ ("Worksheet")
                                                                        : _ ("Save Chart"),
    name,
    kind,
    request->suffix != NULL ? (const char *const[]){ request->suffix + 1, NULL }
                            : pc_image_suffixes,
    .choice_label = is_of_table (request) ? _ ("CSV style") : NULL,
    .choice_ids = (const char *[]){ "plain", "spreadsheet", NULL },
    .choice_texts = (const char *[]){ _ ("Plain, for programs"), _ ("For spreadsheets"), NULL },
    .choice = get_style_id (display),
  };

  request->asking = TRUE;
  pc_destination_ask (request->owner->window, &question, on_path, request);
}

static void
ask_about_missing (Request *request)
{
  const PcLineup *lineup = pc_display_get_lineup (request->owner->session->display);
  g_autofree char *rest =
    !request->takes_all && lineup->entries[0].stale
      ? g_strdup_printf (_ ("What is on screen is the earlier result, for %s."),
                         lineup->entries[0].label)
      : g_strdup (_ ("Only the other rolls would be exported."));
  g_autofree char *body =
    g_strconcat (_ ("These lines have no result:"), "\n\n", request->left_out, "\n\n", rest, NULL);

  request->asking = TRUE;
  g_signal_connect_swapped (pc_ask (request->owner->window, _ ("Export Without Them?"), body,
                                    "cancel", _ ("_Cancel"), "export", _ ("_Export Anyway"), NULL),
                            "response", G_CALLBACK (resume), request);
}

/* Takes the next step that it can, and is called again when anything has changed. */
static void
advance (Request *request)
{
  PcSession *session = request->owner->session;
  gboolean is_lesson = request->lesson.name != NULL || request->lesson.drawing.data != NULL;
  g_autoptr (GPtrArray) all = request->takes_all ? pc_results_survey_all (session->results) : NULL;
  gboolean working = request->takes_all ? all == NULL
                                        : !is_lesson
                                            && (pc_results_are_working (session->results)
                                                || pc_sheets_are_working (session->sheets));
  g_autofree char *missing =
    is_lesson ? NULL : pc_results_list_missing (session->results, request->takes_all);
  gboolean needs_path = request->kind <= SAVE_CHART && request->path == NULL;

  if (request->asking || (working && !(needs_path && pc_results_are_slow (session->results))))
    return;
  if (!is_lesson && !working
      && (all != NULL ? all->len == 0
                      : pc_display_get_lineup (session->display) == NULL
                          || (request->kind != EXPORT_TABLE
                              && pc_sheets_get_problem (session->sheets) != NULL)))
    {
      pc_say (request->owner->window, _ ("There is no result to export."));
      drop (request);
    }
  else if (!working && missing != NULL && g_strcmp0 (missing, request->left_out) != 0)
    {
      g_free (request->left_out);
      request->left_out = g_steal_pointer (&missing);
      ask_about_missing (request);
    }
  else if (needs_path)
    ask_for_path (request);
  else if (all != NULL)
    deliver_drawing (
      request, pc_drawing_for_sections (g_steal_pointer (&all), request->kind == PRINT), NULL);
  else
    (is_lesson ? deliver_lesson : deliver_results) (request);
}

static void
on_results (PcExporting *self)
{
  const PcSection *section = pc_results_get_section (self->session->results);

  for (const char *const *name = (const char *const[]){ "print-all", "save-all", NULL };
       *name != NULL; name++)
    g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), *name)),
      section != NULL && section->opening.n_sections > 1);
  for (guint i = self->requests->len; i-- > 0;)
    if (i < self->requests->len)
      advance (self->requests->pdata[i]);
}

static const GActionEntry actions[] = {
  { "export-table" },
  { "export-shown" },
  { "save-chart", .parameter_type = "s" },
  { "copy-rows" },
  { "copy-table", .parameter_type = "s" },
  { "copy-chart" },
  { "chart-options" },
  { "print" },
};

/* A lesson has a picture and a table, but no poster. */
static gboolean
take_lesson (Request *request)
{
  PcExporting *self = request->owner;

  request->kind = request->kind == CHART_OPTIONS ? SAVE_CHART : request->kind;
  request->lesson =
    pc_learn_page_exhibit (self->learn, pc_display_get_csv_style (self->session->display));
  return request->lesson.table != NULL;
}

static void
on_action (GSimpleAction *action, GVariant *format, gpointer data)
{
  PcExporting *self = data;
  const char *id = format != NULL ? g_variant_get_string (format, NULL) : "";
  Request *request;

  /* What is on screen is then what the document says. */
  pc_field_commit_focused (self->window);
  pc_editor_finish_typing (self->session->editor);

  request = add_request (self, 0);
  while (!g_str_equal (actions[request->kind].name, g_action_get_name (G_ACTION (action))))
    request->kind++;
  request->suffix = request->kind <= EXPORT_SHOWN ? ".csv"
                    : *id == '.'                  ? g_intern_string (id)
                                                  : NULL;
  request->format =
    request->kind <= EXPORT_SHOWN ? PC_TABLE_CSV : pc_settings_find_id (pc_table_format_ids, id);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->learn)) || take_lesson (request))
    advance (request);
  else
    {
      pc_say (self->window, _ ("This page has nothing of the kind to export."));
      drop (request);
    }
}

static void
on_worksheet (GSimpleAction *action, GVariant *target, gpointer data)
{
  PcExporting *self = data;
  PcDrawing drawing = pc_learn_page_draw_worksheet (self->learn);
  Request *request;

  if (drawing.data == NULL)
    {
      pc_say (self->window, _ ("This page has nothing of the kind to export."));
      return;
    }
  request = add_request (
    self,
    g_str_equal (g_action_get_name (G_ACTION (action)), "print-worksheet") ? PRINT : SAVE_CHART);
  request->suffix = ".pdf";
  request->look = (PcImage){ PC_IMAGE_PDF, PC_WORKSHEET_WIDTH, PC_WORKSHEET_HEIGHT };
  request->lesson = (PcExhibit){ _ ("worksheet"), drawing };
  advance (request);
}

static void
on_all (GSimpleAction *action, GVariant *target, gpointer self)
{
  Request *request = add_request (
    self, g_str_equal (g_action_get_name (G_ACTION (action)), "print-all") ? PRINT : SAVE_CHART);

  request->suffix = ".pdf";
  request->takes_all = TRUE;
  advance (request);
}

void
pc_exporting_save_tallies (PcExporting *self, PcObserved *typed)
{
  Request *request = add_request (self, EXPORT_SHOWN);

  request->suffix = ".csv";
  request->format = PC_TABLE_CSV;
  request->lesson = (PcExhibit){ _ ("throws"), .table = pc_bins_tabulate (typed, NULL),
                                 .tallies = pc_observed_ref (typed) };
  advance (request);
}

static void
show_file (GSimpleAction *action, GVariant *uri, gpointer data)
{
  gtk_show_uri (GTK_WINDOW (PC_EXPORTING (data)->window), g_variant_get_string (uri, NULL),
                GDK_CURRENT_TIME);
}

static void
on_saved (PcExporting *self, const char *path, const char *warning)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”."), name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *uri = g_file_get_uri (file);

  if (g_hash_table_contains (self->tallies, path))
    pc_tallies_mark_exported (self->session->tallies, g_hash_table_lookup (self->tallies, path));
  g_hash_table_remove (self->tallies, path);
  g_object_set (pc_say (self->window, text), "button-label", _ ("_Open"), "action-name",
                "win.show-file", "action-target", g_variant_new_string (uri), NULL);
  if (warning != NULL)
    pc_ask (self->window, text, warning, "close", _ ("_Close"), NULL);
}

/* HTML is offered as its source too, for editors of plain text. */
static void
on_collected (PcExporting *self, GBytes *bytes, const char *type)
{
  gboolean is_text = g_str_has_prefix (type, "text/");
  g_autofree char *text =
    is_text ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;
  GdkContentProvider *forms[2];
  g_autoptr (GdkContentProvider) content = NULL;
  gsize n_forms = 0;

  if (!g_str_equal (type, "text/plain"))
    forms[n_forms++] = gdk_content_provider_new_for_bytes (type, bytes);
  if (is_text)
    forms[n_forms++] = gdk_content_provider_new_typed (G_TYPE_STRING, text);
  content = gdk_content_provider_new_union (forms, n_forms);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (self->window), content);
  pc_say (self->window, is_text ? _ ("Copied the rows.") : _ ("Copied the chart."));
}

static void
on_failed (PcExporting *self, const GError *error)
{
  g_hash_table_remove_all (self->tallies);
  pc_complain (self->window, _ ("Nothing Was Exported"), error);
}

gboolean
pc_exporting_is_busy (PcExporting *self)
{
  return self->requests->len > 0 || pc_exports_are_busy (self->session->exports);
}

static void
dispose (GObject *object)
{
  PcExporting *self = PC_EXPORTING (object);

  g_clear_pointer (&self->requests, g_ptr_array_unref);
  g_clear_pointer (&self->tallies, g_hash_table_unref);
  forget_words (self);
  G_OBJECT_CLASS (pc_exporting_parent_class)->dispose (object);
}

static void
pc_exporting_class_init (PcExportingClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static void
pc_exporting_init (PcExporting *self)
{
  self->requests = g_ptr_array_new_with_free_func (free_request);
  self->tallies =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) pc_observed_unref);
}

PcExporting *
pc_exporting_new (GtkWidget *window, PcExplorePage *explore, PcLearnPage *learn)
{
  static const GActionEntry others[] = { { "show-file", show_file, "s" },
                                         { "print-worksheet", on_worksheet },
                                         { "save-worksheet", on_worksheet },
                                         { "print-all", on_all },
                                         { "save-all", on_all } };
  PcExporting *self = g_object_new (PC_TYPE_EXPORTING, NULL);

  self->window = window;
  self->session = pc_widget_get_session (window);
  self->explore = explore;
  self->learn = learn;
  self->look = (PcImage){ PC_IMAGE_PNG, PC_IMAGE_DEFAULT_WIDTH, PC_IMAGE_DEFAULT_HEIGHT };
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    g_action_map_add_action_entries (
      G_ACTION_MAP (window),
      &(GActionEntry){ actions[i].name, on_action, actions[i].parameter_type }, 1, self);
  g_action_map_add_action_entries (G_ACTION_MAP (window), others, G_N_ELEMENTS (others), self);
  PC_LISTEN (self->session->sheets, "changed", on_results, self);
  PC_LISTEN (self->session->display, "notify::survey", forget_words, self);
  PC_LISTEN (self->session->results, "changed", on_results, self);
  PC_LISTEN (self->session->exports, "saved", on_saved, self);
  PC_LISTEN (self->session->exports, "collected", on_collected, self);
  PC_LISTEN (self->session->exports, "failed", on_failed, self);
  return self;
}
