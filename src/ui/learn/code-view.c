/* SPDX-License-Identifier: MIT */

#include "ui/learn/code-view.h"

#include "learn/watch/programs.h"
#include "ui/learn/marking.h"
#include "ui/messages.h"

#include <glib/gi18n.h>

struct _PcCodeView
{
  GtkBox parent_instance;

  GtkTextView *text;
  GtkLabel *variables;
};

G_DEFINE_FINAL_TYPE (PcCodeView, pc_code_view, GTK_TYPE_BOX)

static char *
get_program (PcCodeView *self)
{
  char *program;

  g_object_get (gtk_text_view_get_buffer (self->text), "text", &program, NULL);
  return program;
}

void
pc_code_view_show (PcCodeView *self, const PcMoment *moment)
{
  g_autofree char *program =
    pc_lesson_has_method (moment->lesson) ? pc_programs_write (moment->lesson->trace) : NULL;
  g_autofree char *before = get_program (self);

  gtk_widget_set_visible (GTK_WIDGET (self), program != NULL);
  if (program == NULL)
    return;
  if (!g_str_equal (program, before))
    pc_text_view_fill (self->text, program);
  pc_text_view_light_line (self->text, (int) pc_programs_find_line (&moment->replay),
                           "rgba(53,132,228,0.25)");
  pc_label_take_text (self->variables, pc_programs_list_variables (&moment->replay));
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

  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("learn/code-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcCodeView, text);
  gtk_widget_class_bind_template_child (widget_class, PcCodeView, variables);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void
pc_code_view_init (PcCodeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
