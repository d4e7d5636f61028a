/* SPDX-License-Identifier: MIT */

#include "ui/window.h"

#include "anydice/anydice.h"
#include "base/format.h"
#include "export/place.h"
#include "model/settings.h"
#include "roll/print.h"
#include "ui/examples.h"
#include "ui/exporting.h"
#include "ui/file-actions.h"
#include "ui/help.h"
#include "ui/messages.h"
#include "ui/sidebar/dial.h"
#include "ui/sidebar/sidebar.h"
#include "ui/widgets/breakpoint-bin.h"
#include "ui/widgets/field.h"
#include "ui/widgets/progress.h"

#include <glib/gi18n.h>

struct _PcWindow
{
  AdwApplicationWindow parent_instance;

  PcBreakpointBin *breakpoint;
  GtkWidget *header;
  AdwViewSwitcher *switcher;
  GtkWidget *compact;
  AdwToastOverlay *toasts;
  GtkBox *progress;
  AdwFlap *flap;
  PcSidebar *sidebar;
  AdwViewStack *pages;
  PcExplorePage *explore;
  PcLearnPage *learn;
  PcSession *session;
  PcExporting *exporting;
  gboolean fills_screen; /* As was asked for, whether or not the desktop obliges. */
  gboolean asks_about_closing;
};

G_DEFINE_FINAL_TYPE (PcWindow, pc_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
is_learning (PcWindow *self)
{
  return adw_view_stack_get_visible_child (self->pages) == GTK_WIDGET (self->learn);
}

/* A lesson that fills the screen has it to itself. */
static void
arrange (PcWindow *self)
{
  gboolean presents = self->fills_screen && is_learning (self);

  gtk_widget_set_visible (self->header, !presents);
  gtk_widget_set_visible (self->compact, pc_breakpoint_bin_is_narrow (self->breakpoint)
                                           && (is_learning (self)
                                               || gtk_toggle_button_get_active (
                                                 pc_sidebar_get_dice_button (self->sidebar))));
  adw_flap_set_fold_policy (self->flap, presents || pc_breakpoint_bin_is_narrow (self->breakpoint)
                                          ? ADW_FLAP_FOLD_POLICY_ALWAYS
                                          : ADW_FLAP_FOLD_POLICY_NEVER);
  pc_learn_page_set_presenting (self->learn, presents);
}

static void
fill_screen (PcWindow *self, gboolean fills)
{
  self->fills_screen = fills;
  (fills ? gtk_window_fullscreen : gtk_window_unfullscreen) (GTK_WINDOW (self));
  arrange (self);
}

static void
on_fullscreened (PcWindow *self)
{
  self->fills_screen = gtk_window_is_fullscreen (GTK_WINDOW (self));
  arrange (self);
}

static void
on_page (PcWindow *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  /* GTK would move it to a button, which would take a presenter's Space. */
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->sidebar)))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  pc_sidebar_set_learning (self->sidebar, is_learning (self));
  gtk_widget_set_visible (gtk_widget_get_last_child (self->compact), !is_learning (self));
  pc_course_set_active (self->session->course, is_learning (self));
  arrange (self);
}

static void
on_narrow (PcWindow *self)
{
  gboolean narrow = pc_breakpoint_bin_is_narrow (self->breakpoint);
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));
  gboolean loses_focus =
    focus == NULL
    || gtk_widget_is_ancestor (focus, narrow ? GTK_WIDGET (self->sidebar) : self->compact);

  /* GTK 4.8 would leak the sidebar if it and then its card were hidden with the focus in them. */
  if (loses_focus)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  arrange (self);
  adw_view_switcher_set_policy (self->switcher, narrow ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                                       : ADW_VIEW_SWITCHER_POLICY_WIDE);
  pc_widget_set_class (self, "narrow", narrow);
  pc_sidebar_set_narrow (self->sidebar, narrow);
  pc_explore_page_set_narrow (self->explore, narrow);
  if (!loses_focus || is_learning (self))
    return;
  if (narrow)
    gtk_widget_grab_focus (gtk_widget_get_first_child (self->compact));
  else
    pc_sidebar_focus_first (self->sidebar);
}

static void
choose_language (PcWindow *self, GVariant *id)
{
  pc_editor_set_language (self->session->editor,
                          g_str_equal (g_variant_get_string (id, NULL), pc_anydice.id) ? &pc_anydice
                                                                                       : NULL);
}

/* What writes our notation is of no use in a program. */
static void
on_edited (PcWindow *self)
{
  const PcLanguage *language = pc_editor_get_document (self->session->editor)->language;

  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "language")),
    g_variant_new_string (pc_language_get_id (language)));
  for (const char *const *action =
         (const char *const[]){ "win.add-roll", "win.hide", "win.help", NULL };
       *action != NULL; action++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), *action, language == NULL);
}

static void
on_document (PcWindow *self)
{
  PcDocumentFile *file = self->session->file;
  g_autofree char *name = pc_file_actions_get_name (file);
  g_autofree char *title =
    g_strconcat (pc_document_file_is_changed (file) ? "• " : "", name, " – Pipcurve", NULL);

  gtk_window_set_title (GTK_WINDOW (self),
                        pc_document_file_is_remembered (file) ? "Pipcurve" : title);
}

gboolean
pc_window_present_file (GtkApplication *application, const char *path)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (pc_place_is_same (path, pc_document_file_get_path (PC_WINDOW (link->data)->session->file)))
      {
        gtk_window_present (link->data);
        return TRUE;
      }
  return FALSE;
}

/* It takes the place of a document that has nothing of the user's. */
static void
start_document (PcWindow *self, const char *path, GBytes *bytes)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  PcDocumentFile *file = self->session->file;

  if (path != NULL && pc_window_present_file (application, path))
    return;
  if (pc_document_file_get_path (file) != NULL || pc_document_file_has_work (file)
      || pc_document_file_is_saving (file) || pc_exporting_is_busy (self->exporting))
    self = pc_window_new (application);
  pc_document_file_start (self->session->file, path, bytes);
  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->explore));
  gtk_window_present (GTK_WINDOW (self));
  pc_sidebar_focus_first (self->sidebar);
}

/* Of the full screen in a lesson; or of a roll that was picked from a sweep, or else a selection.
 */
static void
let_go (PcWindow *self)
{
  PcSession *session = self->session;

  if (is_learning (self))
    fill_screen (self, FALSE);
  else if (pc_display_get_pick (session->display).roll >= 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
  else
    pc_display_select (session->display, PC_RANGE_ALL);
  pc_sheets_unselect (session->sheets);
}

static void
act (GtkWidget *widget, const char *action, GVariant *target)
{
  PcWindow *self = PC_WINDOW (widget);
  PcSession *session = self->session;
  const char *name = action + strlen ("win.");
  g_autoptr (GBytes) fresh = g_str_equal (name, "open-example")
                               ? pc_examples_read (g_variant_get_string (target, NULL))
                               : NULL;
  GtkTextBuffer *buffer = pc_editor_pane_get_buffer (pc_sidebar_get_editor (self->sidebar));

  pc_field_commit_focused (widget);
  if (g_str_equal (name, "new"))
    gtk_window_present (
      GTK_WINDOW (pc_window_new (gtk_window_get_application (GTK_WINDOW (self)))));
  else if (fresh != NULL)
    start_document (self, NULL, fresh);
  else if (g_str_equal (name, "undo") || g_str_equal (name, "redo"))
    {
      if (g_str_equal (name, "redo") || !pc_learn_page_undo (self->learn))
        (g_str_equal (name, "redo") ? gtk_text_buffer_redo : gtk_text_buffer_undo) (buffer);
    }
  else if (g_str_equal (name, "examples"))
    pc_examples_show (GTK_WINDOW (self));
  else if (g_str_equal (name, "fullscreen"))
    fill_screen (self, !self->fills_screen);
  else if (g_str_equal (name, "help"))
    pc_help_show (GTK_WINDOW (self));
  else if (g_str_equal (name, "cancel-work"))
    pc_session_cancel (session, g_variant_get_string (target, NULL));
  else if (adw_flap_get_folded (self->flap) && adw_flap_get_reveal_flap (self->flap))
    {
      /* Else the focus would go to a button, which would take the presenter's Space. */
      if (is_learning (self))
        gtk_window_set_focus (GTK_WINDOW (self), NULL);
      adw_flap_set_reveal_flap (self->flap, FALSE);
    }
  else if (g_str_equal (name, "escape") && !pc_session_cancel (session, NULL))
    let_go (self);
}

static void
edit (GtkWidget *widget, const char *action, GVariant *target)
{
  PcWindow *self = PC_WINDOW (widget);

  pc_field_commit_focused (widget);
  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->explore));
  adw_flap_set_reveal_flap (self->flap, TRUE);
  pc_editor_pane_act (pc_sidebar_get_editor (self->sidebar), action + strlen ("win."));
}

static void
on_asked_about_closing (PcWindow *self, const char *response)
{
  PcObserved *tallies = pc_tallies_find_unexported (self->session->tallies);

  self->asks_about_closing = FALSE;
  if (g_str_equal (response, "export") && tallies != NULL)
    pc_exporting_save_tallies (self->exporting, tallies);
  else if (g_str_equal (response, "close") && pc_file_actions_may_close (GTK_WIDGET (self)))
    gtk_window_destroy (GTK_WINDOW (self));
}

static AdwMessageDialog *
ask_about_tallies (PcWindow *self, const PcObserved *tallies)
{
  g_autofree char *notation = pc_roll_to_string (tallies->result->roll);
  g_autofree char *roll = pc_format_excerpt (notation);
  g_autofree char *body = g_strdup_printf (
    _ ("Your tallies of %s have not been exported. Closing the window discards all tallies."),
    roll);

  return pc_ask (self, _ ("Export the Tallies?"), body, "cancel", _ ("_Cancel"), "close",
                 _ ("_Close Anyway"), "export", _ ("_Export…"), NULL);
}

static gboolean
close_request (GtkWindow *window)
{
  PcWindow *self = PC_WINDOW (window);
  const PcObserved *tallies;
  AdwMessageDialog *dialog;

  pc_field_commit_focused (GTK_WIDGET (self));
  if (self->asks_about_closing)
    return TRUE;
  tallies = pc_tallies_find_unexported (self->session->tallies);
  if (!pc_exporting_is_busy (self->exporting) && tallies == NULL)
    return !pc_file_actions_may_close (GTK_WIDGET (self));

  self->asks_about_closing = TRUE;
  dialog = tallies != NULL
             ? ask_about_tallies (self, tallies)
             : pc_ask (self, _ ("Stop the Export?"),
                       _ ("An export is not finished. Closing the window cancels it."), "cancel",
                       _ ("_Keep Exporting"), "close", _ ("_Close Anyway"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "close", ADW_RESPONSE_DESTRUCTIVE);
  PC_LISTEN (dialog, "response", on_asked_about_closing, self);
  return TRUE;
}

static void
show (GtkWidget *widget)
{
  pc_sidebar_focus_first (PC_WINDOW (widget)->sidebar);
  GTK_WIDGET_CLASS (pc_window_parent_class)->show (widget);
}

/* The widgets go before the models that they show. */
static void
dispose (GObject *object)
{
  PcWindow *self = PC_WINDOW (object);

  if (self->session != NULL)
    {
      g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (self));

      g_signal_handlers_disconnect_by_func (self->pages, on_page, self);
      g_signal_handlers_disconnect_by_func (self->session->editor, on_edited, self);
      /* They hold widgets and models. */
      for (char **action = actions; *action != NULL; action++)
        g_action_map_remove_action (G_ACTION_MAP (self), *action);
      gtk_root_set_focus (GTK_ROOT (self), NULL);
    }
  G_OBJECT_CLASS (pc_window_parent_class)->dispose (object);
  g_clear_object (&self->exporting);
  g_clear_pointer (&self->session, pc_session_free);
}

static void
pc_window_class_init (PcWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (PC_TYPE_DIAL);
  g_type_ensure (PC_TYPE_EXPLORE_PAGE);
  g_type_ensure (PC_TYPE_LEARN_PAGE);
  g_type_ensure (PC_TYPE_BREAKPOINT_BIN);
  g_type_ensure (PC_TYPE_SIDEBAR);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcWindow, breakpoint);
  gtk_widget_class_bind_template_child (widget_class, PcWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, PcWindow, header);
  gtk_widget_class_bind_template_child (widget_class, PcWindow, compact);
  gtk_widget_class_bind_template_child (widget_class, PcWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, PcWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, PcWindow, flap);
  gtk_widget_class_bind_template_child (widget_class, PcWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, PcWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PcWindow, explore);
  gtk_widget_class_bind_template_child (widget_class, PcWindow, learn);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow);
  gtk_widget_class_bind_template_callback (widget_class, pc_widget_get_menu);
  G_OBJECT_CLASS (class)->dispose = dispose;
  widget_class->show = show;
  GTK_WINDOW_CLASS (class)->close_request = close_request;
  gtk_widget_class_install_action (widget_class, "win.new", NULL, act);
  gtk_widget_class_install_action (widget_class, "win.examples", NULL, act);
  gtk_widget_class_install_action (widget_class, "win.open-example", "s", act);
  gtk_widget_class_install_action (widget_class, "win.undo", NULL, act);
  gtk_widget_class_install_action (widget_class, "win.redo", NULL, act);
  gtk_widget_class_install_action (widget_class, "win.help", NULL, act);
  gtk_widget_class_install_action (widget_class, "win.cancel-work", "s", act);
  gtk_widget_class_install_action (widget_class, "win.escape", NULL, act);
  gtk_widget_class_install_action (widget_class, "win.enter-lesson", NULL, act);
  gtk_widget_class_install_action (widget_class, "win.add-roll", NULL, edit);
  gtk_widget_class_install_action (widget_class, "win.edit", NULL, edit);
  gtk_widget_class_install_action (widget_class, "win.find", NULL, edit);
  gtk_widget_class_install_action (widget_class, "win.replace", NULL, edit);
  gtk_widget_class_install_action (widget_class, "win.hide", NULL, edit);
  gtk_widget_class_install_action (widget_class, "win.fullscreen", NULL, act);

  /* Not accelerators, which would take the keys from a text field or a menu. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.escape", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "win.copy-rows",
                                       NULL);
}

static void
pc_window_init (PcWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* A menu that closes from a submenu turns back to its first page and takes the focus there, where
 * no key would reach the window. */
static void
on_focus (PcWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (menu != NULL && !gtk_widget_get_visible (menu)
      && !gtk_widget_grab_focus (gtk_widget_get_parent (menu)))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
}

static void
add_property_action (PcWindow *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

PcWindow *
pc_window_new (GtkApplication *application)
{
  PcWindow *self = g_object_new (PC_TYPE_WINDOW, "application", application, NULL);
  PcSession *session = self->session = pc_session_new ();
  g_autoptr (GSimpleAction) language = g_simple_action_new_stateful (
    "language", G_VARIANT_TYPE_STRING, g_variant_new_string (pc_language_get_id (NULL)));

  g_object_set_data (G_OBJECT (self), PC_SESSION_KEY, session);
  g_object_set_data (G_OBJECT (self), PC_TOASTS_KEY, self->toasts);
  pc_settings_bind ("window-width", self, "default-width");
  pc_settings_bind ("window-height", self, "default-height");
  pc_settings_bind ("window-maximized", self, "maximized");
  for (const char *const *option = pc_display_options; *option != NULL; option++)
    add_property_action (self, *option, session->display, *option);
  add_property_action (self, "show", session->sheets, "show");
  add_property_action (self, "measure", session->sheets, "measure");
  add_property_action (self, "page", self->pages, "visible-child-name");
  add_property_action (self, "sidebar", self->flap, "reveal-flap");
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (language));
  PC_LISTEN (language, "change-state", choose_language, self);
  PC_LISTEN (session->editor, "changed", on_edited, self);

  pc_dials_bind (self->compact, session);
  pc_sidebar_bind (self->sidebar, session);
  pc_explore_page_bind (self->explore, session);
  pc_learn_page_bind (self->learn, session);
  pc_progress_bind (self->progress, session);
  pc_file_actions_install (GTK_WIDGET (self));
  self->exporting = pc_exporting_new (GTK_WIDGET (self), self->explore, self->learn);
  PC_LISTEN (session->file, "changed", on_document, self);

  PC_LISTEN (pc_sidebar_get_dice_button (self->sidebar), "toggled", arrange, self);
  PC_LISTEN (self, "notify::fullscreened", on_fullscreened, self);
  PC_LISTEN (self, "notify::focus-widget", on_focus, self);
  PC_LISTEN (session->file, "read", start_document, self);
  PC_LISTEN (self->pages, "notify::visible-child", on_page, self);
  on_page (self);
  on_document (self);
  return self;
}
