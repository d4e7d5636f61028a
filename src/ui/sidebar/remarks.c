/* SPDX-License-Identifier: MIT */

#include "ui/sidebar/remarks.h"

#include "base/format.h"
#include "notation/readings.h"
#include "notation/words.h"
#include "report/statistics.h"

#include <glib/gi18n.h>

/* Past this, words explain nothing and take long to lay out. */
#define LONGEST_WORDS 600

struct _PcRemarks
{
  GtkBox parent_instance;

  char *shown; /* Buttons that are made anew would lose a click. */
};

G_DEFINE_FINAL_TYPE (PcRemarks, pc_remarks, GTK_TYPE_BOX)

/* A label with a style class or, if there is a `target`, a button with an action. */
typedef struct
{
  const char *style_or_action;
  char *text;
  char *target;
} Remark;

static void
clear_remark (gpointer data)
{
  g_free (((Remark *) data)->text);
  g_free (((Remark *) data)->target);
}

static void
add (GArray *remarks, const char *style_or_action, const char *text, const char *target)
{
  g_array_append_vals (remarks, &(Remark){ style_or_action, g_strdup (text), g_strdup (target) },
                       1);
}

static void
list_ways_out (GArray *remarks, const PcLineState *state, const GError *problem)
{
  PcErrorPrivate *details = pc_error_get_details (problem);
  const PcCalculation *calculation = state->calculation;
  const PcMethod *other = NULL;
  g_autofree char *label = NULL;

  if (details == NULL)
    {
      add (remarks, "dim-label", _ ("The calculation was cancelled."), NULL);
      add (remarks, "line.retry", _ ("Try Again"), "");
      return;
    }
  add (remarks, "error", problem->message, NULL);
  for (guint i = 0; details->offers[i] != NULL; i++)
    add (remarks, "line.use", details->offers[i], details->offers[i]);

  if (calculation != NULL && calculation->method != &pc_method_automatic)
    other = pc_engine_suggest (&(PcRequest){
      pc_rolls_get (calculation->rolls, calculation->rolls->len - 1)->roll, calculation->method });
  if (other == NULL || other == calculation->method)
    return;
  label = g_strdup_printf (_ ("Use %s"), _ (other->name));
  add (remarks, "line.use-method", label, other->id);
}

static void
list_words (GArray *remarks, const PcLineState *state, const PcResolved *resolved)
{
  GPtrArray *rolls = state->meaning->rolls;
  const PcRoll *roll = pc_rolls_get (rolls, 0)->roll;
  g_autofree char *words = pc_notation_describe (roll);
  g_autofree char *number = pc_format_integer (rolls->len);
  g_autofree char *all =
    rolls->len > 1 ? g_strdup_printf (
      ngettext ("%s roll. The first: %s", "%s rolls. The first: %s", rolls->len), number, words)
                   : g_strdup (words);
  g_autoptr (GArray) readings =
    pc_readings_list (resolved, (guint) (state->meaning - resolved->lines));

  if (strlen (all) <= LONGEST_WORDS)
    add (remarks, "dim-label", all, NULL);
  if (pc_readings_may_mean_one_throw (roll))
    add (
      remarks, "dim-label",
      _ (
        "Dice that stand twice, or whose word does, are thrown twice. To use one throw twice, write “let x = d6 in …”."),
      NULL);
  for (guint i = 0; i < readings->len; i++)
    {
      const PcReading *reading = &g_array_index (readings, PcReading, i);

      add (remarks, "dim-label", reading->why, NULL);
      add (remarks, "line.use", reading->text, reading->text);
    }
}

static GArray *
list_remarks (PcSession *session, guint index)
{
  const PcTypedLine *line = &pc_editor_get_document (session->editor)->lines[index];
  const PcLineState *state = pc_results_get_line (session->results, line->id);
  const GError *problem = state != NULL ? pc_line_state_get_problem (state) : NULL;
  gboolean is_current = index == pc_editor_get_current (session->editor);
  GArray *remarks = g_array_new (FALSE, FALSE, sizeof (Remark));
  GPtrArray *results =
    state != NULL && state->calculation != NULL ? state->calculation->results : NULL;
  g_autofree char *caveat = is_current && results != NULL && results->pdata[0] != NULL
                              ? pc_statistics_get_caveat (results->pdata[0])
                              : NULL;

  g_array_set_clear_func (remarks, clear_remark);
  if (is_current && state != NULL && state->meaning->rolls != NULL)
    list_words (remarks, state, pc_results_get_resolved (session->results));
  if (problem != NULL && !(is_current && pc_editor_is_typing (session->editor)))
    list_ways_out (remarks, state, problem);
  else if (caveat != NULL)
    add (remarks, "dim-label", caveat, NULL);
  return remarks;
}

static GtkWidget *
new_widget (const Remark *remark)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", remark->text, "xalign", 0.0, "wrap",
                                   TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *button;

  if (remark->target == NULL)
    {
      gtk_widget_add_css_class (label, remark->style_or_action);
      return label;
    }
  button = g_object_new (GTK_TYPE_BUTTON, "child", label, "halign", GTK_ALIGN_START,
                         "action-target", g_variant_new_string (remark->target), "action-name",
                         remark->style_or_action, NULL);
  pc_widget_set_accessible_name (button, remark->text);
  return button;
}

void
pc_remarks_show (PcRemarks *self, PcSession *session, guint index)
{
  g_autoptr (GArray) remarks = list_remarks (session, index);
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < remarks->len; i++)
    g_string_append_printf (all, "%s\n", g_array_index (remarks, Remark, i).text);
  if (g_strcmp0 (all->str, self->shown) == 0)
    return;
  g_free (self->shown);
  self->shown = g_strdup (all->str);

  /* It is not hidden when empty: GTK 4.8 would go on taking it for a box that does not wrap. */
  pc_widget_unparent_children (self);
  for (guint i = 0; i < remarks->len; i++)
    gtk_box_append (GTK_BOX (self), new_widget (&g_array_index (remarks, Remark, i)));
}

static void
dispose (GObject *object)
{
  PcRemarks *self = PC_REMARKS (object);

  g_clear_pointer (&self->shown, g_free);
  G_OBJECT_CLASS (pc_remarks_parent_class)->dispose (object);
}

static void
pc_remarks_class_init (PcRemarksClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static void
pc_remarks_init (PcRemarks *self)
{
}
