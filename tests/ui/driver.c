/* SPDX-License-Identifier: MIT */

#include "ui/driver.h"

#include "model/worker.h"

#include "ui/application.h"
#include "ui/window.h"

static GtkApplication *application;

#ifdef __SANITIZE_ADDRESS__
/* GLib lets go of its first table of quarks once a program has more than that holds, as any does
 * that uses enough of GTK. It is made before main(), where no suppression can name it, so this
 * keeps the one block of its size that comes first within the leak checker's reach. */
#define FIRST_QUARKS 2048
static const volatile void *volatile first_quarks;

void __sanitizer_malloc_hook (const volatile void *block, size_t size);

void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  if (size == FIRST_QUARKS * sizeof (char *) && first_quarks == NULL)
    first_quarks = block;
}
#endif

/* GtkSourceView 5.6 never frees the last lines of a gutter, nor the font of a completion. A copy of
 * their fields keeps LeakSanitizer from blaming us for those. */
static void
keep_fields (gpointer size, GObject *object)
{
  static GSList *kept;

  kept = g_slist_prepend (kept, g_memdup2 (object, GPOINTER_TO_SIZE (size)));
}

static gboolean
on_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer object = g_value_get_object (values);
  GTypeQuery type;

  if (GTK_SOURCE_IS_VIEW (object))
    object = gtk_source_view_get_completion (object);
  else if (!GTK_SOURCE_IS_GUTTER (object))
    return TRUE;
  g_type_query (G_OBJECT_TYPE (object), &type);
  g_object_weak_ref (object, keep_fields, GSIZE_TO_POINTER (type.instance_size));
  return TRUE;
}

void
start_window_tests (int *argc, char ***argv)
{
  start_tests (argc, argv);
  gtk_disable_setlocale ();
  gtk_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-recent-files-enabled", FALSE, NULL);
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL,
                              NULL);
  application = pc_application_new ();
  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
}

void
turn_main_loop (void)
{
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (500);
}

void
settle (GtkWidget *window)
{
  for (int frames = 0; frames < 3; frames++)
    {
      GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
      gint64 before = gdk_frame_clock_get_frame_counter (clock);

      pc_worker_wait_for_all (60);
      gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_PAINT);
      WAIT_UNTIL (gdk_frame_clock_get_frame_counter (clock) > before
                  && !g_main_context_pending (NULL));
    }
}

GtkWidget *
open_window (const char *text)
{
  GtkWidget *window = GTK_WIDGET (pc_window_new (application));
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;
  g_autoptr (PcDraftFile) draft = text == NULL ? pc_draft_file_claim_untitled () : NULL;

  if (text != NULL)
    pc_document_file_start (pc_widget_get_session (window)->file, NULL, bytes);
  else
    pc_document_file_restore (pc_widget_get_session (window)->file, draft);
  gtk_window_present (GTK_WINDOW (window));
  settle (window);
  return window;
}

GtkWidget *
find_dialog (GtkWidget *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *other = windows; other != NULL; other = other->next)
    if (gtk_window_get_transient_for (other->data) == GTK_WINDOW (window)
        && gtk_widget_get_visible (other->data))
      return other->data;
  return NULL;
}

void
answer (GtkWidget *window, const char *question, const char *button)
{
  WAIT_UNTIL (find_dialog (window) != NULL);
  wait_for (find_dialog (window), question);
  click (find_dialog (window), button);
}

void
act (GtkWidget *widget, const char *action)
{
  g_assert_true (gtk_widget_activate_action (widget, action, NULL));
}

char *
get_text (GtkWidget *window)
{
  g_autoptr (GBytes) bytes =
    pc_document_to_bytes (pc_editor_get_document (pc_widget_get_session (window)->editor));

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

GtkTextBuffer *
get_buffer (GtkWidget *window)
{
  return gtk_text_view_get_buffer (find (find (window, "editor"), "view"));
}

GtkWidget *
find_line (GtkWidget *window, guint index)
{
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_line_offset (get_buffer (window), &end, (int) index, G_MAXINT);
  gtk_text_buffer_place_cursor (get_buffer (window), &end);
  return find (window, "strip");
}

void
type_line (GtkWidget *window, guint index, const char *text)
{
  GtkTextBuffer *buffer = get_buffer (window);
  GtkTextIter start, end;

  find_line (window, index);
  gtk_text_buffer_get_iter_at_line (buffer, &start, (int) index);
  gtk_text_buffer_get_iter_at_mark (buffer, &end, gtk_text_buffer_get_insert (buffer));
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  pc_editor_finish_typing (pc_widget_get_session (window)->editor);
}

void
close_window (GtkWidget *window)
{
  pc_document_file_discard (pc_widget_get_session (window)->file);
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_destroy (GTK_WINDOW (window));
  WAIT_UNTIL (window == NULL);
  pc_worker_wait_for_all (60);
}

static GtkWidget *
search (GtkWidget *root, gboolean (*matches) (GtkWidget *, const char *), const char *text)
{
  GtkWidget *found = matches (root, text) ? root : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (root); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, matches, text);
  return found;
}

static gboolean
has_id (GtkWidget *widget, const char *id)
{

  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0
         || g_str_equal (gtk_widget_get_name (widget), id);
}

static gboolean
says (GtkWidget *widget, const char *text)
{
  g_autofree char *label = GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget)
                             ? plain_spaces (g_strdup (gtk_label_get_text (GTK_LABEL (widget))))
                             : NULL;

  return label != NULL && strstr (label, text) != NULL;
}

static gboolean
is_button (GtkWidget *widget, const char *text)
{
  return GTK_IS_BUTTON (widget) && search (widget, says, text) != NULL;
}

gpointer
find (GtkWidget *root, const char *id)
{
  /* A narrow window has controls of the same names as those in the sidebar. */
  GtkWidget *sidebar = search (root, has_id, "sidebar");
  GtkWidget *found = sidebar != NULL ? search (sidebar, has_id, id) : NULL;

  if (found == NULL)
    found = search (root, has_id, id);

  if (found == NULL)
    g_error ("There is no widget “%s”", id);
  return found;
}

GtkWidget *
find_label (GtkWidget *root, const char *text)
{
  return search (root, says, text);
}

void
wait_for (GtkWidget *window, const char *text)
{
  gint64 deadline = g_get_monotonic_time () + G_TIME_SPAN_MINUTE;

  WAIT_UNTIL (find_label (window, text) != NULL || g_get_monotonic_time () > deadline);
  if (find_label (window, text) == NULL)
    g_error ("The window never said “%s”", text);
}

void
click (GtkWidget *window, const char *text)
{
  WAIT_UNTIL (search (window, is_button, text) != NULL);
  g_signal_emit_by_name (search (window, is_button, text), "clicked");
}

void
type (GtkWidget *window, const char *id, const char *text)
{
  GtkEditable *editable = find (window, id);

  gtk_editable_set_text (editable, text);
  g_signal_emit_by_name (gtk_editable_get_delegate (editable), "activate");
}

void
open_lesson (GtkWidget *window, PcTopic topic)
{
  PcCourse *course = pc_widget_get_session (window)->course;
  GtkListBox *topics = find (window, "topics");

  gtk_widget_activate_action (window, "win.page", "s", "learn");
  gtk_list_box_select_row (topics, gtk_list_box_get_row_at_index (topics, (int) topic));
  WAIT_UNTIL (pc_course_get_lesson (course) != NULL
              && pc_course_get_lesson (course)->topic == topic);
  settle (window);
}

void
pick_method (GtkWidget *window, const PcMethod *method)
{
  for (guint i = 0; pc_methods[i] != NULL; i++)
    if (pc_methods[i] == method)
      gtk_drop_down_set_selected (find (window, "method"), i);
}

static gboolean
is_table (GtkWidget *widget, const char *unused)
{
  return gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_GRID
         && gtk_widget_get_mapped (widget);
}

char *
read_table (GtkWidget *window)
{
  GString *text = g_string_new (NULL);

  settle (window);
  for (GtkWidget *row = gtk_widget_get_first_child (search (window, is_table, NULL)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    for (GtkWidget *cell = gtk_widget_get_first_child (row); cell != NULL;
         cell = gtk_widget_get_next_sibling (cell))
      g_string_append_printf (text, "%s|%s", gtk_inscription_get_text (GTK_INSCRIPTION (cell)),
                              cell == gtk_widget_get_last_child (row) ? "\n" : "");
  return plain_spaces (g_string_free (text, FALSE));
}

void
assert_table_has (GtkWidget *window, const char *rows)
{
  g_autofree char *table = read_table (window);

  assert_contains (table, rows);
}

static gboolean
is_cell (GtkWidget *widget, const char *text)
{
  return GTK_IS_INSCRIPTION (widget) && gtk_widget_get_mapped (widget)
         && g_str_equal (gtk_inscription_get_text (GTK_INSCRIPTION (widget)), text);
}

GtkWidget *
find_cell (GtkWidget *window, const char *text)
{
  GtkWidget *cell;

  settle (window);
  cell = search (window, is_cell, text);
  if (cell == NULL)
    g_error ("There is no cell “%s”", text);
  return cell;
}

gboolean
try_key (GtkWidget *widget, guint key, GdkModifierType state)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean handled = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers) && !handled; i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", key, 0, state, &handled);
    }
  return handled;
}

void
press (GtkWidget *widget, guint key, GdkModifierType state)
{
  g_assert_true (try_key (widget, key, state));
}

char *
read_clipboard (GtkWidget *window)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, G_TYPE_STRING);
  g_assert_true (gdk_content_provider_get_value (
    gdk_clipboard_get_content (gtk_widget_get_clipboard (window)), &value, NULL));
  return g_value_dup_string (&value);
}
