/* SPDX-License-Identifier: MIT */

#include "model/session.h"
#include "model/settings.h"
#include "roll/print.h"
#include "support/shell.h"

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
  g_autoptr (PcDraftFile) draft = text == NULL ? pc_draft_file_claim_untitled () : NULL;

  if (text != NULL)
    pc_document_file_start (session->file, NULL, bytes);
  else if (draft != NULL)
    pc_document_file_restore (session->file, draft);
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
type_over (PcSession *session, guint index, const char *line)
{
  const PcDocument *document = pc_editor_get_document (session->editor);
  g_autofree char *text = pc_document_rewrite (document, index, line);

  g_assert_true (pc_editor_type (session->editor, text, document->lines[index].place.start, NULL));
}

static void
retype (PcSession *session, guint index, const char *text)
{
  type_over (session, index, "x");
  type_over (session, index, text);
  pc_editor_finish_typing (session->editor);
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
  assert_text (pc_results_list_missing (session->results, FALSE), "Horde: 100000d100kh5000");
}

static void
test_half_typed (void)
{
  g_autoptr (PcSession) session = start ("Axe: d12+3");

  type_over (session, 0, "Horde: 100000");
  settle ();
  type_over (session, 0, "Horde: 100000d100kh5000");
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
  assert_prints ("rm -rf pipcurve", "");
}

static void
test_memory (void)
{
  g_autoptr (PcSession) first = start (NULL);
  g_autoptr (PcSession) second = start (NULL);

  retype (first, 0, "Mine: 2d(\n#~ d4");
  pc_editor_set_cursor (first->editor, 12);
  g_assert_true (pc_document_file_is_remembered (first->file));
  g_assert_false (pc_document_file_is_remembered (second->file));
  g_clear_pointer (&first, pc_session_free);

  first = start (NULL);
  assert_text (get_text (first), "Mine: 2d(\n#~ d4\n");
  g_assert_true (pc_editor_get_line (first->editor)->hidden);
  g_clear_pointer (&first, pc_session_free);
  forget ();
}

static void
test_second_migration (void)
{
  g_autofree char *path =
    g_build_filename (g_getenv ("PIPCURVE_SOURCE"), "tests", "stored", "keyfile-2", NULL);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);
  g_autoptr (GSettings) stored = g_settings_new_with_backend (PC_APP_ID, backend);
  g_autoptr (GVariant) document = g_settings_get_value (stored, "document");
  g_autofree char *saved = scratch_path ("saved.dice");
  g_autoptr (PcSession) session = NULL;

  g_settings_set_value (pc_settings_get (), "document", document);
  for (int i = 0; i < 2; i++)
    {
      g_clear_pointer (&session, pc_session_free);
      session = start (NULL);
      assert_text (
        get_text (session),
        "bonus = 5\nAxe: d12+bonus # two-handed\n#~ Bow: d8+bonus\nsum = 2d4\nDarts: sum+bonus\nbroken: 3d+\n");
      g_assert_cmpuint (pc_editor_get_current (session->editor), ==, 2);
    }

  /* Once it is in a file, it does not come back. */
  pc_document_file_save (session->file, saved);
  settle ();
  g_clear_pointer (&session, pc_session_free);
  session = start (NULL);
  assert_text (get_text (session), "3d6\n");
  g_clear_pointer (&session, pc_session_free);
  forget ();
}

static void
test_newer_draft (void)
{
  g_autoptr (PcSession) session = NULL;
  g_autoptr (GPtrArray) others = NULL;

  assert_prints (
    "mkdir -p pipcurve; printf '[Pipcurve Draft]\\nVersion=2\\n\\nd8' | tee pipcurve/a.draft >pipcurve/untitled.draft",
    "");
  others = pc_draft_file_claim_others ();
  g_assert_cmpuint (others->len, ==, 0);
  session = start (NULL);
  retype (session, 0, "Mine: d4");
  g_clear_pointer (&session, pc_session_free);
  assert_prints (
    "tail -qn 3 pipcurve/a.draft pipcurve/untitled.draft; grep -l Mine pipcurve/* | wc -l",
    "Version=2\n\nd8Version=2\n\nd81\n");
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
  g_test_add_func ("/results/a-range-stays-one-line", test_range);
  g_test_add_func ("/results/a-name-stays-with-its-own-result", test_refusal);
  g_test_add_func ("/results/half-typed-text-leaves-no-result", test_half_typed);
  g_test_add_func ("/results/only-what-changed-is-worked-out", test_cache);
  g_test_add_func ("/display/the-answer-agrees-with-the-view", test_selection);
  g_test_add_func ("/memory/only-one-window-holds-it", test_memory);
  g_test_add_func ("/memory/version-1-migrates", test_migration);
  g_test_add_func ("/memory/version-2-migrates", test_second_migration);
  g_test_add_func ("/memory/a-newer-draft-is-left-alone", test_newer_draft);
  g_test_add_func ("/memory/a-newer-version-is-left-alone", test_newer_version);
  g_test_add_func ("/worker/a-cancelled-save-is-reported-truly", test_cancelled_save);
  return run_tests ();
}
