/* SPDX-License-Identifier: MIT */

#include "ui/learn/check-view.h"

#include "learn/watch/narration.h"
#include "model/learning.h"
#include "ui/destination.h"
#include "ui/learn/grid.h"
#include "ui/learn/marking.h"
#include "ui/messages.h"

#include <glib/gi18n.h>

/* Longer text is checked whole, but only its start is shown, and that cannot be edited. */
#define MOST_BYTES_SHOWN 50000

/* Of the table. They start just before the first that is wrong. */
#define MOST_ROWS_SHOWN 60
#define ROWS_BEFORE 3

struct _PcCheckView
{
  GtkBox parent_instance;

  GtkLabel *finding;
  GtkLabel *cause;
  GtkBox *sizes;
  GtkOrientable *body;
  GtkTextView *text;
  GtkGrid *grid;

  PcSession *session;
  PcWorker *checker;
  PcWorker *reader;
  GBytes *printed; /* NULL while there is no text. */
  gboolean is_filling;
  PcVerdict *verdict;
};

G_DEFINE_FINAL_TYPE (PcCheckView, pc_check_view, GTK_TYPE_BOX)

static void
check (PcCheckView *self)
{
  const PcLesson *lesson = pc_course_get_lesson (self->session->course);

  if (lesson != NULL && lesson->topic == PC_TOPIC_CHECK)
    pc_learning_start_check (self->checker, self->printed, lesson->roll);
}

/* A button for each number of dice that is worth checking next. */
static void
offer_sizes (PcCheckView *self)
{
  guint n_sizes = self->verdict != NULL ? self->verdict->n_sizes : 0;

  pc_widget_unparent_children (self->sizes);
  gtk_widget_set_visible (GTK_WIDGET (self->sizes), n_sizes > 0);
  for (guint i = 0; i < n_sizes; i++)
    {
      g_autofree char *label = pc_narration_name_dice (self->verdict->sizes[i]);

      gtk_box_append (self->sizes,
                      g_object_new (GTK_TYPE_BUTTON, "label", label, "action-target",
                                    g_variant_new_int64 (self->verdict->sizes[i]), "action-name",
                                    "check.dice", "focus-on-click", FALSE, NULL));
    }
}

static void
on_checked (PcCheckView *self, PcVerdict *verdict, const GError *error)
{
  gboolean is_wrong = verdict != NULL && verdict->finding != NULL && !verdict->is_right;
  gsize first = is_wrong ? verdict->row - MIN (verdict->row, ROWS_BEFORE) : 0;

  g_clear_pointer (&self->verdict, pc_verdict_unref);
  self->verdict = verdict != NULL ? pc_verdict_ref (verdict) : NULL;
  gtk_label_set_text (self->finding, verdict == NULL ? error->message
                                     : verdict->finding != NULL
                                       ? verdict->finding
                                       : _ ("Your program should print these rows."));
  pc_widget_set_class (self->finding, "error", verdict == NULL || is_wrong);
  pc_widget_set_class (self->finding, "success", verdict != NULL && verdict->is_right);
  pc_label_show (self->cause, verdict != NULL ? verdict->cause : NULL);
  offer_sizes (self);
  pc_text_view_light_line (self->text, verdict != NULL ? verdict->line : -1,
                           verdict != NULL ? MAX (0, verdict->line - ROWS_BEFORE) : 0,
                           "rgba(224,27,36,0.25)");
  gtk_widget_set_visible (GTK_WIDGET (self->grid), verdict != NULL);
  if (verdict != NULL)
    pc_grid_show_sheet (self->grid, verdict->table,
                        (PcSpan){ first, MIN (first + MOST_ROWS_SHOWN, verdict->table->n_rows) },
                        is_wrong ? (gssize) verdict->row : -1);
}

/* Takes the bytes. */
static void
set_printed (PcCheckView *self, GBytes *printed)
{
  g_autoptr (GBytes) taken = printed;

  g_clear_pointer (&self->printed, g_bytes_unref);
  self->printed = g_bytes_get_size (taken) > 0 ? g_bytes_ref (taken) : NULL;
  check (self);
}

static void
fill (PcCheckView *self, const char *bytes, gsize size)
{
  g_autofree char *start =
    g_utf8_make_valid (size > 0 ? bytes : "", (gssize) MIN (size, MOST_BYTES_SHOWN));

  self->is_filling = TRUE;
  pc_text_view_fill (self->text, start);
  self->is_filling = FALSE;
  gtk_text_view_set_editable (self->text, size <= MOST_BYTES_SHOWN);
  set_printed (self, g_bytes_new (bytes, size));
}

static void
on_edited (PcCheckView *self, GtkTextBuffer *buffer)
{
  char *text;

  if (self->is_filling)
    return;
  g_object_get (buffer, "text", &text, NULL);
  set_printed (self, g_bytes_new_take (text, strlen (text)));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PcCheckView) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (self->checker == NULL || gtk_widget_get_root (data) == NULL)
    return;
  if (text != NULL)
    fill (self, text, strlen (text));
  else
    pc_say (GTK_WIDGET (gtk_widget_get_root (data)), _ ("The clipboard has no text."));
}

static void
on_paste (PcCheckView *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

/* A new output replaces the one before. */
static void
on_paste_key (PcCheckView *self)
{
  g_signal_stop_emission_by_name (self->text, "paste-clipboard");
  on_paste (self);
}

static void
on_read (PcCheckView *self, GBytes *bytes, const GError *error)
{
  if (bytes != NULL)
    fill (self, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  else
    on_checked (self, NULL, error);
}

static void
on_path (gpointer data, const char *path, const char *choice)
{
  if (path != NULL)
    pc_learning_start_reading (PC_CHECK_VIEW (data)->reader, path);
}

static void
on_open (PcCheckView *self)
{
  pc_destination_ask (
    gtk_widget_get_root (GTK_WIDGET (self)),
    &(PcFileQuestion){ _ ("Check your program"), NULL, _ ("Text files"),
                       (const char *const[]){ "txt", "csv", "out", "log", NULL } },
    on_path, self);
}

static void
on_clear (PcCheckView *self)
{
  fill (self, "", 0);
}

static void
on_size (GtkWidget *widget, const char *action, GVariant *dice)
{
  PcCheckView *self = PC_CHECK_VIEW (widget);

  on_clear (self);
  pc_editor_set_field (self->session->editor, pc_editor_get_current (self->session->editor),
                       PC_FORM_DICE, g_variant_get_int64 (dice));
}

void
pc_check_view_bind (PcCheckView *self, PcSession *session)
{
  self->session = session;
  self->checker = pc_worker_new (session->slow_workers, _ ("Checking…"));
  self->reader = pc_worker_new (session->slow_workers, _ ("Checking…"));
  PC_LISTEN (self->checker, "finished", on_checked, self);
  PC_LISTEN (self->reader, "finished", on_read, self);
  PC_LISTEN (session->course, "changed", check, self);
  PC_LISTEN (gtk_text_view_get_buffer (self->text), "changed", on_edited, self);
  PC_LISTEN (self->text, "paste-clipboard", on_paste_key, self);
}

void
pc_check_view_set_orientation (PcCheckView *self, GtkOrientation orientation)
{
  gtk_orientable_set_orientation (self->body, orientation);
}

PcExhibit
pc_check_view_exhibit (PcCheckView *self)
{
  if (self->verdict == NULL)
    return (PcExhibit){ _ ("verdict") };
  return (PcExhibit){ _ ("verdict"),
                      { pc_verdict_paint, pc_verdict_ref (self->verdict),
                        (GDestroyNotify) pc_verdict_unref, TRUE },
                      pc_sheet_ref (self->verdict->table) };
}

static void
dispose (GObject *object)
{
  PcCheckView *self = PC_CHECK_VIEW (object);

  g_clear_pointer (&self->checker, pc_worker_drop);
  g_clear_pointer (&self->reader, pc_worker_drop);
  g_clear_pointer (&self->printed, g_bytes_unref);
  g_clear_pointer (&self->verdict, pc_verdict_unref);
  G_OBJECT_CLASS (pc_check_view_parent_class)->dispose (object);
}

static void
pc_check_view_class_init (PcCheckViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("learn/check-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcCheckView, finding);
  gtk_widget_class_bind_template_child (widget_class, PcCheckView, cause);
  gtk_widget_class_bind_template_child (widget_class, PcCheckView, sizes);
  gtk_widget_class_bind_template_child (widget_class, PcCheckView, body);
  gtk_widget_class_bind_template_child (widget_class, PcCheckView, text);
  gtk_widget_class_bind_template_child (widget_class, PcCheckView, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_paste);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_install_action (widget_class, "check.dice", "x", on_size);
}

static void
pc_check_view_init (PcCheckView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
