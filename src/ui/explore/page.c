/* SPDX-License-Identifier: MIT */

#include "ui/explore/page.h"

#include "chart/key.h"
#include "report/captions.h"
#include "report/chances.h"
#include "report/statistics.h"
#include "ui/explore/chart-view.h"
#include "ui/explore/numbers.h"
#include "ui/explore/question.h"
#include "ui/explore/statistics.h"
#include "ui/explore/sweep-bar.h"
#include "ui/explore/table-view.h"
#include "ui/explore/trend-view.h"
#include "ui/explore/versus-view.h"
#include "ui/messages.h"
#include "ui/widgets/breakpoint-bin.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

/* The room that the table usually needs, beside the chart and below it. */
#define WIDTH_BESIDE 400
#define SHARE_BELOW 0.42

struct _PcExplorePage
{
  GtkBox parent_instance;

  GtkWidget *heading;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *against;
  GtkWidget *numbers;
  GtkWidget *views;
  GtkWidget *shows;
  GtkMenuButton *measure;
  PcSweepBar *bar;
  GtkWidget *trend;
  PcTrendView *lines;
  PcTableView *figures;
  GtkWidget *grid;
  PcTableView *cells;
  AdwStatusPage *problem;
  GtkToggleButton *turn;
  GtkStack *stack;
  PcBreakpointBin *breakpoint;
  GtkPaned *paned;
  PcChartView *chart;
  GtkWidget *scroller;
  PcTableView *table;
  GtkWidget *nothing;
  GtkWidget *footer;
  PcQuestion *question;
  GtkLabel *method;
  GtkWidget *statistics;
  GtkWidget *popover;
  GtkScrolledWindow *all;
  PcSession *session;
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE (PcExplorePage, pc_explore_page, GTK_TYPE_BOX)

static PcLineup *
get_lineup (PcExplorePage *self)
{
  return pc_display_get_lineup (self->session->display);
}

/* The paned says when it has a size. From then on the divider is the user's. */
static void
place_divider (PcExplorePage *self)
{
  GtkWidget *paned = GTK_WIDGET (self->paned);
  gboolean is_placed;
  int least,
    position = gtk_orientable_get_orientation (GTK_ORIENTABLE (paned)) == GTK_ORIENTATION_HORIZONTAL
                 ? gtk_widget_get_width (paned) - WIDTH_BESIDE
                 : (int) (gtk_widget_get_height (paned) * (1 - SHARE_BELOW));

  g_object_get (paned, "position-set", &is_placed, "min-position", &least, NULL);
  if (!is_placed)
    gtk_paned_set_position (self->paned, MAX (least, position));
}

static void
arrange (PcExplorePage *self)
{
  gboolean shows_table = gtk_toggle_button_get_active (self->turn),
           cramped = pc_breakpoint_bin_is_narrow (self->breakpoint);
  gboolean several = get_lineup (self) != NULL && get_lineup (self)->length > 1;
  gboolean has_sheet = pc_sheets_get (self->session->sheets) != NULL;
  GtkOrientation orientation =
    several || cramped ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

  gtk_widget_set_visible (GTK_WIDGET (self->turn), self->narrow && !has_sheet);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), !self->narrow || !shows_table);
  gtk_widget_set_visible (self->scroller, !self->narrow || shows_table);
  gtk_widget_set_visible (GTK_WIDGET (self->method),
                          !cramped && !has_sheet && !pc_display_is_chosen (self->session->display));
  gtk_widget_set_visible (self->against, several && !has_sheet);
  gtk_widget_set_visible (self->statistics, !self->narrow);
  g_object_set (self->title, "wrap", self->narrow || has_sheet, "lines",
                self->narrow || has_sheet ? 2 : 1, NULL);
  g_object_set (self->subtitle, "wrap", self->narrow, "lines", self->narrow ? 2 : 1, NULL);
  if (orientation != gtk_orientable_get_orientation (GTK_ORIENTABLE (self->paned)))
    g_object_set (self->paned, "orientation", orientation, "position-set", FALSE,
                  "resize-end-child", orientation == GTK_ORIENTATION_VERTICAL, NULL);
}

void
pc_explore_page_set_narrow (PcExplorePage *self, gboolean narrow)
{
  GAction *statistics = g_action_map_lookup_action (
    G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self))), "statistics");

  /* The menu has them only while the footer does not. */
  g_simple_action_set_enabled (G_SIMPLE_ACTION (statistics), narrow);
  self->narrow = narrow;
  arrange (self);
}

static char *
list_names (const PcLineup *lineup)
{
  GString *names = g_string_new (lineup->entries[0].label);

  for (guint i = 1; i < lineup->length; i++)
    g_string_append_printf (names, " · %s", lineup->entries[i].label);
  return g_string_free (names, FALSE);
}

static char *
write_subtitle (const PcLineup *lineup)
{
  const PcResult *result = lineup->entries[0].result;
  const PcDistribution *distribution = result->distribution;
  g_autofree char *likeliest = pc_statistic_get_value (PC_STATISTIC_LIKELIEST, result);
  g_autofree char *mean = pc_statistic_get_value (PC_STATISTIC_MEAN, result);
  g_autofree char *deviation = pc_statistic_get_value (PC_STATISTIC_DEVIATION, result);
  g_autofree char *yes = pc_format_range_chance (distribution, (PcRange){ 1, 1 });
  g_autofree char *count = pc_statistic_get_value (PC_STATISTIC_OUTCOMES, result);
  g_autofree char *outcomes =
    distribution->accuracy.has_counts ? g_strdup_printf (
      ngettext ("%s outcome", "%s outcomes", mpz_cmp_ui (distribution->outcomes, 1) == 0 ? 1 : 2),
      count)
                                      : g_strdup (_ ("probabilities only"));

  if (lineup->n_left_out > 0)
    return pc_key_describe_left_out (lineup);
  if (lineup->length > 1)
    return list_names (lineup);
  if (result->labels != NULL)
    return g_strdup_printf (_ ("Most likely: %s · %s"), likeliest, outcomes);
  if (pc_quantity_of (lineup).kind == PC_QUANTITY_TEST)
    return g_strdup_printf (_ ("Yes %s · %s"), yes, outcomes);
  return g_strdup_printf (_ ("Mean %s · Std. dev. %s · %s"), mean, deviation, outcomes);
}

static void
show_statistics (PcExplorePage *self)
{
  if (get_lineup (self) != NULL && gtk_widget_get_visible (self->popover))
    gtk_scrolled_window_set_child (self->all, pc_statistics_new_grid (get_lineup (self)));
}

static void
on_lineup (PcExplorePage *self)
{
  const PcLineup *lineup = get_lineup (self);

  pc_label_take_text (self->method, lineup != NULL ? pc_statistic_get_value (
                                      PC_STATISTIC_METHOD, lineup->entries[lineup->focus].result)
                                                   : g_strdup (""));
  gtk_widget_set_sensitive (self->footer, lineup != NULL);

  show_statistics (self);
}

/* Only the choices that change something are there. */
static void
show_choices (PcExplorePage *self, const PcLineup *lineup, const PcSheet *sheet)
{
  const char *const measures[] = { _ ("Mean"), _ ("Median"), _ ("Std. dev."), _ ("Chance") };
  const PcSurvey *survey = pc_display_get_survey (self->session->display);
  PcQuantity quantity = sheet != NULL    ? sheet->quantity
                        : lineup != NULL ? pc_quantity_of (lineup)
                                         : (PcQuantity){ 0 };
  gboolean has_sweep_across = sheet != NULL && sheet->sweep != NULL;

  gtk_widget_set_visible (self->shows, survey != NULL && pc_survey_find_swept (survey) != NULL);
  gtk_widget_set_visible (self->views, !has_sweep_across && quantity.kind != PC_QUANTITY_LABEL
                                         && pc_sheets_get_problem (self->session->sheets) == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->measure), has_sweep_across && !sheet->is_stacked
                                                        && !pc_quantity_is_named (quantity));
  if (has_sweep_across)
    gtk_menu_button_set_label (self->measure, measures[sheet->options.measure]);
}

/* A section's title goes first, and then the usual one stands below it. */
static void
show_heading (PcExplorePage *self, const PcLineup *lineup, const PcSheet *sheet)
{
  const PcSection *section = pc_results_get_section (self->session->results);
  const PcSurvey *survey = pc_display_get_survey (self->session->display);
  PcOpening opening = survey != NULL    ? survey->opening
                      : section != NULL ? section->opening
                                        : PC_OPENING_USUAL;
  g_autofree char *usual = sheet != NULL    ? g_strdup (sheet->title)
                           : lineup != NULL ? pc_poster_name_rolls (lineup)
                                            : g_strdup ("");
  g_autofree char *rest = sheet != NULL    ? g_strdup (sheet->caption)
                          : lineup != NULL ? write_subtitle (lineup)
                                           : g_strdup ("");
  g_autofree char *place =
    g_strdup_printf (_ ("Chart %u of %u"), opening.number, opening.n_sections);
  GString *subtitle = g_string_new (NULL);

  if (opening.title != NULL
      && (sheet != NULL || pc_display_get_pick (self->session->display).roll >= 0))
    pc_captions_add_part (subtitle, usual);
  pc_captions_add_part (subtitle, opening.n_sections > 1 ? place : "");
  pc_captions_add_part (subtitle, rest);
  gtk_label_set_text (self->title, opening.title != NULL ? opening.title : usual);
  pc_label_take_text (self->subtitle, g_string_free (subtitle, FALSE));
}

static void
show_view (PcExplorePage *self, gboolean working)
{
  const PcLineup *lineup = get_lineup (self);
  const PcSheet *sheet = pc_sheets_get (self->session->sheets);
  const GError *problem = pc_sheets_get_problem (self->session->sheets);
  g_autofree char *why =
    g_markup_escape_text (problem == NULL               ? ""
                          : problem->domain == PC_ERROR ? problem->message
                                                        : _ ("The calculation was cancelled."),
                          -1);
  gboolean has_sums = lineup != NULL && problem == NULL;

  show_heading (self, has_sums ? lineup : NULL, sheet);
  adw_status_page_set_description (self->problem, why);
  show_choices (self, lineup, sheet);
  arrange (self);
  if (sheet != NULL)
    gtk_stack_set_visible_child (self->stack,
                                 sheet->options.show == PC_SHOW_TREND ? self->trend : self->grid);
  else if (lineup != NULL || !working)
    gtk_stack_set_visible_child (self->stack, has_sums         ? GTK_WIDGET (self->breakpoint)
                                              : lineup != NULL ? GTK_WIDGET (self->problem)
                                                               : self->nothing);
}

/* Quick work and half-typed text dim nothing, so that nothing flickers. */
static void
on_results (PcExplorePage *self)
{
  PcResults *results = self->session->results;
  const PcLineup *lineup = get_lineup (self);
  gboolean stale = lineup != NULL, working = pc_results_are_working (results);

  for (guint i = 0; lineup != NULL && i < lineup->length; i++)
    stale &= lineup->entries[i].stale;
  stale = pc_results_are_slow (results) || (stale && !pc_editor_is_typing (self->session->editor));
  pc_widget_set_class (self->heading, "outdated", stale);
  pc_widget_set_class (self->breakpoint, "outdated", stale);
  pc_widget_set_class (self->trend, "outdated", stale);
  pc_widget_set_class (self->grid, "outdated", stale);
  pc_widget_set_class (self->question, "outdated",
                       stale
                         || (lineup != NULL && lineup->entries[lineup->focus].stale
                             && !pc_editor_is_typing (self->session->editor)));
  /* A first sheet is a moment away, and the sums would flash up before it. */
  if (pc_sheets_get (self->session->sheets) != NULL
      || !pc_sheets_are_working (self->session->sheets)
      || pc_display_get_pick (self->session->display).roll >= 0)
    show_view (self, working);
}

static void
zoom (GSimpleAction *action, GVariant *target, gpointer self)
{
  const char *name = g_action_get_name (G_ACTION (action));

  pc_chart_view_zoom (PC_EXPLORE_PAGE (self)->chart, g_str_equal (name, "zoom-in")    ? 0.5
                                                     : g_str_equal (name, "zoom-out") ? 2
                                                                                      : 0);
}

static void
show_versus (GSimpleAction *action, GVariant *target, gpointer data)
{
  PcExplorePage *self = data;
  gboolean several = get_lineup (self) != NULL && get_lineup (self)->length > 1;
  AdwMessageDialog *dialog =
    pc_ask (self, _ ("One Roll Against Another"), several ? NULL : _ ("Add a second roll first."),
            "close", _ ("_Close"), NULL);

  if (several)
    adw_message_dialog_set_extra_child (dialog, pc_versus_view_new (self->session));
}

static void
show_all_statistics (GSimpleAction *action, GVariant *target, gpointer self)
{
  if (get_lineup (self) != NULL)
    adw_message_dialog_set_extra_child (
      pc_ask (self, _ ("Statistics"), NULL, "close", _ ("_Close"), NULL),
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", pc_statistics_new_grid (get_lineup (self)),
                    "propagate-natural-width", TRUE, "propagate-natural-height", TRUE, NULL));
}

static void
keep_view (GSimpleAction *action, GVariant *target, gpointer self)
{
  pc_session_keep_view (PC_EXPLORE_PAGE (self)->session);
}

static void
go_back (GSimpleAction *action, GVariant *target, gpointer data)
{
  PcExplorePage *self = data;

  pc_display_pick (self->session->display, PC_PICK_ALL);
  gtk_widget_grab_focus (pc_sheets_get_show (self->session->sheets) == PC_SHOW_GRID
                           ? GTK_WIDGET (self->cells)
                           : GTK_WIDGET (self->lines));
}

PcPoster
pc_explore_page_get_poster (PcExplorePage *self)
{
  return (PcPoster){ pc_chart_view_get_chart (self->chart), pc_sheets_get (self->session->sheets),
                     pc_display_get_survey (self->session->display) };
}

/* A program has no `show` line. */
static void
on_edited (PcExplorePage *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  GAction *keep =
    window != NULL ? g_action_map_lookup_action (G_ACTION_MAP (window), "keep-view") : NULL;

  if (keep != NULL)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (keep),
                                 pc_editor_get_document (self->session->editor)->language == NULL);
}

void
pc_explore_page_bind (PcExplorePage *self, PcSession *session)
{
  static const GActionEntry actions[] = { { "zoom-in", zoom },
                                          { "zoom-out", zoom },
                                          { "zoom-reset", zoom },
                                          { "back", go_back },
                                          { "keep-view", keep_view },
                                          { "versus", show_versus },
                                          { "statistics", show_all_statistics } };

  self->session = session;
  pc_chart_view_bind (self->chart, session);
  pc_table_view_bind (self->table, session, PC_SHOW_SUMS);
  pc_trend_view_bind (self->lines, session);
  pc_table_view_bind (self->figures, session, PC_SHOW_TREND);
  pc_table_view_bind (self->cells, session, PC_SHOW_GRID);
  pc_numbers_bind (self->numbers, session);
  pc_sweep_bar_bind (self->bar, session);
  pc_question_bind (self->question, session);
  g_action_map_add_action_entries (G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self))), actions,
                                   G_N_ELEMENTS (actions), self);
  pc_explore_page_set_narrow (self, FALSE);
  PC_LISTEN (session->display, "notify::lineup", on_lineup, self);
  PC_LISTEN (session->editor, "changed", on_edited, self);
  PC_LISTEN (session->sheets, "changed", on_results, self);
  PC_LISTEN (session->results, "changed", on_results, self);
}

static void
pc_explore_page_class_init (PcExplorePageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (PC_TYPE_CHART_VIEW);
  g_type_ensure (PC_TYPE_QUESTION);
  g_type_ensure (PC_TYPE_BREAKPOINT_BIN);
  g_type_ensure (PC_TYPE_TREND_VIEW);
  g_type_ensure (PC_TYPE_SWEEP_BAR);
  g_type_ensure (PC_TYPE_TABLE_VIEW);
  g_type_ensure (PC_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("explore/page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, heading);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, title);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, views);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, against);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, numbers);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, shows);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, measure);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, bar);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, trend);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, lines);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, figures);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, grid);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, cells);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, problem);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, turn);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, stack);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, breakpoint);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, paned);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, chart);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, scroller);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, table);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, nothing);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, footer);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, question);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, method);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, statistics);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, popover);
  gtk_widget_class_bind_template_child (widget_class, PcExplorePage, all);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, place_divider);
  gtk_widget_class_bind_template_callback (widget_class, show_statistics);
  gtk_widget_class_bind_template_callback (widget_class, pc_widget_get_menu);
}

static void
pc_explore_page_init (PcExplorePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
