/* SPDX-License-Identifier: MIT */

#include "ui/widgets/progress.h"

static void
add_row (GtkBox *box, PcWorker *worker)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource (PC_RESOURCE ("widgets/progress.ui"));
  GObject *bar = gtk_builder_get_object (builder, "bar");
  const char *title = pc_worker_get_title (worker);

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), title);
  pc_widget_set_accessible_name (bar, title);
  g_object_bind_property (worker, "progress", bar, "fraction", G_BINDING_SYNC_CREATE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (gtk_builder_get_object (builder, "cancel")),
                                    "s", title);
  gtk_box_append (box, GTK_WIDGET (gtk_builder_get_object (builder, "row")));
}

static void
show_workers (GtkBox *box, guint position, guint removed, guint added, GListModel *workers)
{
  g_autoptr (GHashTable) titles = g_hash_table_new (g_str_hash, g_str_equal);

  pc_widget_unparent_children (box);
  for (guint i = 0; i < g_list_model_get_n_items (workers); i++)
    {
      g_autoptr (PcWorker) worker = g_list_model_get_item (workers, i);

      if (g_hash_table_add (titles, (gpointer) pc_worker_get_title (worker)))
        add_row (box, worker);
    }
}

void
pc_progress_bind (GtkBox *box, PcSession *session)
{
  PC_LISTEN (session->slow_workers, "items-changed", show_workers, box);
}
