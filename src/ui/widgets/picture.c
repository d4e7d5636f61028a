/* SPDX-License-Identifier: MIT */

#include "ui/widgets/picture.h"

struct _PcPicture
{
  GtkWidget parent_instance;
  PcPaintFunc paint;
  gconstpointer data;
};

G_DEFINE_FINAL_TYPE (PcPicture, pc_picture, GTK_TYPE_WIDGET)

void
pc_picture_show (PcPicture *self, PcPaintFunc paint, gconstpointer data, const char *description)
{
  self->paint = paint;
  self->data = data;
  pc_widget_set_accessible_description (self, description);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PcPicture *self = PC_PICTURE (widget);

  if (self->data != NULL)
    pc_widget_paint (widget, snapshot, self->paint, self->data);
}

static void
pc_picture_class_init (PcPictureClass *class)
{
  GTK_WIDGET_CLASS (class)->snapshot = snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pc_picture_init (PcPicture *self)
{
}
