/* SPDX-License-Identifier: MIT */

#include "ui/explore/versus-view.h"

#include "chart/key.h"
#include "report/versus.h"

#include <glib/gi18n.h>

#define LONGEST_NAME 24

struct _PcVersusView
{
  GtkBox parent_instance;
  GtkDropDown *first;
  GtkDropDown *second;
  GtkWidget *endings;
  GtkLabel *problem;
  GtkLabel *labels[PC_N_ENDINGS];
  PcSession *session;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PcVersusView, pc_versus_view, GTK_TYPE_BOX)

static void
show_endings (PcVersusView *self, const PcVersus *versus, const GError *refusal)
{
  pc_label_show (self->problem,
                 refusal != NULL && refusal->domain == PC_ERROR ? refusal->message : NULL);
  gtk_widget_set_visible (self->endings, !gtk_widget_get_visible (GTK_WIDGET (self->problem)));
  for (PcEnding ending = 0; ending < PC_N_ENDINGS; ending++)
    {
      g_autofree char *text = versus != NULL ? pc_versus_describe (versus, ending) : g_strdup ("…");
      GtkStringObject *winner =
        gtk_drop_down_get_selected_item (ending == PC_WINS ? self->first : self->second);
      g_autofree char *name =
        ending == PC_TIES || winner == NULL
          ? g_strdup (pc_ending_get_name (ending))
          : g_strdup_printf (_ ("%s wins"), gtk_string_object_get_string (winner));

      pc_label_set_figure (self->labels[ending], name, text);
    }
}

static void
ask (PcVersusView *self)
{
  if (self->showing || pc_display_get_lineup (self->session->display) == NULL)
    return;
  show_endings (self, NULL, NULL);
  pc_answers_compare (self->session->answers, gtk_drop_down_get_selected (self->first),
                      gtk_drop_down_get_selected (self->second));
}

static void
list_names (GtkDropDown *drop_down, const PcLineup *lineup, guint otherwise)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = gtk_drop_down_get_selected (drop_down);

  for (guint i = 0; i < lineup->length; i++)
    gtk_string_list_take (names, pc_key_shorten (lineup, i, LONGEST_NAME));
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (drop_down, selected < lineup->length ? selected : otherwise);
}

static void
on_lineup (PcVersusView *self)
{
  const PcLineup *lineup = pc_display_get_lineup (self->session->display);

  gtk_widget_set_sensitive (GTK_WIDGET (self), lineup != NULL && lineup->length > 1);
  if (lineup == NULL || lineup->length < 2)
    return;
  self->showing = TRUE;
  list_names (self->first, lineup, 0);
  list_names (self->second, lineup, gtk_drop_down_get_selected (self->first) == 1 ? 0 : 1);
  self->showing = FALSE;
  ask (self);
}

GtkWidget *
pc_versus_view_new (PcSession *session)
{
  PcVersusView *self = g_object_new (PC_TYPE_VERSUS_VIEW, NULL);

  self->session = session;
  PC_LISTEN (session->answers, "compared", show_endings, self);
  PC_LISTEN (session->display, "selected", on_lineup, self);
  PC_LISTEN (self->first, "notify::selected", ask, self);
  PC_LISTEN (self->second, "notify::selected", ask, self);
  on_lineup (self);
  return GTK_WIDGET (self);
}

static void
pc_versus_view_class_init (PcVersusViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PC_RESOURCE ("explore/versus-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcVersusView, first);
  gtk_widget_class_bind_template_child (widget_class, PcVersusView, second);
  gtk_widget_class_bind_template_child (widget_class, PcVersusView, endings);
  gtk_widget_class_bind_template_child (widget_class, PcVersusView, problem);
}

static void
pc_versus_view_init (PcVersusView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (PcEnding ending = 0; ending < PC_N_ENDINGS; ending++)
    {
      self->labels[ending] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                           PANGO_WRAP_WORD_CHAR, NULL);
      gtk_box_append (GTK_BOX (self->endings), GTK_WIDGET (self->labels[ending]));
    }
}
