/* SPDX-License-Identifier: MIT */

#include "ui/widgets/source.h"

#include "ui/widgets/widget.h"

static void
set_scheme (GtkSourceBuffer *buffer)
{
  gtk_source_buffer_set_style_scheme (
    buffer,
    gtk_source_style_scheme_manager_get_scheme (
      gtk_source_style_scheme_manager_get_default (),
      adw_style_manager_get_dark (adw_style_manager_get_default ()) ? "Adwaita-dark" : "Adwaita"));
}

void
pc_source_follow_style (GtkSourceBuffer *buffer)
{
  PC_LISTEN (adw_style_manager_get_default (), "notify::dark", set_scheme, buffer);
  set_scheme (buffer);
}
