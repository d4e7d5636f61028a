/* SPDX-License-Identifier: MIT */

/* The editor and its sections. */

#include "support/random-roll.h"
#include "support/shell.h"
#include "ui/driver.h"

static GtkWidget *
get_view (GtkWidget *window)
{
  return find (find (window, "editor"), "view");
}

static void
type_keys (GtkWidget *window, const char *text)
{
  g_signal_emit_by_name (get_view (window), "insert-at-cursor", text);
}

/* Returns (transfer full) each roll that is up to date in any section, with its name and its mean.
 */
static char *
list_results (GtkWidget *window)
{
  g_autoptr (GPtrArray) surveys = NULL;
  GString *text = g_string_new (NULL);

  WAIT_UNTIL ((surveys = pc_results_survey_all (pc_widget_get_session (window)->results)) != NULL);
  for (guint i = 0; i < surveys->len; i++)
    {
      g_autoptr (PcLineup) lineup = pc_survey_line_up (surveys->pdata[i], PC_PICK_ALL, G_MAXUINT);

      for (const PcEntry *entry = lineup->entries; entry < lineup->entries + lineup->length;
           entry++)
        g_string_append_printf (text, "%u %s=%s %g;", i, entry->named->name, entry->named->notation,
                                mpq_get_d (entry->result->distribution->mean));
    }
  return g_string_free (text, FALSE);
}

static void
edit_at_random (GtkWidget *window, GRand *random)
{
  static const char *const keys[] = { "\n",   "# note", "A: [1..3]d4", "3d",
                                      "d6/0", " # x",   "\n== B ==\n", "max(d4,\n  d8)",
                                      "+",    "é",      "N = 2\nNd6" };
  static const char *const actions[] = { "win.add-roll", "win.hide", "win.undo", "win.redo",
                                         "win.keep-view" };
  GtkTextBuffer *buffer = get_buffer (window);
  g_autofree char *roll = make_random_roll (random, FALSE);
  guint row = g_rand_int_range (random, 0, gtk_text_buffer_get_line_count (buffer));

  switch (g_rand_int_range (random, 0, 9))
    {
    case 0:
    case 1:
      act (window, actions[g_rand_int_range (random, 0, G_N_ELEMENTS (actions))]);
      break;
    case 2:
      g_signal_emit_by_name (get_view (window), "move-lines", g_rand_boolean (random));
      break;
    case 3:
      for (int i = g_rand_int_range (random, 1, 4); i > 0; i--)
        gtk_spin_button_spin (find (window, row % 2 == 0 ? "dice" : "add"), GTK_SPIN_STEP_FORWARD,
                              1);
      break;
    case 4:
      find_line (window, row);
      break;
    case 5:
      g_signal_emit_by_name (get_view (window), "backspace");
      break;
    case 6:
      type_line (window, row, roll);
      break;
    default:
      type_keys (window, keys[g_rand_int_range (random, 0, G_N_ELEMENTS (keys))]);
    }
}

static void
test_history (void)
{
  static const char first[] = "Axe: W12 + 3\r\n\r\n# W\xfcrfel\n2d6";
  GtkWidget *window = open_window ("d6"), *fresh = open_window ("d6");

  for (guint32 seed = 0; seed < (g_test_thorough () ? 1000 : 40); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GBytes) bytes = g_bytes_new_static (first, strlen (first));
      g_autoptr (GBytes) again = NULL;
      g_autofree char *last = NULL;
      g_autofree char *results = NULL;

      pc_document_file_start (pc_widget_get_session (window)->file, NULL, bytes);
      for (int i = 0; i < 25; i++)
        {
          edit_at_random (window, random);
          if (g_rand_boolean (random))
            pc_worker_wait_for_all (60);
        }
      while (gtk_text_buffer_get_can_redo (get_buffer (window)))
        act (window, "win.redo");
      last = get_text (window);
      again = g_bytes_new (last, strlen (last));
      pc_document_file_start (pc_widget_get_session (fresh)->file, NULL, again);
      results = list_results (fresh);
      assert_text (list_results (window), results);

      while (gtk_text_buffer_get_can_undo (get_buffer (window)))
        act (window, "win.undo");
      assert_text (get_text (window), first);
      while (gtk_text_buffer_get_can_redo (get_buffer (window)))
        act (window, "win.redo");
      assert_text (get_text (window), last);
      assert_text (list_results (window), results);
    }
  close_window (window);
  close_window (fresh);
}

static void
test_held_button (void)
{
  GtkWidget *window = open_window ("");

  type_keys (window, "d6");
  for (int i = 0; i < 8; i++)
    gtk_spin_button_spin (find (window, "add"), GTK_SPIN_STEP_FORWARD, 1);
  assert_text (get_text (window), "d6+8");
  act (window, "win.undo");
  assert_text (get_text (window), "d6");
  close_window (window);
}

static void
test_sections (void)
{
  GtkWidget *window = open_window (
    "bonus = 1\nAC = [10..12]\n== <b>Hits</b> ==\nshow trend\nd20+bonus>=AC\n== Damage ==\n2d6\n");
  PcDisplay *display = pc_widget_get_session (window)->display;
  g_autofree char *path = scratch_path ("all.pdf");

  wait_for (window, "<b>Hits</b>");
  wait_for (window, "Chart 1 of 2");
  assert_table_has (window, "|60.00|55.00|50.00|");
  gtk_spin_button_spin (find (window, "defined"), GTK_SPIN_STEP_FORWARD, 1);
  assert_table_has (window, "|65.00|60.00|55.00|");

  find_line (window, 6);
  wait_for (window, "Chart 2 of 2");
  g_assert_false (gtk_widget_is_visible (find (window, "numbers")));
  type (window, "from", "10");
  act (window, "win.keep-view");
  settle (window);
  assert_text (
    get_text (window),
    "bonus = 2\nAC = [10..12]\n== <b>Hits</b> ==\nshow trend\nd20+bonus>=AC\n== Damage ==\nshow exactly, from 10\n2d6\n");
  type_line (window, 6, "show at most, log # why");
  settle (window);
  g_assert_cmpint (pc_display_get_view (display), ==, PC_VIEW_AT_MOST);
  find_line (window, 0);
  settle (window);
  g_assert_cmpint (pc_display_get_view (display), ==, PC_VIEW_EXACTLY);
  g_assert_false (pc_display_is_logarithmic (display));

  act (window, "win.save-all");
  save_as (window, path);
  wait_for (window, "Saved");
  assert_prints ("for page in 1 2; do pdftotext -f $page -l $page all.pdf - | head -n 1; done",
                 "<b>Hits</b>\nDamage\n");
  close_window (window);
}

static void
test_half_typed (void)
{
  GtkWidget *window = open_window ("d4\nd6");
  PcDisplay *display = pc_widget_get_session (window)->display;

  find_line (window, 1);
  type_keys (window, "+");
  wait_for (window, "ends too soon");
  g_assert_cmpuint (pc_display_get_lineup (display)->length, ==, 2);
  g_assert_true (pc_display_get_lineup (display)->entries[1].stale);
  type_keys (window, "\n  d8");
  assert_table_has (window, "|1d6+1d8\n8\n");
  type_keys (window, "\n  +d4");
  wait_for (window, "a roll of its own");
  close_window (window);
}

static gboolean
has_tag (GtkWidget *window, int offset, const char *name)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (get_buffer (window), &iter, offset);
  return gtk_text_iter_has_tag (
    &iter, gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (get_buffer (window)), name));
}

static void
test_colours (void)
{
  GtkWidget *window = open_window ("É: max(d6, # c\n  oops)");

  g_assert_true (has_tag (window, 0, "name") && has_tag (window, 3, "built-in")
                 && has_tag (window, 7, "dice"));
  g_assert_true (has_tag (window, 13, "comment") && has_tag (window, 17, "mistake"));
  g_assert_false (has_tag (window, 7, "mistake"));
  close_window (window);
}

static void
test_replace (void)
{
  GtkWidget *window = open_window ("d6\n2d6\nd8");

  act (window, "win.replace");
  gtk_editable_set_text (find (window, "wanted"), "d6");
  type (window, "replacement", "d4");
  click (find (window, "finder"), "All");
  assert_text (get_text (window), "d4\n2d4\nd8");
  act (window, "win.undo");
  act (window, "win.undo");
  assert_text (get_text (window), "d6\n2d6\nd8");
  gtk_check_button_set_active (find (window, "whole"), TRUE);
  click (find (window, "finder"), "All");
  assert_text (get_text (window), "d4\n2d6\nd8");
  close_window (window);
}

static void
test_keys (void)
{
  GtkWidget *window = open_window ("d6\nmax(d4,");
  GtkSourceView *view = GTK_SOURCE_VIEW (get_view (window));

  for (guint row = 2; row-- > 0;)
    {
      GtkTextIter place;

      find_line (window, row);
      gtk_text_buffer_begin_user_action (get_buffer (window));
      type_keys (window, "\n");
      gtk_text_buffer_get_selection_bounds (get_buffer (window), &place, NULL);
      gtk_source_indenter_indent (gtk_source_view_get_indenter (view), view, &place);
      gtk_text_buffer_end_user_action (get_buffer (window));
    }
  assert_text (get_text (window), "d6\n\nmax(d4,\n    ");
  find_line (window, 0);
  g_signal_emit_by_name (view, "move-lines", TRUE);
  type_keys (window, "+1");
  assert_text (get_text (window), "\nd6+1\nmax(d4,\n    ");
  close_window (window);
}

static void
test_limits (void)
{
  static const struct
  {
    const char *piece;
    guint times;
    const char *cause;
  } cases[] = { { "# note\n", 200000, "too large" },
                { "x", 50001, "too long" },
                { "d6\n", 1001, "too many lines" } };
  GtkWidget *window = open_window ("Axe: d12\n");
  g_autofree char *path = scratch_path ("large.dice");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autofree char *shown = NULL;

      for (guint j = 0; j < cases[i].times; j++)
        g_string_append (text, cases[i].piece);
      gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text->str);
      g_signal_emit_by_name (get_view (window), "select-all", TRUE);
      g_signal_emit_by_name (get_view (window), "paste-clipboard");
      answer (window, cases[i].cause, "Close");
      g_object_get (get_buffer (window), "text", &shown, NULL);
      g_assert_cmpstr (shown, ==, "Axe: d12\n");
      if (i == 2)
        break;
      g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
      act (window, "win.open");
      save_as (window, path);
      answer (window, cases[i].cause, "Close");
    }
  assert_text (get_text (window), "Axe: d12\n");
  close_window (window);
}

static void
test_controls (void)
{
  GtkWidget *window = open_window ("d6+d8\n");

  g_assert_false (gtk_widget_get_mapped (find (window, "dice")));
  type_line (window, 0, "d6");
  settle (window);
  g_assert_false (gtk_widget_get_mapped (find (window, "dice")));
  close_window (window);
  window = open_window ("N = 2\nNd6\n");
  g_assert_true (gtk_widget_get_mapped (find (window, "dice")));
  close_window (window);
}

int
main (int argc, char **argv)
{
  start_window_tests (&argc, &argv);
  g_test_add_func ("/editor/any-history-can-be-undone-and-redone", test_history);
  g_test_add_func ("/editor/a-held-spin-button-is-one-step", test_held_button);
  g_test_add_func ("/editor/each-section-has-its-chart-and-view", test_sections);
  g_test_add_func ("/editor/a-half-typed-line-keeps-its-result", test_half_typed);
  g_test_add_func ("/editor/colours-come-from-the-tree", test_colours);
  g_test_add_func ("/editor/finds-and-replaces", test_replace);
  g_test_add_func ("/editor/return-indents-and-moving-selects-nothing", test_keys);
  g_test_add_func ("/editor/text-past-the-limits-changes-nothing", test_limits);
  g_test_add_func ("/editor/controls-show-only-where-they-can-edit", test_controls);
  return run_tests ();
}
