/* SPDX-License-Identifier: MIT */

#include "ui/learn/code-view.h"

#include "learn/watch/programs.h"
#include "ui/learn/marking.h"
#include "ui/messages.h"
#include "ui/widgets/source.h"

#include <glib/gi18n.h>

struct _PcCodeView
{
  GtkBox parent_instance;

  GtkTextView *text;
  GtkDropDown *language;
  const PcMoment *moment;
};

G_DEFINE_FINAL_TYPE (PcCodeView, pc_code_view, GTK_TYPE_BOX)

static char *
get_program (PcCodeView *self)
{
  char *program;

  g_object_get (gtk_text_view_get_buffer (self->text), "text", &program, NULL);
  return program;
}

static void
show (PcCodeView *self)
{
  PcListing listing =
    self->moment != NULL && pc_lesson_has_method (self->moment->lesson)
      ? pc_programs_write (&self->moment->replay, gtk_drop_down_get_selected (self->language))
      : (PcListing){ NULL };
  g_autofree char *program = listing.text;
  g_autofree char *before = get_program (self);

  gtk_widget_set_visible (GTK_WIDGET (self), program != NULL);
  if (program == NULL)
    return;
  if (!g_str_equal (program, before))
    {
      pc_text_view_fill (self->text, program);
      gtk_source_buffer_set_language (
        GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (self->text)),
        gtk_source_language_manager_get_language (
          gtk_source_language_manager_get_default (),
          (const char *[]){ "c", "java", "python3" }[gtk_drop_down_get_selected (self->language)]));
    }
  pc_text_view_light_line (self->text, listing.line, listing.top, "rgba(53,132,228,0.25)");
}

void
pc_code_view_show (PcCodeView *self, const PcMoment *moment)
{
  self->moment = moment;
  show (self);
}

static void
on_copy (PcCodeView *self)
{
  g_autofree char *program = get_program (self);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), program);
  pc_say (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Copied the program."));
}

static void
pc_code_view_class_init (PcCodeViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("learn/code-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcCodeView, text);
  gtk_widget_class_bind_template_child (widget_class, PcCodeView, language);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void
pc_code_view_init (PcCodeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pc_source_follow_style (GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (self->text)));
  PC_LISTEN (self->language, "notify::selected", show, self);
}
