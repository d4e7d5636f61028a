/* SPDX-License-Identifier: MIT */

#include "ui/learn/throw-view.h"

#include "base/format.h"
#include "base/typed.h"
#include "chart/chart.h"
#include "learn/throw/bins.h"
#include "learn/throw/thrown.h"
#include "model/learning.h"
#include "ui/learn/tally-view.h"
#include "ui/widgets/canvas.h"
#include "ui/widgets/field.h"

#include <glib/gi18n.h>

/* It opens on so many throws, of a roll that has no more dice than this. */
#define OPENING_THROWS 100
#define MOST_DICE_AT_OPENING 1000

static const guint32 amounts[] = { 100, 10000, 1000000 };

typedef struct
{
  PcObserved *simulated;
  PcObserved *typed;
  char *title;
} Throws;

struct _PcThrowView
{
  GtkBox parent_instance;
  GtkBox *buttons;
  GtkEditable *seed;
  GtkLabel *notice;
  GtkLabel *sentence;
  GtkLabel *distance;
  GtkOrientable *body;
  PcTallyView *tallies;
  GtkDrawingArea *dice;
  GtkDrawingArea *picture;
  GtkWidget *undo;

  PcSession *session;
  PcWorker *worker;
  PcField *seed_field;
  guint32 seed_value;
  guint64 owed; /* Throws that were asked for while others were under way. */
  PcSimulation *simulation;
  Throws shown;
  PcSimulation *before_start; /* What Start Over dropped… */
  PcObserved *start;          /* …and the tallies that it left, which are only compared with. */
};

G_DEFINE_FINAL_TYPE (PcThrowView, pc_throw_view, GTK_TYPE_BOX)

static void
clear_throws (Throws *throws)
{
  g_clear_pointer (&throws->simulated, pc_observed_unref);
  g_clear_pointer (&throws->typed, pc_observed_unref);
  g_clear_pointer (&throws->title, g_free);
}

static void
free_throws (gpointer throws)
{
  clear_throws (throws);
  g_free (throws);
}

static void
paint (PcCanvas *canvas, gconstpointer data)
{
  const Throws *throws = data;
  g_autoptr (PcLineup) lineup = pc_lineup_new_single (throws->simulated->result);

  pc_chart_paint (&(PcChart){ lineup,
                              .observed = { throws->simulated->shares, throws->typed->shares },
                              .title = throws->title },
                  canvas);
}

static char *
describe (PcThrowView *self)
{
  const PcLineup *lineup = pc_display_get_lineup (self->session->display);
  g_autofree char *roll =
    pc_format_excerpt (lineup != NULL ? lineup->entries[lineup->focus].label : "");
  guint64 n_simulated = self->shown.simulated->n_throws, n_typed = self->shown.typed->n_throws;
  g_autofree char *simulated = pc_format_integer ((gint64) n_simulated);
  g_autofree char *typed = pc_format_integer ((gint64) n_typed);

  if (n_typed > 0)
    return g_strdup_printf (ngettext ("%s real throw of %s, and %s simulated",
                                      "%s real throws of %s, and %s simulated", n_typed),
                            typed, roll, simulated);
  if (n_simulated == 0)
    return g_strdup_printf (_ ("No throws of %s yet."), roll);
  return g_strdup_printf (
    ngettext ("%s simulated throw of %s", "%s simulated throws of %s", n_simulated), simulated,
    roll);
}

static char *
describe_distances (const Throws *throws)
{
  g_autofree char *simulated = pc_format_rounded (100 * throws->simulated->distance, 2);
  g_autofree char *typed = pc_format_rounded (100 * throws->typed->distance, 2);

  return throws->typed->n_throws > 0 && throws->simulated->n_throws > 0
           ? g_strdup_printf (
             _ ("Distance from the exact chances: %s %% for yours, %s %% simulated"), typed,
             simulated)
           : g_strdup_printf (_ ("Distance from the exact chances: %s %%"),
                              throws->typed->n_throws > 0 ? typed : simulated);
}

static void
show_throws (PcThrowView *self)
{
  PcObserved *simulated =
    self->simulation != NULL ? pc_simulation_observe (self->simulation) : NULL;
  g_autofree char *sum = simulated != NULL ? pc_thrown_name_result (simulated) : NULL;

  clear_throws (&self->shown);
  if (simulated != NULL)
    self->shown =
      (Throws){ simulated,
                pc_observed_ref (pc_tallies_get (self->session->tallies, simulated->result)) };
  pc_label_take_text (self->sentence, simulated != NULL
                                        ? describe (self)
                                        : g_strdup (_ ("This line has no result to throw.")));
  pc_label_take_text (self->distance,
                      simulated != NULL ? describe_distances (&self->shown) : g_strdup (""));
  pc_tally_view_show (self->tallies, self->shown.typed, simulated);
  pc_drawing_area_show (self->picture, paint, simulated != NULL ? &self->shown : NULL,
                        gtk_label_get_text (self->sentence));
  pc_drawing_area_show (self->dice, pc_thrown_paint, simulated, sum);
  gtk_widget_set_visible (GTK_WIDGET (self->dice), simulated != NULL && simulated->is_single);
  gtk_widget_set_visible (self->undo,
                          simulated != NULL
                            && pc_tallies_can_undo (self->session->tallies, simulated->result));
}

static PcResult *
get_result (PcThrowView *self)
{
  const PcLineup *lineup = pc_display_get_lineup (self->session->display);
  PcResult *result = lineup != NULL ? lineup->entries[lineup->focus].result : NULL;

  /* The output of a program has no dice to throw. */
  return result != NULL && result->roll != NULL ? result : NULL;
}

/* Takes the simulation. */
static void
replace_simulation (PcThrowView *self, PcSimulation *simulation)
{
  pc_worker_abandon (self->worker);
  self->owed = 0;
  g_clear_pointer (&self->simulation, pc_simulation_unref);
  self->simulation = simulation;
  pc_label_show (self->notice, NULL);
  show_throws (self);
}

static void
reset (PcThrowView *self)
{
  PcResult *result = gtk_widget_get_mapped (GTK_WIDGET (self)) ? get_result (self) : NULL;

  replace_simulation (self, result != NULL ? pc_simulation_new (result, self->seed_value) : NULL);
}

static void
start_over (PcThrowView *self)
{
  if (self->simulation == NULL
      || self->shown.typed->n_throws + self->shown.simulated->n_throws == 0)
    return;
  g_clear_pointer (&self->before_start, pc_simulation_unref);
  self->before_start = pc_simulation_ref (self->simulation);
  self->start = pc_observed_new (self->shown.simulated->result);
  pc_tallies_set (self->session->tallies, self->start);
  reset (self);
}

gboolean
pc_throw_view_undo (PcThrowView *self)
{
  if (!gtk_widget_get_mapped (self->undo))
    return FALSE;
  pc_tallies_undo (self->session->tallies, self->shown.simulated->result);
  if (self->shown.typed == self->start && self->before_start != NULL)
    replace_simulation (self, g_steal_pointer (&self->before_start));
  else
    show_throws (self);
  return TRUE;
}

static void
throw_dice (PcThrowView *self, guint32 times)
{
  pc_field_commit (self->seed_field);
  if (self->simulation == NULL)
    return;
  pc_label_show (self->notice, NULL);
  self->owed += times;
  if (pc_worker_is_busy (self->worker))
    return;
  pc_learning_start_throws (self->worker, self->simulation, self->owed);
  self->owed = 0;
}

static void
follow (PcThrowView *self)
{
  if (get_result (self) != NULL && self->shown.simulated != NULL
      && get_result (self) == self->shown.simulated->result)
    {
      show_throws (self);
      return;
    }
  reset (self);
  if (self->shown.simulated != NULL && self->shown.typed->n_throws == 0
      && self->shown.simulated->result->roll->facts.dice <= MOST_DICE_AT_OPENING)
    throw_dice (self, OPENING_THROWS);
}

static void
on_tallied (PcThrowView *self, PcObserved *typed)
{
  pc_tallies_set (self->session->tallies, pc_observed_ref (typed));
  show_throws (self);
}

static void
on_throw (GtkWidget *widget, const char *action, GVariant *times)
{
  throw_dice (PC_THROW_VIEW (widget), g_variant_get_uint32 (times));
}

void
pc_throw_view_throw (PcThrowView *self)
{
  throw_dice (self, 1);
}

void
pc_throw_view_set_orientation (PcThrowView *self, GtkOrientation orientation)
{
  gtk_orientable_set_orientation (self->body, orientation);
}

static void
on_finished (PcThrowView *self, gpointer output, const GError *error)
{
  if (error != NULL && error->domain == PC_ERROR)
    pc_label_show (self->notice, error->message);
  show_throws (self);
  if (output == NULL)
    self->owed = 0;
  else if (self->owed > 0)
    throw_dice (self, 0);
}

static gboolean
read_seed (gpointer data, const char *text, GError **error)
{
  PcThrowView *self = data;
  g_autofree char *most = pc_format_integer (G_MAXUINT32);
  gint64 seed;

  if (!pc_typed_read_integer (text, &seed, error))
    return FALSE;
  if (seed < 0 || seed > G_MAXUINT32)
    {
      g_set_error (error, PC_ERROR, PC_ERROR_INVALID, _ ("A seed is a whole number from 0 to %s."),
                   most);
      return FALSE;
    }
  self->seed_value = (guint32) seed;
  reset (self);
  return TRUE;
}

static void
show_problem (PcThrowView *self)
{
  const GError *problem = pc_field_get_problem (self->seed_field);

  pc_label_show (self->notice, problem != NULL ? problem->message : NULL);
}

void
pc_throw_view_bind (PcThrowView *self, PcSession *session)
{
  self->session = session;
  self->worker = pc_worker_new (session->slow_workers, _ ("Throwing…"));
  PC_LISTEN (self->worker, "notify::progress", show_throws, self);
  PC_LISTEN (self->worker, "finished", on_finished, self);
  PC_LISTEN (session->display, "notify::lineup", follow, self);
  PC_LISTEN (self, "map", follow, self);
  PC_LISTEN (self->tallies, "tallied", on_tallied, self);
  PC_LISTEN (self->tallies, "problem", pc_label_show, self->notice);
}

PcExhibit
pc_throw_view_exhibit (PcThrowView *self)
{
  Throws *still;

  if (self->simulation == NULL)
    return (PcExhibit){ _ ("throws") };
  still = g_new (Throws, 1);
  *still = (Throws){ pc_observed_ref (self->shown.simulated), pc_observed_ref (self->shown.typed),
                     describe (self) };
  return (PcExhibit){ _ ("throws"),
                      { paint, still, free_throws },
                      pc_bins_tabulate (still->typed, still->simulated),
                      .tallies = pc_observed_ref (still->typed) };
}

static void
dispose (GObject *object)
{
  PcThrowView *self = PC_THROW_VIEW (object);

  g_clear_pointer (&self->worker, pc_worker_drop);
  g_clear_object (&self->seed_field);
  g_clear_pointer (&self->before_start, pc_simulation_unref);
  g_clear_pointer (&self->simulation, pc_simulation_unref);
  clear_throws (&self->shown);
  G_OBJECT_CLASS (pc_throw_view_parent_class)->dispose (object);
}

static void
pc_throw_view_class_init (PcThrowViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  g_type_ensure (PC_TYPE_TALLY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("learn/throw-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcThrowView, buttons);
  gtk_widget_class_bind_template_child (widget_class, PcThrowView, seed);
  gtk_widget_class_bind_template_child (widget_class, PcThrowView, notice);
  gtk_widget_class_bind_template_child (widget_class, PcThrowView, sentence);
  gtk_widget_class_bind_template_child (widget_class, PcThrowView, distance);
  gtk_widget_class_bind_template_child (widget_class, PcThrowView, body);
  gtk_widget_class_bind_template_child (widget_class, PcThrowView, tallies);
  gtk_widget_class_bind_template_child (widget_class, PcThrowView, dice);
  gtk_widget_class_bind_template_child (widget_class, PcThrowView, picture);
  gtk_widget_class_bind_template_child (widget_class, PcThrowView, undo);
  gtk_widget_class_bind_template_callback (widget_class, start_over);
  gtk_widget_class_bind_template_callback (widget_class, pc_throw_view_throw);
  gtk_widget_class_install_action (widget_class, "throws.add", "u", on_throw);
}

static void
pc_throw_view_init (PcThrowView *self)
{
  g_autofree char *seed = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (amounts); i++)
    {
      g_autofree char *number = pc_format_integer (amounts[i]);
      g_autofree char *label = g_strconcat ("+", number, NULL);
      g_autofree char *name =
        g_strdup_printf (ngettext ("Add %s throw", "Add %s throws", amounts[i]), number);
      GtkWidget *button = gtk_button_new_with_label (label);

      gtk_widget_set_tooltip_text (button, name);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", amounts[i]);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "throws.add");
      gtk_box_append (self->buttons, button);
    }

  self->seed_value = g_random_int_range (1, 1000);
  self->seed_field = pc_field_new (self->seed, read_seed, self);
  seed = pc_format_integer (self->seed_value);
  pc_field_set_text (self->seed_field, seed);
  PC_LISTEN (self->seed_field, "problem-changed", show_problem, self);
}
