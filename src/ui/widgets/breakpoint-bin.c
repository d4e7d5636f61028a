/* SPDX-License-Identifier: MIT */

#include "ui/widgets/breakpoint-bin.h"

#include "ui/widgets/widget.h"

/* A window of 360 pixels, less its border. */
#define NARROWEST 340
#define LOWEST 240

/* The room that suits text of the usual size, and the factors of the classes in style.css. */
#define USUAL_WIDTH 760.0
#define USUAL_HEIGHT 640.0
#define PRESENTING_HEIGHT 480.0
static const double zooms[] = { 1.2, 1.45, 1.8, 2.2, 3 };

struct _PcBreakpointBin
{
  GtkWidget parent_instance;

  int threshold;
  gboolean narrow;
  gboolean grows;
  guint zoom;
  guint idle;
};

G_DEFINE_FINAL_TYPE (PcBreakpointBin, pc_breakpoint_bin, GTK_TYPE_WIDGET)

enum
{
  PROP_THRESHOLD = 1,
  PROP_GROWS,
  PROP_NARROW
};

gboolean
pc_breakpoint_bin_is_narrow (PcBreakpointBin *self)
{
  return self->narrow;
}

static guint
find_zoom (PcBreakpointBin *self, int width, int height)
{
  double usual_height =
    gtk_widget_has_css_class (GTK_WIDGET (self), PC_PRESENTING) ? PRESENTING_HEIGHT : USUAL_HEIGHT;
  guint zoom = 0;

  while (self->grows && zoom < G_N_ELEMENTS (zooms)
         && zooms[zoom] <= MIN (width / USUAL_WIDTH, height / usual_height))
    zoom++;
  return zoom;
}

static void
announce (gpointer data)
{
  PcBreakpointBin *self = data;

  self->idle = 0;
  self->zoom = find_zoom (self, gtk_widget_get_width (data), gtk_widget_get_height (data));
  for (guint i = 1; i <= G_N_ELEMENTS (zooms); i++)
    {
      g_autofree char *name = g_strdup_printf ("zoom-%u", i);

      pc_widget_set_class (self, name, i == self->zoom);
    }
  self->narrow = gtk_widget_get_width (data) < self->threshold;
  g_object_notify (data, "narrow");
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? NARROWEST : LOWEST;
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PcBreakpointBin *self = PC_BREAKPOINT_BIN (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int least_width, least_height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), &least_height,
                      NULL, NULL, NULL);
  gtk_widget_allocate (child, MAX (width, least_width), MAX (height, least_height), -1, NULL);

  /* Widgets cannot be shown or hidden in the middle of a layout. */
  if ((self->narrow != (width < self->threshold) || self->zoom != find_zoom (self, width, height))
      && self->idle == 0)
    self->idle = g_idle_add_once (announce, self);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, PC_BREAKPOINT_BIN (object)->narrow);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_GROWS)
    PC_BREAKPOINT_BIN (object)->grows = g_value_get_boolean (value);
  else
    PC_BREAKPOINT_BIN (object)->threshold = g_value_get_int (value);
}

static void
dispose (GObject *object)
{
  PcBreakpointBin *self = PC_BREAKPOINT_BIN (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  pc_widget_unparent_children (self);
  G_OBJECT_CLASS (pc_breakpoint_bin_parent_class)->dispose (object);
}

static void
pc_breakpoint_bin_class_init (PcBreakpointBinClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->get_property = get_property;
  G_OBJECT_CLASS (class)->set_property = set_property;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_object_class_install_property (
    G_OBJECT_CLASS (class), PROP_THRESHOLD,
    g_param_spec_int ("threshold", NULL, NULL, 0, G_MAXINT, 0, G_PARAM_WRITABLE));
  g_object_class_install_property (
    G_OBJECT_CLASS (class), PROP_GROWS,
    g_param_spec_boolean ("grows", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  g_object_class_install_property (
    G_OBJECT_CLASS (class), PROP_NARROW,
    g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE));
}

static void
pc_breakpoint_bin_init (PcBreakpointBin *self)
{
}
