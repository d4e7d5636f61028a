/* SPDX-License-Identifier: MIT */

/* AnyDice programs in the window. */

#include "anydice/anydice.h"
#include "support/shell.h"
#include "ui/driver.h"

static const PcLanguage *
get_language (GtkWidget *window)
{
  return pc_editor_get_document (pc_widget_get_session (window)->editor)->language;
}

static void
paste_over_all (GtkWidget *window, const char *text)
{
  GtkTextIter start, end;
  char *now = NULL;

  gtk_text_buffer_get_bounds (get_buffer (window), &start, &end);
  gtk_text_buffer_select_range (get_buffer (window), &start, &end);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  gtk_text_buffer_paste_clipboard (get_buffer (window), gtk_widget_get_clipboard (window), NULL,
                                   TRUE);
  WAIT_UNTIL ((g_free (now), g_str_equal (now = get_text (window), text)));
  g_free (now);
  settle (window);
}

static void
test_paste (void)
{
  GtkWidget *window = open_window ("3d6");

  paste_over_all (window, "X: d2\noutput X+X named \"<b>two</b>\"\n");
  g_assert_true (get_language (window) == &pc_anydice);
  assert_table_has (window, "3|2|50");
  wait_for (find_line (window, 1), "<b>two</b>");
  g_assert_false (gtk_widget_get_visible (find (window, "shows_dice")));
  g_assert_false (gtk_widget_get_visible (find (window, "controls")));

  act (window, "win.undo");
  settle (window);
  g_assert_null (get_language (window));
  assert_table_has (window, "3|1|");
  g_assert_true (gtk_widget_get_visible (find (window, "controls")));
  act (window, "win.redo");
  g_assert_true (get_language (window) == &pc_anydice);
  paste_over_all (window, "2d4");
  g_assert_null (get_language (window));
  close_window (window);
}

static void
test_typing (void)
{
  GtkWidget *window = open_window ("3d6\nd4");

  type_line (window, 1, "output d4");
  g_assert_null (get_language (window));
  click (window, "Read as AnyDice");
  wait_for (find_line (window, 1), "Line 1: To show a roll");
  click (window, "output 3d6");
  assert_text (get_text (window), "output 3d6\noutput d4");
  wait_for (find_line (window, 1), "output 2");

  /* A mistake leaves the last results on show. */
  type_line (window, 1, "output d4+");
  wait_for (window, "ends too soon");
  g_assert_cmpuint (pc_display_get_survey (pc_widget_get_session (window)->display)->length, ==, 2);
  open_lesson (window, PC_TOPIC_THROW);
  wait_for (window, "no result to throw");
  close_window (window);
}

static void
test_save (void)
{
  g_autofree char *ours = scratch_path ("axe.dice");
  g_autofree char *theirs = scratch_path ("axe.anydice");
  GtkWidget *window = open_window ("3d6");

  g_file_set_contents (ours, "output d12\n", -1, NULL);
  act (window, "win.open");
  save_as (window, ours);
  click (window, "Read as AnyDice");
  act (window, "win.save");
  save_as (window, theirs);
  wait_for (window, "Saved “axe.anydice”");
  assert_prints ("pipcurve-cli --file axe.anydice --summary --csv - | cut -d, -f1", "mean\n6.5\n");
  close_window (window);
}

/* Whatever its text looks like, a draft comes back in its language. */
static void
test_draft (void)
{
  for (gboolean is_program = FALSE; is_program <= TRUE; is_program++)
    {
      g_autoptr (PcDraftFile) draft = pc_draft_file_new ();
      g_autoptr (GBytes) bytes = g_bytes_new_static ("output d2", strlen ("output d2"));
      g_autoptr (GPtrArray) found = NULL;
      GtkWidget *window = open_window ("3d6");

      pc_draft_file_put (draft,
                         &(PcChanges){ bytes, NULL, "0", 0, is_program ? &pc_anydice : NULL });
      g_assert_true (pc_draft_file_write (draft, NULL));
      g_clear_pointer (&draft, pc_draft_file_unref);
      found = pc_draft_file_claim_others ();
      g_assert_cmpuint (found->len, ==, 1);
      pc_document_file_restore (pc_widget_get_session (window)->file, found->pdata[0]);
      g_assert_cmpint (get_language (window) != NULL, ==, is_program);
      close_window (window);
    }
}

static void
test_cancel (void)
{
  GtkWidget *window = open_window ("output d2");
  PcSession *session = pc_widget_get_session (window);

  gtk_text_buffer_set_text (get_buffer (window),
                            "loop A over {1..99999} { loop B over {1..9999999} {} } output 1", -1);
  WAIT_UNTIL (pc_results_are_slow (session->results));
  act (window, "win.escape");
  wait_for (window, "The calculation was cancelled.");
  g_assert_false (pc_results_are_working (session->results));
  close_window (window);
}

int
main (int argc, char **argv)
{
  start_window_tests (&argc, &argv);
  g_test_add_func ("/programs/paste", test_paste);
  g_test_add_func ("/programs/typing", test_typing);
  g_test_add_func ("/programs/save", test_save);
  g_test_add_func ("/programs/draft", test_draft);
  g_test_add_func ("/programs/cancel", test_cancel);
  return g_test_run ();
}
