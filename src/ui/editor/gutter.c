/* SPDX-License-Identifier: MIT */

#include "ui/editor/gutter.h"

#include "paint/style.h"
#include "ui/widgets/canvas.h"

#define MARK_WIDTH 24
#define LONGEST_FIGURE 16

G_DECLARE_FINAL_TYPE (PcGutter, pc_gutter, PC, GUTTER, GtkSourceGutterRenderer)

struct _PcGutter
{
  GtkSourceGutterRenderer parent_instance;

  PcResults *results;
  PcEditor *editor;
  gboolean has_figures;
};

G_DEFINE_FINAL_TYPE (PcGutter, pc_gutter, GTK_SOURCE_TYPE_GUTTER_RENDERER)

/* The index of the line that starts at this place, or −1. */
static int
find_line (PcGutter *self, const GtkTextIter *iter)
{
  const PcDocument *document = pc_editor_get_document (self->editor);
  guint offset = gtk_text_iter_get_offset (iter), index = pc_document_find_at (document, offset);

  return document->lines[index].place.start == offset ? (int) index : -1;
}

static gboolean
is_hidden_roll (PcGutter *self, const PcTypedLine *line)
{
  const PcResolved *resolved = line->hidden ? pc_results_get_resolved (self->results) : NULL;
  guint index = resolved != NULL ? pc_document_find (resolved->document, line->id) : 0;

  return resolved != NULL && index < resolved->document->length
         && resolved->lines[index].hidden_rolls != NULL;
}

static void
paint_mark (PcGutter *self, PcCanvas *canvas, const PcTypedLine *line, double y)
{
  const PcLineState *state = pc_results_get_line (self->results, line->id);
  double x = canvas->width / 2 + 2;

  if (state != NULL && pc_line_state_get_problem (state) != NULL
      && !(pc_editor_is_typing (self->editor) && pc_editor_is_mending (self->editor, line->id)))
    {
      pc_canvas_use (canvas, (PcColour){ 0.75, 0.11, 0.16, 1 });
      cairo_arc (canvas->cr, x, y, 7.5, 0, 2 * G_PI);
      cairo_fill (canvas->cr);
      pc_canvas_write (canvas, x, y,
                       (PcText){ "!", 0.85, TRUE, .colour = &(PcColour){ 1, 1, 1, 1 },
                                 .align_x = 0.5, .align_y = 0.5 });
    }
  else if (is_hidden_roll (self, line))
    {
      pc_canvas_use (canvas, pc_colour_fade (canvas->palette.ink, 0.6));
      cairo_new_sub_path (canvas->cr);
      cairo_arc (canvas->cr, x, y, 5, 0, 2 * G_PI);
      cairo_stroke (canvas->cr);
    }
  else if (state != NULL && state->last.results != NULL)
    pc_style_mark (canvas, state->style, x, y, 1.7);
}

static const char *
get_figure (PcGutter *self, const PcTypedLine *line)
{
  const PcLineState *state = pc_results_get_line (self->results, line->id);

  return state != NULL ? state->figure : NULL;
}

static void
paint (PcCanvas *canvas, gconstpointer data)
{
  PcGutter *self = (PcGutter *) data;
  GtkTextView *view =
    GTK_TEXT_VIEW (gtk_source_gutter_renderer_get_view (GTK_SOURCE_GUTTER_RENDERER (self)));
  const PcDocument *document = pc_editor_get_document (self->editor);
  GdkRectangle visible, box;
  GtkTextIter iter;

  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_line_at_y (view, &iter, visible.y, NULL);
  for (guint i = pc_document_find_at (document, gtk_text_iter_get_offset (&iter));
       i < document->length; i++)
    {
      const PcTypedLine *line = &document->lines[i];
      double y;

      gtk_text_iter_set_offset (&iter, (int) line->place.start);
      gtk_text_view_get_line_yrange (view, &iter, &box.y, NULL);
      y = box.y - visible.y + gtk_text_view_get_pixels_above_lines (view) + canvas->line / 2;
      if (y > canvas->height + canvas->line)
        break;
      /* A row has room for only the first of its outputs. */
      if (line->column > 0)
        continue;
      if (!self->has_figures)
        paint_mark (self, canvas, line, y);
      else if (get_figure (self, line) != NULL)
        pc_canvas_write (canvas, canvas->width - 12, y,
                         (PcText){ get_figure (self, line), PC_TEXT_SMALL,
                                   .max_width = canvas->width - 12, .align_x = 1, .align_y = 0.5 });
    }
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *target)
{
  cairo_t *cr = gtk_snapshot_append_cairo (
    target, &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                 (float) gtk_widget_get_height (widget)));

  pc_widget_paint (widget, cr, paint, widget);
  cairo_destroy (cr);
}

static gboolean
query_activatable (GtkSourceGutterRenderer *renderer, GtkTextIter *iter, GdkRectangle *area)
{
  PcGutter *self = PC_GUTTER (renderer);
  int index = self->has_figures ? -1 : find_line (self, iter);
  const PcTypedLine *line = &pc_editor_get_document (self->editor)->lines[MAX (0, index)];
  const PcLineState *state = pc_results_get_line (self->results, line->id);

  return index >= 0
         && (is_hidden_roll (self, line) || (state != NULL && state->meaning->rolls != NULL));
}

static void
activate (GtkSourceGutterRenderer *renderer, GtkTextIter *iter, GdkRectangle *area, guint button,
          GdkModifierType state, int n_presses)
{
  PcGutter *self = PC_GUTTER (renderer);

  if (button == GDK_BUTTON_PRIMARY)
    pc_editor_toggle_hidden (self->editor, find_line (self, iter), find_line (self, iter));
}

/* It is as wide as the longest figure, in steps, so that the text seldom moves. */
static void
on_results (PcGutter *self)
{
  const PcDocument *document = pc_editor_get_document (self->editor);
  glong longest = 7;
  int width;

  for (guint i = 0; self->has_figures && i < document->length; i++)
    longest = get_figure (self, &document->lines[i]) != NULL
                ? MAX (longest, g_utf8_strlen (get_figure (self, &document->lines[i]), -1))
                : longest;
  if (self->has_figures)
    {
      g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (GTK_WIDGET (self), "0");

      pango_layout_get_pixel_size (digit, &width, NULL);
      gtk_widget_set_size_request (
        GTK_WIDGET (self),
        16
          + (int) (PC_TEXT_SMALL * width
                   * (double) MIN (LONGEST_FIGURE, longest + (3 - (longest - 1) % 3) % 3)),
        -1);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pc_gutter_class_init (PcGutterClass *class)
{
  GTK_WIDGET_CLASS (class)->snapshot = snapshot;
  GTK_SOURCE_GUTTER_RENDERER_CLASS (class)->query_activatable = query_activatable;
  GTK_SOURCE_GUTTER_RENDERER_CLASS (class)->activate = activate;
}

static void
pc_gutter_init (PcGutter *self)
{
}

void
pc_gutters_install (GtkSourceView *view, PcSession *session)
{
  for (gboolean has_figures = FALSE; has_figures <= TRUE; has_figures++)
    {
      PcGutter *self = g_object_new (pc_gutter_get_type (), "width-request", MARK_WIDTH, NULL);

      gtk_widget_add_css_class (GTK_WIDGET (self), "beside");
      self->results = session->results;
      self->editor = session->editor;
      self->has_figures = has_figures;
      gtk_source_gutter_insert (gtk_source_view_get_gutter (
                                  view, has_figures ? GTK_TEXT_WINDOW_RIGHT : GTK_TEXT_WINDOW_LEFT),
                                GTK_SOURCE_GUTTER_RENDERER (self), 0);
      PC_LISTEN (session->results, "changed", on_results, self);
    }
}

void
pc_gutters_remove (GtkSourceView *view)
{
  for (GtkTextWindowType side = GTK_TEXT_WINDOW_LEFT; side <= GTK_TEXT_WINDOW_RIGHT; side++)
    {
      GtkSourceGutter *gutter = gtk_source_view_get_gutter (view, side);

      while (gtk_widget_get_first_child (GTK_WIDGET (gutter)) != NULL)
        gtk_source_gutter_remove (
          gutter, GTK_SOURCE_GUTTER_RENDERER (gtk_widget_get_first_child (GTK_WIDGET (gutter))));
    }
}
