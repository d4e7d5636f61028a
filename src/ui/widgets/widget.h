/* SPDX-License-Identifier: MIT */

/* What every widget of ours needs. */

#pragma once

#include "model/session.h"

#include <adwaita.h>

#define PC_RESOURCE(name) "/io/github/pipcurve/Pipcurve/" name

#define PC_SESSION_KEY "session"

/* Returns (transfer none) the session of the window that a widget is in. */
static inline PcSession *
pc_widget_get_session (gpointer widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), PC_SESSION_KEY);
}

/* Returns (transfer full) a menu of menus.ui, for a template. All windows share these, since
 * GTK 4.8 never frees the sections of a menu. */
static inline GMenuModel *
pc_widget_get_menu (GtkWidget *widget, const char *id)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  return g_object_ref (G_MENU_MODEL (gtk_application_get_menu_by_id (application, id)));
}

/* Removes all children, as a widget that is not a container must when it is disposed. */
static inline void
pc_widget_unparent_children (gpointer widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

/* Adds or removes a style class. */
static inline void
pc_widget_set_class (gpointer widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

/* Sets a label's text, and frees it. */
static inline void
pc_label_take_text (GtkLabel *label, char *text)
{
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
  g_free (text);
}

/* Shows a label with this text, or for NULL hides it. */
static inline void
pc_label_show (GtkLabel *label, const char *text)
{
  pc_label_take_text (label, g_strdup (text != NULL ? text : ""));
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

/* Shows a quiet name and then its value in bold. Neither is read as markup. */
static inline void
pc_label_set_figure (GtkLabel *label, const char *name, const char *value)
{
  g_autofree char *markup =
    g_markup_printf_escaped ("<span alpha='75%%'>%s</span> <b>%s</b>", name, value);

  gtk_label_set_markup (label, markup);
}

/* Gives a widget the name that a screen reader says. */
static inline void
pc_widget_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* The same for what it says after the name, which may be NULL. */
static inline void
pc_widget_set_accessible_description (gpointer widget, const char *text)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

/* Whether Shift is held in the event that a controller is handling. */
static inline gboolean
pc_controller_has_shift (gpointer controller)
{
  return (gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK) != 0;
}
