/* SPDX-License-Identifier: MIT */

#include "ui/explore/numbers.h"

#include "ui/sidebar/dial.h"

/* More would leave no room for the chart. */
#define MOST_NUMBERS 12

#define IDS_KEY "ids"

static void
show (GtkWidget *box, PcResults *results)
{
  PcSession *session = pc_widget_get_session (box);
  const PcSection *section = pc_results_get_section (results);
  guint ids[MOST_NUMBERS] = { 0 };
  const guint *shown = g_object_get_data (G_OBJECT (box), IDS_KEY);
  const PcLineState *current =
    pc_results_get_line (results, pc_editor_get_line (session->editor)->id);

  for (guint i = 0; section != NULL && i < MIN (MOST_NUMBERS, section->defined->len); i++)
    ids[i] = pc_results_get_resolved (results)
               ->document->lines[g_array_index (section->defined, guint, i)]
               .id;
  /* A half-typed line uses no number, and must not move the chart. */
  if (shown != NULL
      && (memcmp (ids, shown, sizeof ids) == 0
          || (current != NULL && current->meaning->mistake != NULL
              && pc_editor_is_mending (session->editor, pc_editor_get_line (session->editor)->id))))
    return;
  g_object_set_data_full (G_OBJECT (box), IDS_KEY, g_memdup2 (ids, sizeof ids), g_free);
  pc_widget_unparent_children (box);
  for (guint i = 0; i < MOST_NUMBERS && ids[i] != 0; i++)
    gtk_widget_set_parent (pc_dial_new_for_definition (session, ids[i]), box);
  gtk_widget_set_visible (box, ids[0] != 0);
}

void
pc_numbers_bind (GtkWidget *box, PcSession *session)
{
  PC_LISTEN (session->results, "changed", show, box);
}
