/* SPDX-License-Identifier: MIT */

#include "ui/learn/tally-view.h"

#include "base/format.h"
#include "learn/throw/column.h"
#include "ui/learn/grid.h"
#include "ui/widgets/field.h"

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
  PcObserved *typed;
  PcBins bins;
  guint pasted_at;
  Row *entered; /* Whose text is about to be selected. */
  Row rows[PC_MOST_BINS];
};

G_DEFINE_FINAL_TYPE (PcTallyView, pc_tally_view, GTK_TYPE_BOX)

static gboolean
read_tally (gpointer data, const char *text, GError **error)
{
  PcTallyView *self = ((Row *) data)->view;
  PcRange bin = self->bins.sums[(Row *) data - self->rows];
  PcTimesThrown tally = { bin.from };
  g_autoptr (PcObserved) typed = NULL;

  if (!pc_tally_read (text, &tally.times, error))
    return FALSE;
  if (self->typed == NULL || tally.times == pc_observed_count (self->typed, bin))
    return TRUE;
  typed = pc_observed_retally (self->typed, &tally, 1);
  g_signal_emit_by_name (self, "tallied", typed);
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
  g_autoptr (PcTallyView) self = data;

  if (self->entered != NULL)
    gtk_editable_select_region (self->entered->entry, 0, -1);
}

/* What is typed after a click replaces the count. The click first places the cursor. */
static void
on_enter (Row *row)
{
  row->view->entered = row;
  g_idle_add_once (select_all, g_object_ref (row->view));
}

static void
keep_cursor (PcTallyView *self)
{
  self->entered = NULL;
}

static void
on_return (Row *row)
{
  PcTallyView *self = row->view;

  pc_field_commit (row->field);
  if (pc_field_get_problem (row->field) == NULL
      && pc_bins_is_one_sum (&self->bins, row - self->rows + 1))
    row++;
  gtk_widget_grab_focus (GTK_WIDGET (row->entry));
  gtk_editable_select_region (row->entry, 0, -1);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PcTallyView) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (PcObserved) typed = NULL;

  if (self->typed == NULL || gtk_widget_get_root (data) == NULL)
    return;
  typed = pc_tally_read_column (text != NULL ? text : "", self->typed, self->pasted_at, &error);
  if (typed != NULL)
    g_signal_emit_by_name (self, "tallied", typed);
  g_signal_emit_by_name (self, "problem", typed == NULL ? error->message : NULL);
}

static void
paste (PcTallyView *self, guint first)
{
  self->pasted_at = first;
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

static void
on_paste (PcTallyView *self)
{
  paste (self, !pc_bins_is_one_sum (&self->bins, 0));
}

static void
on_paste_key (Row *row, GtkText *text)
{
  g_signal_stop_emission_by_name (text, "paste-clipboard");
  paste (row->view, row - row->view->rows);
}

static void
add_row (PcTallyView *self, guint index)
{
  Row *row = &self->rows[index];
  GtkEventController *focus = gtk_event_controller_focus_new ();

  row->view = self;
  row->entry = g_object_new (GTK_TYPE_ENTRY, "xalign", 1.0, "width-chars", 5, "max-width-chars", 5,
                             "placeholder-text", "0", NULL);
  row->field = pc_field_new (row->entry, read_tally, row);
  PC_LISTEN (row->field, "problem-changed", on_problem, self);
  PC_LISTEN (row->entry, "changed", keep_cursor, self);
  PC_LISTEN (focus, "leave", keep_cursor, self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_enter), row);
  g_signal_connect_swapped (row->entry, "activate", G_CALLBACK (on_return), row);
  g_signal_connect_swapped (gtk_editable_get_delegate (row->entry), "paste-clipboard",
                            G_CALLBACK (on_paste_key), row);
  gtk_widget_add_controller (GTK_WIDGET (row->entry), focus);
  gtk_grid_attach (self->grid, GTK_WIDGET (row->entry), 1, (int) index + 1, 1, 1);
}

static void
show_tallies (PcTallyView *self, const PcSheet *sheet)
{
  gboolean any_editable = FALSE;

  self->bins = pc_bins_find (self->typed->result);
  for (guint i = 0; i < sheet->n_rows; i++)
    {
      g_autofree char *name = pc_sheet_name_row (sheet, i);
      g_autofree char *times = pc_sheet_format (sheet, i, 0);

      if (self->rows[i].entry == NULL)
        add_row (self, i);
      any_editable |= pc_bins_is_one_sum (&self->bins, i);
      gtk_widget_set_sensitive (GTK_WIDGET (self->rows[i].entry),
                                pc_bins_is_one_sum (&self->bins, i));
      pc_widget_set_accessible_name (self->rows[i].entry, name);
      pc_field_set_text (self->rows[i].field, g_str_equal (times, "0") ? "" : times);
    }
  gtk_widget_set_visible (self->hint, any_editable);
}

void
pc_tally_view_show (PcTallyView *self, PcObserved *typed, const PcObserved *simulated)
{
  g_autoptr (PcSheet) sheet = typed != NULL ? pc_bins_tabulate (typed, simulated) : NULL;
  g_autoptr (PcObserved) before = self->typed;

  self->typed = typed != NULL ? pc_observed_ref (typed) : NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), typed != NULL);
  if (typed == NULL)
    return;
  /* Simulated throws leave alone what is being typed. */
  if (typed != before)
    show_tallies (self, sheet);
  pc_grid_show_sheet (self->grid, sheet, (PcSpan){ 0, sheet->n_rows }, -1);
}

static void
dispose (GObject *object)
{
  for (guint i = 0; i < PC_MOST_BINS; i++)
    g_clear_object (&PC_TALLY_VIEW (object)->rows[i].field);
  keep_cursor (PC_TALLY_VIEW (object));
  g_clear_pointer (&PC_TALLY_VIEW (object)->typed, pc_observed_unref);
  G_OBJECT_CLASS (pc_tally_view_parent_class)->dispose (object);
}

static void
pc_tally_view_class_init (PcTallyViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  g_signal_new ("tallied", PC_TYPE_TALLY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
  g_signal_new ("problem", PC_TYPE_TALLY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("learn/tally-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcTallyView, hint);
  gtk_widget_class_bind_template_child (widget_class, PcTallyView, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_paste);
}

static void
pc_tally_view_init (PcTallyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
