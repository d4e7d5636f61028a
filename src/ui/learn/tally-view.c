/* SPDX-License-Identifier: MIT */

#include "ui/learn/tally-view.h"

#include "base/format.h"
#include "base/typed.h"
#include "learn/throw/bins.h"
#include "ui/learn/grid.h"
#include "ui/widgets/field.h"

#include <glib/gi18n.h>

#define LARGEST_TALLY 1000000000

typedef struct
{
  PcTallyView *view;
  GtkEditable *entry;
  PcField *field;
} Row;

struct _PcTallyView
{
  GtkBox parent_instance;

  GtkWidget *hint;
  GtkGrid *grid;
  PcRange bins[PC_MOST_BINS];
  Row rows[PC_MOST_BINS];
};

G_DEFINE_FINAL_TYPE (PcTallyView, pc_tally_view, GTK_TYPE_BOX)

static gboolean
read_tally (gpointer data, const char *text, GError **error)
{
  Row *row = data;
  g_autofree char *most = pc_format_integer (LARGEST_TALLY);
  gint64 times = 0;

  if (*text != '\0' && !pc_typed_read_integer (text, &times, error))
    return FALSE;
  if (times < 0 || times > LARGEST_TALLY)
    {
      g_set_error (error, PC_ERROR, PC_ERROR_INVALID, _ ("A tally is a whole number from 0 to %s."),
                   most);
      return FALSE;
    }
  g_signal_emit_by_name (row->view, "tallied", row->view->bins[row - row->view->rows].from, times);
  return TRUE;
}

static void
on_problem (PcTallyView *self, PcField *field)
{
  const GError *problem = pc_field_get_problem (field);

  g_signal_emit_by_name (self, "problem", problem != NULL ? problem->message : NULL);
}

static void
select_all (gpointer data)
{
  g_autoptr (GtkEditable) entry = data;

  if (gtk_widget_get_state_flags (data) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_editable_select_region (entry, 0, -1);
}

/* What is typed after a click replaces the count. The click first places the cursor. */
static void
on_enter (GtkEditable *entry)
{
  g_idle_add_once (select_all, g_object_ref (entry));
}

static void
add_row (PcTallyView *self, guint index)
{
  Row *row = &self->rows[index];
  GtkEventController *focus = gtk_event_controller_focus_new ();

  row->view = self;
  row->entry =
    g_object_new (GTK_TYPE_ENTRY, "xalign", 1.0, "width-chars", 7, "max-width-chars", 7, NULL);
  row->field = pc_field_new (row->entry, read_tally, row);
  PC_LISTEN (row->field, "problem-changed", on_problem, self);
  PC_LISTEN (focus, "enter", on_enter, row->entry);
  gtk_widget_add_controller (GTK_WIDGET (row->entry), focus);
  gtk_grid_attach (self->grid, GTK_WIDGET (row->entry), 1, (int) index + 1, 1, 1);
}

void
pc_tally_view_show (PcTallyView *self, const PcObserved *observed)
{
  g_autoptr (PcSheet) sheet = observed != NULL ? pc_bins_tabulate (observed, self->bins) : NULL;
  gboolean any_editable = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self), observed != NULL);
  if (observed == NULL)
    return;
  for (guint i = 0; i < sheet->n_rows; i++)
    {
      g_autofree char *name = pc_sheet_name_row (sheet, i);
      g_autofree char *times = pc_sheet_format (sheet, i, 0);

      if (self->rows[i].entry == NULL)
        add_row (self, i);
      any_editable |= self->bins[i].from == self->bins[i].to;
      gtk_editable_set_editable (self->rows[i].entry, self->bins[i].from == self->bins[i].to);
      pc_widget_set_accessible_name (self->rows[i].entry, name);
      pc_field_set_text (self->rows[i].field, times);
    }
  gtk_widget_set_visible (self->hint, any_editable);
  pc_grid_show_sheet (self->grid, sheet, (PcSpan){ 0, sheet->n_rows }, -1);
}

static void
dispose (GObject *object)
{
  for (guint i = 0; i < PC_MOST_BINS; i++)
    g_clear_object (&PC_TALLY_VIEW (object)->rows[i].field);
  G_OBJECT_CLASS (pc_tally_view_parent_class)->dispose (object);
}

static void
pc_tally_view_class_init (PcTallyViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  g_signal_new ("tallied", PC_TYPE_TALLY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_INT64, G_TYPE_INT64);
  g_signal_new ("problem", PC_TYPE_TALLY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("learn/tally-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcTallyView, hint);
  gtk_widget_class_bind_template_child (widget_class, PcTallyView, grid);
}

static void
pc_tally_view_init (PcTallyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
