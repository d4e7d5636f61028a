/* SPDX-License-Identifier: MIT */

#include "ui/explore/question.h"

#include "base/format.h"
#include "base/typed.h"
#include "chart/passes.h"
#include "ui/explore/digits.h"
#include "ui/messages.h"
#include "ui/widgets/field.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

struct _PcQuestion
{
  GtkBox parent_instance;
  GtkWidget *bounds;

  GtkLabel *lead;
  GtkEditable *from;
  GtkEditable *to;
  GtkLabel *chance;
  GtkLabel *sentence;
  GtkWidget *count;
  GtkMenuButton *exact;
  PcDigits *ways;
  PcDigits *outcomes;
  PcDigits *fraction;
  PcSession *session;
  PcField *fields[2];
};

G_DEFINE_FINAL_TYPE (PcQuestion, pc_question, GTK_TYPE_BOX)

static void
show_digits (PcQuestion *self)
{
  const PcAnswer *answer = pc_answers_get (self->session->answers);

  if (answer == NULL
      || !gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (self->exact))))
    return;
  pc_digits_set (self->ways, _ ("Ways"), answer->ways);
  pc_digits_set (self->outcomes, _ ("Outcomes"), answer->outcomes);
  pc_digits_set (self->fraction, _ ("In lowest terms"), answer->fraction);
}

static char *
write_sentence (const PcLineup *lineup, PcRange range, const PcAnswer *answer)
{
  PcQuantity quantity = pc_quantity_of (lineup);
  g_autofree char *name = pc_format_excerpt (lineup->entries[lineup->focus].label);
  g_autofree char *labels = pc_quantity_format_range (quantity, range);
  /* Translators: a roll, and "27 of 216 = 1/8". */
  g_autofree char *sentence = lineup->length > 1
                                ? g_strdup_printf (_ ("for %s: %s"), name, answer->sentence)
                                : g_strdup (answer->sentence);

  return quantity.kind == PC_QUANTITY_LABEL ? g_strconcat (labels, " · ", sentence, NULL)
                                            : g_steal_pointer (&sentence);
}

static const char *
get_hint (PcQuestion *self, const PcLineup *lineup, const PcSheet *sheet)
{
  if (sheet != NULL)
    return sheet->options.show == PC_SHOW_GRID ? _ ("Click a cell for the bars of its roll.")
                                               : _ ("Click the chart for the bars of one roll.");
  if (lineup != NULL && pc_passes_suit (lineup))
    return "";
  return gtk_widget_get_visible (self->bounds)
           ? _ ("or drag over the bars")
           : _ ("Drag over the bars for the chance of several results.");
}

static void
show_answer (PcQuestion *self)
{
  PcDisplay *display = self->session->display;
  const PcLineup *lineup = pc_display_get_lineup (display);
  const GError *problem =
    pc_field_get_problem (self->fields[pc_field_get_problem (self->fields[0]) == NULL]);
  /* In a trend or a grid the range asks for the figures of the sheet, and not of one roll. */
  const PcSheet *sheet = pc_sheets_get (self->session->sheets);
  gboolean is_asked =
    problem == NULL && sheet == NULL && lineup != NULL && pc_display_is_chosen (display);
  const PcAnswer *answer = is_asked ? pc_answers_get (self->session->answers) : NULL;

  /* The last answer stays until the next comes, so that dragging does not flicker. */
  if (is_asked && answer == NULL)
    return;
  pc_label_show (self->chance, is_asked ? answer->chance : NULL);
  pc_label_take_text (
    self->sentence,
    is_asked ? write_sentence (lineup, pc_display_get_selection (display), answer)
             : g_strdup (problem != NULL ? problem->message : get_hint (self, lineup, sheet)));
  pc_widget_set_class (self->sentence, "error", problem != NULL);
  pc_widget_set_class (self->sentence, "dim-label", problem == NULL && !is_asked);
  gtk_widget_set_visible (GTK_WIDGET (self->exact), is_asked && answer->ways != NULL);
  gtk_widget_set_visible (self->count, is_asked && pc_answers_can_count (self->session->answers));
  show_digits (self);
}

static void
on_answered (PcQuestion *self, const GError *refusal)
{
  const PcLineup *lineup = pc_display_get_lineup (self->session->display);
  const PcAnswer *answer = pc_answers_get (self->session->answers);

  show_answer (self);
  if (answer == NULL && pc_sheets_get (self->session->sheets) == NULL)
    {
      pc_label_show (self->chance, NULL);
      gtk_label_set_text (self->sentence, "");
    }
  if (refusal != NULL)
    pc_complain (self, _ ("Too Much to Count"), refusal);
  else if (answer != NULL && answer->ways != NULL
           && !pc_lineup_get_distribution (lineup, lineup->focus)->accuracy.has_counts
           && gtk_widget_get_mapped (GTK_WIDGET (self->exact)))
    gtk_menu_button_popup (self->exact);
}

static void
on_count (PcQuestion *self)
{
  pc_answers_count (self->session->answers);
}

static void
on_selected (PcQuestion *self)
{
  const PcLineup *lineup = pc_display_get_lineup (self->session->display);
  PcRange range = pc_display_get_selection (self->session->display);
  PcQuantityKind quantity = lineup != NULL ? pc_quantity_of (lineup).kind : PC_QUANTITY_SUM;

  /* Labels are pointed at, since their numbers mean nothing. */
  gtk_widget_set_visible (self->bounds, quantity != PC_QUANTITY_LABEL);

  gtk_label_set_text (self->lead, quantity == PC_QUANTITY_SUM ? _ ("Chance of a sum from")
                                  : quantity == PC_QUANTITY_SUCCESSES
                                    ? _ ("Chance of successes from")
                                    : _ ("Chance of a result from"));
  for (guint i = 0; i < G_N_ELEMENTS (self->fields); i++)
    {
      gint64 bound = i == 0 ? range.from : range.to;
      g_autofree char *text =
        bound == G_MININT64 || bound == G_MAXINT64 ? g_strdup ("") : pc_format_integer (bound);

      pc_field_set_text (self->fields[i], text);
    }
  show_answer (self);
}

static gboolean
read_bound (GtkEditable *entry, gint64 *bound, GError **error)
{
  const char *text = gtk_editable_get_text (entry);

  return text[strspn (text, " ")] == '\0' || pc_typed_read_integer (text, bound, error);
}

static gboolean
read_range (gpointer data, const char *text, GError **error)
{
  PcQuestion *self = data;
  PcRange range = PC_RANGE_ALL;

  if (!read_bound (self->from, &range.from, error) || !read_bound (self->to, &range.to, error))
    return FALSE;
  if (range.from > range.to)
    {
      g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID,
                           _ ("The first number is above the second."));
      return FALSE;
    }
  /* The field that is being read keeps its text, and the other forgets its problem. */
  pc_display_select (self->session->display, range);
  return TRUE;
}

void
pc_question_bind (PcQuestion *self, PcSession *session)
{
  self->session = session;
  for (guint i = 0; i < G_N_ELEMENTS (self->fields); i++)
    {
      self->fields[i] = pc_field_new (i == 0 ? self->from : self->to, read_range, self);
      PC_LISTEN (self->fields[i], "problem-changed", show_answer, self);
    }

  PC_LISTEN (session->display, "selected", on_selected, self);
  PC_LISTEN (session->sheets, "changed", show_answer, self);
  PC_LISTEN (session->answers, "answered", on_answered, self);
  on_selected (self);
}

static void
dispose (GObject *object)
{
  PcQuestion *self = PC_QUESTION (object);

  g_clear_object (&self->fields[0]);
  g_clear_object (&self->fields[1]);
  G_OBJECT_CLASS (pc_question_parent_class)->dispose (object);
}

static void
pc_question_class_init (PcQuestionClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  g_type_ensure (PC_TYPE_DIGITS);
  g_type_ensure (PC_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("explore/question.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcQuestion, bounds);
  gtk_widget_class_bind_template_child (widget_class, PcQuestion, lead);
  gtk_widget_class_bind_template_child (widget_class, PcQuestion, from);
  gtk_widget_class_bind_template_child (widget_class, PcQuestion, to);
  gtk_widget_class_bind_template_child (widget_class, PcQuestion, chance);
  gtk_widget_class_bind_template_child (widget_class, PcQuestion, sentence);
  gtk_widget_class_bind_template_child (widget_class, PcQuestion, count);
  gtk_widget_class_bind_template_child (widget_class, PcQuestion, exact);
  gtk_widget_class_bind_template_child (widget_class, PcQuestion, ways);
  gtk_widget_class_bind_template_child (widget_class, PcQuestion, outcomes);
  gtk_widget_class_bind_template_child (widget_class, PcQuestion, fraction);
  gtk_widget_class_bind_template_callback (widget_class, show_digits);
  gtk_widget_class_bind_template_callback (widget_class, on_count);
}

static void
pc_question_init (PcQuestion *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
