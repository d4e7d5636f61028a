/* SPDX-License-Identifier: MIT */

#include "ui/sidebar/dial.h"

#include "base/format.h"
#include "base/limits.h"
#include "base/typed.h"
#include "syntax/statement.h"
#include "ui/widgets/field.h"

#include <glib/gi18n.h>

#define METHOD PC_N_FORM_FIELDS

typedef struct
{
  const char *id, *title;
  double least, most;     /* Of a spin button. */
  const char *choices[6]; /* Of a drop-down. */
} Kind;

static const Kind kinds[] = {
  [PC_FORM_DICE] = { "dice", N_ ("_Number of dice"), 0, PC_MAX_DICE },
  [PC_FORM_FACES] = { "faces", N_ ("_Faces"), 1, PC_MAX_SUMS },
  [PC_FORM_ADD] = { "add", N_ ("Add"), -G_MAXINT32, G_MAXINT32 },
  [PC_FORM_KEEP] = { "keep", N_ ("Keep"),
                     .choices = { N_ ("All"), N_ ("Highest"), N_ ("Lowest"), N_ ("All but lowest"),
                                  N_ ("All but highest") } },
  [PC_FORM_KEPT] = { "kept", N_ ("How many"), 0, PC_MAX_DICE },
  [PC_FORM_REROLL] = { "reroll", N_ ("Reroll"),
                       .choices = { N_ ("Nothing"), N_ ("Once"), N_ ("Repeatedly") } },
  [PC_FORM_REROLLED] = { "rerolled", N_ ("Faces up to"), 1, PC_MAX_SUMS },
  [PC_FORM_EXPLODE] = { "explode", N_ ("Explode") },
  [PC_FORM_COUNT] = { "count", N_ ("Count successes"),
                      .choices = { N_ ("No"), N_ ("At least"), N_ ("At most"), N_ ("Exactly") } },
  [PC_FORM_COUNTED] = { "counted", N_ ("Target face"), 0, PC_MAX_SUMS },
  [PC_FORM_SWEPT] = { "swept" },
  [PC_FORM_DEFINED] = { "defined", NULL, -G_MAXINT32, G_MAXINT32 },
  [METHOD] = { "method", N_ ("_Method") },
};

struct _PcDial
{
  GtkBox parent_instance;

  GtkWidget *row;
  GtkLabel *title;
  GtkLabel *problem;
  GtkWidget *control;
  guint index; /* Into the kinds. */
  gboolean compact;
  guint line_id; /* Of a defined number. The others follow the current line. */
  PcEditor *editor;
  PcField *field;
  GtkStringList *choices;
  guint n_choices;
  GRefString *shown; /* The text that a spin button's number is from. */
  gboolean fitted;   /* That text did, with the words that the document had. */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PcDial, pc_dial, GTK_TYPE_BOX)

enum
{
  PROP_FIELD = 1,
  PROP_COMPACT
};

/* A drop-down cannot be empty, so it gets an empty item for as long as it needs one. */
static void
show_choice (PcDial *self, gboolean known, guint choice)
{
  guint length = g_list_model_get_n_items (G_LIST_MODEL (self->choices));

  if (!known && length == self->n_choices)
    gtk_string_list_append (self->choices, "");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->control), known ? choice : self->n_choices);
  if (known && length > self->n_choices)
    gtk_string_list_remove (self->choices, self->n_choices);
}

static guint
find_line (PcDial *self)
{
  return self->index == PC_FORM_DEFINED
           ? pc_document_find (pc_editor_get_document (self->editor), self->line_id)
           : pc_editor_get_current (self->editor);
}

static void
set_field (PcDial *self, gint64 value)
{
  if (find_line (self) < pc_editor_get_document (self->editor)->length)
    pc_editor_set_field (self->editor, find_line (self), self->index, value);
}

static void
show_method (PcDial *self, const PcTypedLine *line)
{
  const PcMethod *method = pc_editor_get_method (self->editor, line->id);
  guint index = 0;

  while (pc_methods[index] != method)
    index++;
  show_choice (self, TRUE, index);
  gtk_widget_set_tooltip_text (self->control, _ (method->summary));
}

static void
show_field (PcDial *self, const char *line, PcForm form)
{
  gboolean known = form.known[self->index];
  gint64 value = known ? form.values[self->index] : 0;
  g_autofree char *text = known ? pc_format_integer (value) : g_strdup ("");
  g_autoptr (PcStatement) definition =
    known && !form.fits ? pc_statement_parse (line, (PcVocabulary){ NULL }, NULL) : NULL;

  if (definition != NULL && self->index == PC_FORM_DEFINED)
    {
      gtk_label_set_text (self->title, definition->head->text);
      pc_widget_set_accessible_name (self->control, definition->head->text);
    }
  gtk_widget_set_sensitive (self->row, form.fits || known);
  pc_widget_set_class (self->title, "dim-label", form.fits && !known);
  if (self->index == PC_FORM_KEPT || self->index == PC_FORM_REROLLED
      || self->index == PC_FORM_COUNTED || self->index == PC_FORM_DEFINED)
    gtk_widget_set_visible (GTK_WIDGET (self), known);

  if (self->choices != NULL)
    show_choice (self, known, (guint) value);
  else if (self->field == NULL)
    gtk_switch_set_active (GTK_SWITCH (self->control), value != 0);
  else
    {
      pc_field_set_text (self->field, text);
      gtk_adjustment_set_value (gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (self->control)),
                                (double) value);
    }
}

static void
show_sweep (PcDial *self, PcForm form)
{
  gint64 dice = form.known[PC_FORM_DICE] ? form.values[PC_FORM_DICE] : 0;
  g_autofree char *number = pc_format_integer (dice);
  g_autofree char *label = g_strdup_printf (_ ("Compare 1 to %s Dice"), number);

  gtk_button_set_label (GTK_BUTTON (self->control), label);
  pc_widget_set_accessible_name (self->control, label);
  gtk_widget_set_visible (self->control, dice > 1 && dice <= PC_MAX_ROLLS);
}

static void
on_sweep (PcDial *self)
{
  pc_field_commit_focused (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))));
  set_field (self, pc_editor_get_form (self->editor).values[PC_FORM_DICE]);
}

static void
show (PcDial *self)
{
  const PcDocument *document = pc_editor_get_document (self->editor);
  const PcTypedLine *line = &document->lines[find_line (self)];
  PcForm form;

  if (line == document->lines + document->length)
    return;
  form = self->index == PC_FORM_DEFINED ? pc_form_read (line->text, NULL)
                                        : pc_editor_get_form (self->editor);
  self->showing = TRUE;
  if (self->index == METHOD)
    show_method (self, line);
  else if (g_strcmp0 (line->text, self->shown) != 0 || form.fits != self->fitted)
    {
      g_clear_pointer (&self->shown, g_ref_string_release);
      self->shown = g_ref_string_acquire (line->text);
      self->fitted = form.fits;
      if (self->index == PC_FORM_SWEPT)
        show_sweep (self, form);
      else
        show_field (self, line->text, form);
    }
  self->showing = FALSE;
}

static void
on_turned (PcDial *self)
{
  gint64 value = self->choices != NULL ? gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control))
                 : self->field != NULL
                   ? (gint64) gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->control))
                   : gtk_switch_get_active (GTK_SWITCH (self->control));

  if (self->showing || (self->choices != NULL && value >= self->n_choices))
    return;
  if (self->index == METHOD)
    pc_editor_set_method (self->editor, pc_methods[value]);
  else
    set_field (self, value);
}

static gboolean
read_number (gpointer data, const char *text, GError **error)
{
  PcDial *self = data;
  gint64 value;

  if (!pc_typed_read_integer (text, &value, error) || !pc_form_check (self->index, value, error))
    return FALSE;
  set_field (self, value);
  return TRUE;
}

static void
show_problem (PcDial *self)
{
  const GError *problem = pc_field_get_problem (self->field);

  pc_label_show (self->problem, problem != NULL ? problem->message : NULL);
}

static void
make_spin_button (PcDial *self, const Kind *kind)
{
  self->control = gtk_spin_button_new_with_range (kind->least, kind->most, 1);
  g_object_set (self->control, "numeric", FALSE, "width-chars",
                self->compact         ? 1
                : kind->title == NULL ? 3
                                      : 7,
                "max-width-chars", kind->title == NULL ? 3 : 7, NULL);
  self->field = pc_field_new (self->control, read_number, self);
  PC_LISTEN (self->field, "problem-changed", show_problem, self);
  PC_LISTEN (self->control, "value-changed", on_turned, self);
}

static void
set_up_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_list_item_set_child (item, label);
}

static void
show_chosen (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

/* The button shortens a long choice, and the list shows it whole. */
static void
make_drop_down (PcDial *self, const Kind *kind)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkDropDown *drop_down;

  self->choices = gtk_string_list_new (NULL);
  for (; self->index == METHOD ? pc_methods[self->n_choices] != NULL
                               : kind->choices[self->n_choices] != NULL;
       self->n_choices++)
    gtk_string_list_append (self->choices,
                            _ (self->index == METHOD ? pc_methods[self->n_choices]->name
                                                     : kind->choices[self->n_choices]));
  self->control = gtk_drop_down_new (G_LIST_MODEL (self->choices), NULL);
  drop_down = GTK_DROP_DOWN (self->control);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_choice), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (show_chosen), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, factory);
  PC_LISTEN (drop_down, "notify::selected", on_turned, self);
}

static void
bind (PcDial *self, PcSession *session)
{
  const Kind *kind = &kinds[self->index];

  self->editor = session->editor;
  if (kind->most > 0)
    make_spin_button (self, kind);
  else if (self->index == PC_FORM_SWEPT)
    {
      self->control = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);
      PC_LISTEN (self->control, "clicked", on_sweep, self);
    }
  else if (self->index != PC_FORM_EXPLODE)
    make_drop_down (self, kind);
  else
    {
      self->control = gtk_switch_new ();
      PC_LISTEN (self->control, "notify::active", on_turned, self);
    }

  gtk_widget_set_name (self->control, kind->id);
  gtk_widget_set_valign (self->control, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (self->row), self->control);
  gtk_widget_set_visible (GTK_WIDGET (self->title), self->index != PC_FORM_SWEPT);
  gtk_label_set_text_with_mnemonic (self->title, kind->title != NULL ? _ (kind->title) : "");
  gtk_label_set_mnemonic_widget (self->title, self->control);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->control),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  pc_widget_set_accessible_name (self->control, gtk_label_get_text (self->title));
  if (self->compact)
    {
      g_object_set (self->row, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
      g_object_set (self->title, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    }
  PC_LISTEN (self->editor, "changed", show, self);
  show (self);
}

void
pc_dials_bind (GtkWidget *box, PcSession *session)
{
  for (GtkWidget *dial = gtk_widget_get_first_child (box); dial != NULL;
       dial = gtk_widget_get_next_sibling (dial))
    bind (PC_DIAL (dial), session);
}

GtkWidget *
pc_dial_new_for_definition (PcSession *session, guint line_id)
{
  PcDial *self = g_object_new (PC_TYPE_DIAL, "field", "defined", "valign", GTK_ALIGN_START,
                               "hexpand", FALSE, NULL);

  self->line_id = line_id;
  g_object_set (self->title, "wrap", FALSE, "hexpand", FALSE, "ellipsize", PANGO_ELLIPSIZE_END,
                "max-width-chars", 16, NULL);
  bind (self, session);
  return GTK_WIDGET (self);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (PC_DIAL (widget)->control);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PcDial *self = PC_DIAL (object);

  if (id == PROP_COMPACT)
    self->compact = g_value_get_boolean (value);
  else
    for (self->index = METHOD;
         self->index > 0 && !g_str_equal (kinds[self->index].id, g_value_get_string (value));)
      self->index--;
}

static void
dispose (GObject *object)
{
  PcDial *self = PC_DIAL (object);

  g_clear_object (&self->field);
  g_clear_pointer (&self->shown, g_ref_string_release);
  G_OBJECT_CLASS (pc_dial_parent_class)->dispose (object);
}

static void
pc_dial_class_init (PcDialClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("sidebar/dial.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcDial, row);
  gtk_widget_class_bind_template_child (widget_class, PcDial, title);
  gtk_widget_class_bind_template_child (widget_class, PcDial, problem);
  G_OBJECT_CLASS (class)->set_property = set_property;
  widget_class->grab_focus = grab_focus;
  g_object_class_install_property (
    G_OBJECT_CLASS (class), PROP_FIELD,
    g_param_spec_string ("field", NULL, NULL, "dice", G_PARAM_WRITABLE));
  g_object_class_install_property (
    G_OBJECT_CLASS (class), PROP_COMPACT,
    g_param_spec_boolean ("compact", NULL, NULL, FALSE, G_PARAM_WRITABLE));
}

static void
pc_dial_init (PcDial *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
