/* SPDX-License-Identifier: MIT */

#include "ui/widgets/canvas-view.h"

typedef struct
{
  GskRenderNode *painted;
  /* A screen reader says only what takes the focus, so two unseen children take turns to hold the
   * text. */
  GtkWidget *speakers[2];
  gboolean has_pointer;
  double x;
  double y;
} PcCanvasViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PcCanvasView, pc_canvas_view, GTK_TYPE_WIDGET)

static PcCanvasViewPrivate *
get_private (gpointer view)
{
  return pc_canvas_view_get_instance_private (view);
}

void
pc_canvas_view_repaint (gpointer view)
{
  g_clear_pointer (&get_private (view)->painted, gsk_render_node_unref);
  gtk_widget_queue_draw (view);
}

void
pc_canvas_view_announce (gpointer view, const char *text)
{
  GtkWidget **speakers = get_private (view)->speakers;
  GtkWidget *speaker = speakers[gtk_widget_is_focus (speakers[0])];

  pc_widget_set_accessible_name (speaker, text);
  gtk_widget_grab_focus (speaker);
}

static gboolean
is_hovering (gpointer view)
{
  PcCanvasViewPrivate *self = get_private (view);

  return self->has_pointer && PC_CANVAS_VIEW_GET_CLASS (view)->hover (view, self->x, self->y);
}

static void
on_motion (GtkWidget *widget, double x, double y)
{
  PcCanvasViewPrivate *self = get_private (widget);

  self->has_pointer = TRUE;
  self->x = x;
  self->y = y;
  gtk_widget_set_cursor_from_name (
    widget, is_hovering (widget) ? PC_CANVAS_VIEW_GET_CLASS (widget)->hover_cursor : NULL);
  gtk_widget_queue_draw (widget);
}

static void
on_leave (GtkWidget *widget)
{
  get_private (widget)->has_pointer = FALSE;
  gtk_widget_queue_draw (widget);
}

/* Returns (transfer full) what the function paints. */
static GskRenderNode *
render (GtkWidget *widget, PcPaintFunc paint)
{
  GskRenderNode *node = gsk_cairo_node_new (
    &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  pc_widget_paint (widget, cr, paint, widget);
  cairo_destroy (cr);
  return node;
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PcCanvasViewPrivate *self = get_private (widget);
  g_autoptr (GskRenderNode) card = NULL;

  if (self->painted == NULL)
    self->painted = render (widget, PC_CANVAS_VIEW_GET_CLASS (widget)->paint);
  gtk_snapshot_append_node (snapshot, self->painted);
  if (!is_hovering (widget))
    return;
  card = render (widget, PC_CANVAS_VIEW_GET_CLASS (widget)->paint_hover);
  gtk_snapshot_append_node (snapshot, card);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  for (guint i = 0; i < G_N_ELEMENTS (get_private (widget)->speakers); i++)
    gtk_widget_allocate (get_private (widget)->speakers[i], 0, 0, -1, NULL);
  pc_canvas_view_repaint (widget);
}

static void
css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (pc_canvas_view_parent_class)->css_changed (widget, change);
  pc_canvas_view_repaint (widget);
}

static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_is_focus (widget) && gtk_widget_get_focus_child (widget) == NULL
         && gtk_widget_grab_focus (widget);
}

static void
constructed (GObject *object)
{
  GtkWidget **speakers = get_private (object)->speakers;
  gboolean is_table =
    gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (object)) == GTK_ACCESSIBLE_ROLE_GRID;

  G_OBJECT_CLASS (pc_canvas_view_parent_class)->constructed (object);
  for (guint i = 0; i < G_N_ELEMENTS (get_private (object)->speakers); i++)
    {
      speakers[i] =
        g_object_new (ADW_TYPE_BIN, "focusable", TRUE, "accessible-role",
                      is_table ? GTK_ACCESSIBLE_ROLE_ROW : GTK_ACCESSIBLE_ROLE_IMG, NULL);
      gtk_widget_set_parent (speakers[i], GTK_WIDGET (object));
    }
}

static void
dispose (GObject *object)
{
  pc_widget_unparent_children (object);
  g_clear_pointer (&get_private (object)->painted, gsk_render_node_unref);
  G_OBJECT_CLASS (pc_canvas_view_parent_class)->dispose (object);
}

static void
pc_canvas_view_class_init (PcCanvasViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->constructed = constructed;
  G_OBJECT_CLASS (class)->dispose = dispose;
  widget_class->snapshot = snapshot;
  widget_class->size_allocate = size_allocate;
  widget_class->css_changed = css_changed;
  widget_class->focus = focus;
  gtk_widget_class_set_css_name (widget_class, "canvas");
}

static void
pc_canvas_view_init (PcCanvasView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focusing = gtk_event_controller_focus_new ();

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  PC_LISTEN (self, "notify::scale-factor", pc_canvas_view_repaint, self);
  PC_LISTEN (motion, "motion", on_motion, self);
  PC_LISTEN (motion, "leave", on_leave, self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  /* A view may mark where the keys are. */
  PC_LISTEN (focusing, "notify::contains-focus", gtk_widget_queue_draw, self);
  gtk_widget_add_controller (GTK_WIDGET (self), focusing);
}
