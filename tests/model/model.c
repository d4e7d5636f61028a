/* SPDX-License-Identifier: MIT */

#include "model/session.h"
#include "model/settings.h"
#include "roll/print.h"
#include "support/expect.h"
#include "support/random-roll.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static void
settle (void)
{
  pc_worker_wait_for_all (60);
}

static PcSession *
start (const char *text)
{
  PcSession *session = pc_session_new ();
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;

  if (text != NULL)
    pc_document_file_start (session->file, NULL, bytes);
  else
    pc_document_file_restore (session->file);
  settle ();
  return session;
}

static char *
get_text (PcSession *session)
{
  g_autoptr (GBytes) bytes = pc_document_to_bytes (pc_editor_get_document (session->editor));

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* What is on show and up to date, with each roll's name. */
static char *
list_shown (PcSession *session)
{
  GString *text = g_string_new (NULL);
  const PcLineup *lineup;

  settle ();
  lineup = pc_display_get_lineup (session->display);
  for (guint i = 0; lineup != NULL && i < lineup->length; i++)
    {
      g_autofree char *notation = pc_roll_to_string (lineup->entries[i].result->roll);

      if (!lineup->entries[i].stale)
        g_string_append_printf (text, "%s=%s;", lineup->entries[i].named->name, notation);
    }
  return g_string_free (text, FALSE);
}

static void
retype (PcSession *session, guint index, const char *text)
{
  pc_editor_set_current (session->editor, index);
  pc_editor_type (session->editor, "");
  pc_editor_type (session->editor, text);
  pc_editor_finish_typing (session->editor);
}

static void
test_undo (void)
{
  g_autoptr (PcSession) session = start ("Axe: d12\nSword: 2d6\n");
  PcEditor *editor = session->editor;

  pc_editor_set_current (editor, 1);
  pc_editor_set_current (editor, 0);
  pc_editor_undo (editor, FALSE);
  pc_editor_undo (editor, FALSE);
  assert_text (get_text (session), "Axe: d12\nSword: 2d6\n");

  pc_editor_apply (editor, pc_document_remove (pc_editor_get_document (editor), 0), 0);
  retype (session, 0, "Dagger: d4");
  pc_editor_undo (editor, FALSE);
  assert_text (list_shown (session), "Sword=2d6;");
  pc_editor_undo (editor, FALSE);
  assert_text (list_shown (session), "Axe=1d12;Sword=2d6;");

  /* A held spin button. */
  for (int dice = 2; dice < 9; dice++)
    pc_editor_set_field (editor, PC_FORM_DICE, dice);
  pc_editor_undo (editor, FALSE);
  assert_text (get_text (session), "Axe: d12\nSword: 2d6\n");
}

static void
test_range (void)
{
  g_autoptr (PcSession) session = start ("[1..10]d6cs>=5");

  retype (session, 0, "[1..2]d6cs>=4");
  assert_text (list_shown (session), "=1d6cs>=4;=2d6cs>=4;");
}

static void
test_refusal (void)
{
  g_autoptr (PcSession) session = start ("Axe: d12+3");
  const PcEntry *entry;

  retype (session, 0, "Horde: 100000d100kh5000");
  assert_text (list_shown (session), "");
  entry = &pc_display_get_lineup (session->display)->entries[0];
  g_assert_cmpstr (entry->label, ==, "Axe");
  assert_text (pc_results_list_missing (session->results), "Horde: 100000d100kh5000");
}

static void
test_half_typed (void)
{
  g_autoptr (PcSession) session = start ("Axe: d12+3");

  pc_editor_type (session->editor, "Horde: 100000");
  settle ();
  pc_editor_type (session->editor, "Horde: 100000d100kh5000");
  pc_editor_finish_typing (session->editor);
  settle ();
  g_assert_cmpstr (pc_display_get_lineup (session->display)->entries[0].label, ==, "Axe");
  pc_editor_append (session->editor, "d6");
  settle ();
  retype (session, 1, "d8");
  pc_editor_append (session->editor, "d4");
  settle ();
  retype (session, 2, "d4+");
  settle ();
  g_assert_cmpuint (pc_display_get_lineup (session->display)->length, ==, 1);
}

static void
test_cache (void)
{
  g_autoptr (PcSession) session = start ("[2..3]d6\nd8");
  g_autoptr (PcLineup) before = pc_lineup_ref (pc_display_get_lineup (session->display));

  retype (session, 0, "Named: [3..4]d6");
  settle ();
  g_assert_true (pc_display_get_lineup (session->display)->entries[0].result
                 == before->entries[1].result);
  g_assert_true (pc_display_get_lineup (session->display)->entries[2].result
                 == before->entries[2].result);
}

static void
edit_at_random (PcEditor *editor, GRand *random)
{
  static const char *const lines[] = { "",     "# note",  "A: [1..3]d4", "3d",
                                       "d6/0", "2d6 # x", "d4\nd8" };
  const PcDocument *document = pc_editor_get_document (editor);
  guint index = g_rand_int_range (random, 0, (int) document->length);
  g_autofree char *roll = make_random_roll (random, FALSE);

  switch (g_rand_int_range (random, 0, 9))
    {
    case 0:
      pc_editor_append (editor, NULL);
      break;
    case 1:
      pc_editor_apply (editor, pc_document_remove (document, index), index);
      break;
    case 2:
      pc_editor_apply (editor, pc_document_swap (document, index, 0), 0);
      break;
    case 3:
      pc_editor_set_field (editor, g_rand_int_range (random, 0, PC_FORM_EXPLODE),
                           g_rand_int_range (random, 1, 3));
      break;
    case 4:
      pc_editor_set_current (editor, index);
      break;
    case 5:
      pc_editor_undo (editor, g_rand_boolean (random));
      break;
    case 6:
      pc_editor_type (editor, lines[g_rand_int_range (random, 0, G_N_ELEMENTS (lines))]);
      break;
    default:
      pc_editor_type (editor, roll);
    }
}

static void
test_history (void)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (PcSession) session = start ("Axe: W12 + 3\r\n\r\n2d6");
      g_autoptr (PcSession) fresh = NULL;
      g_autofree char *last = NULL;
      g_autofree char *shown = NULL;

      for (int i = 0; i < 25; i++)
        {
          edit_at_random (session->editor, random);
          if (g_rand_boolean (random))
            settle ();
        }
      while (pc_editor_can_undo (session->editor, TRUE))
        pc_editor_undo (session->editor, TRUE);
      last = get_text (session);
      fresh = start (last);
      shown = list_shown (fresh);
      assert_text (list_shown (session), shown);

      for (gboolean redo = FALSE; redo <= TRUE; redo++)
        {
          while (pc_editor_can_undo (session->editor, redo))
            pc_editor_undo (session->editor, redo);
          assert_text (get_text (session), redo ? last : "Axe: W12 + 3\r\n\r\n2d6");
        }
      assert_text (list_shown (session), shown);
    }
}

static void
test_selection (void)
{
  g_autoptr (PcSession) session = start ("3d6");
  PcDisplay *display = session->display;

  g_assert_false (pc_display_is_chosen (display));
  pc_display_point (display, 10, FALSE);
  settle ();
  g_assert_cmpstr (pc_answers_get (session->answers)->sentence, ==, "27 of 216 = 1/8");
  g_object_set (display, "view", "at-least", NULL);
  settle ();
  g_assert_cmpstr (pc_answers_get (session->answers)->sentence, ==, "135 of 216 = 5/8");
  g_object_set (display, "view", "exactly", NULL);
  retype (session, 0, "d6");
  settle ();
  g_assert_false (pc_display_is_chosen (display));
}

static void
forget (void)
{
  g_settings_reset (pc_settings_get (), "rolls");
  g_settings_reset (pc_settings_get (), "document");
}

static void
test_memory (void)
{
  g_autoptr (PcSession) first = start (NULL);
  g_autoptr (PcSession) second = start (NULL);
  g_autoptr (PcSession) given = start ("d20");

  retype (first, 0, "Mine: 2d(\nd4");
  pc_editor_apply (first->editor,
                   pc_document_set_hidden (pc_editor_get_document (first->editor), 1, TRUE), 1);
  retype (second, 0, "Other: d8");
  g_assert_true (pc_document_file_has_work_to_lose (second->file));
  g_assert_false (pc_document_file_has_work_to_lose (first->file)
                  || pc_document_file_has_work_to_lose (given->file));
  g_clear_pointer (&first, pc_session_free);
  g_clear_pointer (&second, pc_session_free);
  g_clear_pointer (&given, pc_session_free);

  first = start (NULL);
  assert_text (get_text (first), "Mine: 2d(\nd4\n");
  g_assert_true (pc_editor_get_line (first->editor)->hidden);
  g_clear_pointer (&first, pc_session_free);
  forget ();
}

static void
test_migration (void)
{
  g_autofree char *path =
    g_build_filename (g_getenv ("PIPCURVE_SOURCE"), "tests", "stored", "keyfile", NULL);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);
  g_autoptr (GSettings) stored = g_settings_new_with_backend (PC_APP_ID, backend);
  g_autoptr (GVariant) rolls = g_settings_get_value (stored, "rolls");
  g_autoptr (PcSession) session = NULL;
  g_autofree char *view = g_settings_get_string (stored, "view");

  g_assert_cmpstr (view, ==, "at-least");
  g_settings_set_value (pc_settings_get (), "rolls", rolls);
  session = start (NULL);
  assert_text (
    list_shown (session),
    "d20 #2=1d20+7;2d6, rerolled=2d6r1;Axe: sharp=1d12+3;12\" pizza=2d6;AC = 15=1d20>=15;(open: 1=1d4;火球=8d6;=1d8;=2d8;=on(1d20,20:4d6+3,>=10:2d6+3,0);");
  g_clear_pointer (&session, pc_session_free);
  forget ();

  g_settings_set (pc_settings_get (), "rolls", "(usuub)", 1, "# A\n1d4\n\nd6 # crit: 1d2\nB: 1d3\n",
                  1, 1, FALSE);
  session = start (NULL);
  assert_text (list_shown (session), "d6 # crit=1d2;B=1d3;");
  g_assert_cmpuint (pc_editor_get_current (session->editor), ==, 3);
  g_clear_pointer (&session, pc_session_free);
  forget ();
}

static void
test_newer_version (void)
{
  g_autoptr (PcSession) session = NULL;
  g_autoptr (GVariant) after = NULL;

  g_settings_set_value (pc_settings_get (), "document",
                        g_variant_new_parsed ("(@u 3, 'future', @au [], @u 0)"));
  session = start (NULL);
  retype (session, 0, "d4");
  g_clear_pointer (&session, pc_session_free);
  after = g_settings_get_value (pc_settings_get (), "document");
  assert_text (g_variant_print (after, FALSE), "(3, 'future', [], 0)");
  forget ();
}

static gpointer
save (gpointer path, PcJob *job, GError **error)
{
  return pc_output_save (&(PcExport){ path, pc_output_write_text, "new" }, 1, job, error) ? path
                                                                                          : NULL;
}

static void
note_outcome (gpointer *saved, gpointer output)
{
  *saved = output;
}

/* Whenever the cancellation comes, the report and the file agree. */
static void
test_cancelled_save (void)
{
  static const PcWork work = { save, g_free, .has_effects = TRUE };
  g_autofree char *path = scratch_path ("cancelled.dice");
  g_autoptr (GListStore) slow = g_list_store_new (PC_TYPE_WORKER);
  g_autoptr (PcWorker) worker = pc_worker_new (slow, "");
  gpointer saved = NULL;

  g_signal_connect_swapped (worker, "finished", G_CALLBACK (note_outcome), &saved);
  for (gulong delay = 0; delay < 60000; delay = 2 * delay + 100)
    {
      g_file_set_contents (path, "old", -1, NULL);
      pc_worker_start (worker, &work, g_strdup (path));
      g_usleep (delay);
      pc_worker_cancel (worker);
      settle ();
      assert_text (read_file (path), saved != NULL ? "new" : "old");
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/editor/undo-takes-back-one-step-of-any-kind", test_undo);
  g_test_add_func ("/editor/any-history-can-be-undone-and-redone", test_history);
  g_test_add_func ("/results/a-range-stays-one-line", test_range);
  g_test_add_func ("/results/a-name-stays-with-its-own-result", test_refusal);
  g_test_add_func ("/results/half-typed-text-leaves-no-result", test_half_typed);
  g_test_add_func ("/results/only-what-changed-is-worked-out", test_cache);
  g_test_add_func ("/display/the-answer-agrees-with-the-view", test_selection);
  g_test_add_func ("/memory/only-one-window-holds-it", test_memory);
  g_test_add_func ("/memory/version-1-migrates", test_migration);
  g_test_add_func ("/memory/a-newer-version-is-left-alone", test_newer_version);
  g_test_add_func ("/worker/a-cancelled-save-is-reported-truly", test_cancelled_save);
  return run_tests ();
}
