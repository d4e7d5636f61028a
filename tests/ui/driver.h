/* SPDX-License-Identifier: MIT */

/* Works the real window as a user would, finding widgets by the ids in the .ui files. */

#pragma once

#include "support/expect.h"
#include "ui/widgets/widget.h"

#include <gtksourceview/gtksource.h>

/* Runs the main loop until the condition holds, and fails if it does not within a minute. */
#define WAIT_UNTIL(condition)                                                                      \
  for (gint64 give_up = g_get_monotonic_time () + G_TIME_SPAN_MINUTE; G_UNLIKELY (!(condition));   \
       turn_main_loop ())                                                                          \
  g_assert_cmpint (g_get_monotonic_time (), <, give_up)

/* Starts GTest and the application. */
void start_window_tests (int *argc, char ***argv);

void turn_main_loop (void);

/* Waits until no job runs and the window is laid out and painted. */
void settle (GtkWidget *window);

/* Returns (transfer none) a window that is showing and has settled, with the rolls in the text of a
 * roll file or, for NULL, those of last time. */
GtkWidget *open_window (const char *notation);

/* Returns (transfer none) the dialog that is over it, or NULL. */
GtkWidget *find_dialog (GtkWidget *window);

/* Waits for a dialog that says `question`, and clicks a button in it. */
void answer (GtkWidget *window, const char *question, const char *button);

/* Activates an action that has no target. */
void act (GtkWidget *widget, const char *action);

/* Returns (transfer full) the text of its document. */
char *get_text (GtkWidget *window);

/* Returns (transfer none) the buffer of its editor. */
GtkTextBuffer *get_buffer (GtkWidget *window);

/* Puts the cursor at the end of a row, and returns (transfer none) the strip that speaks of it. */
GtkWidget *find_line (GtkWidget *window, guint index);

/* Types over a row. */
void type_line (GtkWidget *window, guint index, const char *text);

/* Closes it whatever it holds, and waits until it is gone and its jobs have stopped. */
void close_window (GtkWidget *window);

/* Returns (transfer none) the first widget with this id, or of the type with this name. */
gpointer find (GtkWidget *root, const char *id);

/* Returns (transfer none) a showing label that contains `text`, or NULL. */
GtkWidget *find_label (GtkWidget *root, const char *text);

/* Waits for such a label. */
void wait_for (GtkWidget *window, const char *text);

/* Waits for a button with this text, and clicks it. */
void click (GtkWidget *window, const char *text);

/* Types over an entry or spin button, and presses Enter. */
void type (GtkWidget *window, const char *id, const char *text);

/* Chooses a method from the drop-down. */
void pick_method (GtkWidget *window, const PcMethod *method);

/* Returns (transfer full) the table on show as a screen reader finds it: the headings and the rows
 * in view, a line each and with "|" after cells. */
char *read_table (GtkWidget *window);

/* That must contain this. */
void assert_table_has (GtkWidget *window, const char *rows);

/* Returns (transfer none) the first of its cells with this text, whose parent is the row. */
GtkWidget *find_cell (GtkWidget *window, const char *text);

/* Only with the stand-in for the file dialog. */
gboolean is_asking_for_file (GtkWidget *window);

/* Waits for the file dialog, and answers it. */
void save_as (GtkWidget *window, const char *path);

/* Returns (transfer full) the text that the window has put on the clipboard. */
char *read_clipboard (GtkWidget *window);

/* Returns whether `widget` handled the key itself. */
gboolean try_key (GtkWidget *widget, guint key, GdkModifierType state);

/* The same for a key that it must handle. */
void press (GtkWidget *widget, guint key, GdkModifierType state);

/* Turns to Learn, and waits for the lesson. */
void open_lesson (GtkWidget *window, PcTopic topic);
