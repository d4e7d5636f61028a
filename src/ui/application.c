/* SPDX-License-Identifier: MIT */

#include "ui/application.h"

#include "model/settings.h"
#include "ui/window.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

/* Long enough for a cancelled export to remove its half-written file. */
#define SECONDS_TO_STOP 1.0

static const struct
{
  const char *action;
  const char *keys[4];
} accelerators[] = {
  { "app.quit", { "<Control>q" } },
  { "window.close", { "<Control>w" } },
  { "win.open", { "<Control>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.new", { "<Control><Shift>n" } },
  { "win.add-roll", { "<Control>n" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.help", { "F1" } },
  { "win.sidebar", { "F9" } },
  { "win.fullscreen", { "F11" } },
  { "win.export-table", { "<Control>e" } },
  { "win.print", { "<Control>p" } },
  { "win.save-chart('')", { "<Control><Shift>e" } },
  { "win.copy-chart", { "<Control><Shift>c" } },
  { "win.view::exactly", { "<Control>1" } },
  { "win.view::at-least", { "<Control>2" } },
  { "win.view::at-most", { "<Control>3" } },
  { "win.page::explore", { "<Alt>1" } },
  { "win.page::learn", { "<Alt>2" } },
  { "win.edit", { "<Control>l" } },
  { "win.find", { "<Control>f" } },
  { "win.replace", { "<Control>h" } },
  { "win.hide", { "<Control>slash", "<Control>KP_Divide" } },
  { "win.zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "win.zoom-out", { "<Control>minus", "<Control>KP_Subtract" } },
  { "win.zoom-reset", { "<Control>0" } },
};

static void
show_about (GSimpleAction *action, GVariant *target, gpointer application)
{
  adw_show_about_window (gtk_application_get_active_window (application), "application-name",
                         "Pipcurve", "application-icon", PC_APP_ID, "version", PC_VERSION,
                         "comments", _ ("Exact odds for any number of dice"), "copyright",
                         _ ("© The Pipcurve developers"), "license-type", GTK_LICENSE_MIT_X11,
                         NULL);
}

static void
quit (GSimpleAction *action, GVariant *target, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *window = windows; window != NULL; window = window->next)
    gtk_window_close (window->data);
}

static void
set_style (GSimpleAction *action, GVariant *choice, gpointer application)
{
  const char *style = g_variant_get_string (choice, NULL);

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_str_equal (style, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                                      : g_str_equal (style, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                     : ADW_COLOR_SCHEME_DEFAULT);
  g_simple_action_set_state (action, choice);
}

static void
remember_style (GActionGroup *self, const char *name, GVariant *style)
{
  g_settings_set_value (pc_settings_get (), "style", style);
}

/* The untitled document needs no window while it is empty and others have come back. */
static void
restore_drafts (GtkApplication *self)
{
  g_autoptr (GPtrArray) drafts = pc_draft_file_claim_others ();
  PcDraftFile *untitled = pc_draft_file_claim_untitled ();

  if (untitled != NULL && (drafts->len == 0 || pc_draft_file_get_changes (untitled)->bytes != NULL))
    g_ptr_array_insert (drafts, 0, g_steal_pointer (&untitled));
  g_clear_pointer (&untitled, pc_draft_file_unref);
  for (guint i = 0; i < MAX (1, drafts->len); i++)
    {
      PcWindow *window = pc_window_new (self);

      if (i < drafts->len)
        pc_document_file_restore (pc_widget_get_session (window)->file, drafts->pdata[i]);
      gtk_window_present (GTK_WINDOW (window));
    }
}

static void
start (GSimpleAction *action, GVariant *what, gpointer self)
{
  g_autoptr (GVariant) text = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const char *path;
  PcWindow *window;

  g_variant_get (what, "(^&ay@ay)", &path, &text);
  bytes = g_variant_get_data_as_bytes (text);
  if (*path == '\0' && g_bytes_get_size (bytes) == 0)
    restore_drafts (self);
  else if (*path == '\0' || !pc_window_present_file (self, path))
    {
      window = pc_window_new (self);
      if (*path != '\0')
        pc_document_file_read (pc_widget_get_session (window)->file, path);
      else
        pc_document_file_start (pc_widget_get_session (window)->file, NULL, bytes);
      gtk_window_present (GTK_WINDOW (window));
    }
}

static void
on_startup (GtkApplication *self)
{
  static const GActionEntry actions[] = { { "about", show_about },
                                          { "quit", quit },
                                          { "start", start, "(ayay)" },
                                          { "style", NULL, "s", "'system'", set_style } };

  gtk_source_init ();
  /* No translation runs from right to left, and mirrored English turns −15 into 15−. */
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
  gtk_window_set_default_icon_name (PC_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  if (pc_settings_get () != NULL)
    {
      g_autoptr (GVariant) style = g_settings_get_value (pc_settings_get (), "style");

      g_action_group_change_action_state (G_ACTION_GROUP (self), "style", style);
      g_signal_connect (self, "action-state-changed::style", G_CALLBACK (remember_style), NULL);
    }
  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (self, accelerators[i].action, accelerators[i].keys);
}

static void
on_shutdown (GtkApplication *self)
{
  pc_worker_wait_for_all (SECONDS_TO_STOP);
}

GtkApplication *
pc_application_new (void)
{
  GtkApplication *self =
    GTK_APPLICATION (adw_application_new (PC_APP_ID, G_APPLICATION_DEFAULT_FLAGS));

  g_set_application_name ("Pipcurve");
  g_signal_connect (self, "startup", G_CALLBACK (on_startup), NULL);
  g_signal_connect (self, "shutdown", G_CALLBACK (on_shutdown), NULL);
  return self;
}
