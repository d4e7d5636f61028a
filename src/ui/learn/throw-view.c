/* SPDX-License-Identifier: MIT */

#include "ui/learn/throw-view.h"

#include "base/format.h"
#include "base/typed.h"
#include "chart/chart.h"
#include "learn/throw/bins.h"
#include "learn/throw/thrown.h"
#include "model/learning.h"
#include "roll/print.h"
#include "ui/learn/tally-view.h"
#include "ui/widgets/canvas.h"
#include "ui/widgets/field.h"

#include <glib/gi18n.h>

/* It opens on so many throws, of a roll that has no more dice than this. */
#define OPENING_THROWS 100
#define MOST_DICE_AT_OPENING 1000

static const guint32 amounts[] = { 100, 10000, 1000000 };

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

  PcSession *session;
  PcWorker *worker;
  PcField *seed_field;
  guint32 seed_value;
  guint64 owed; /* Throws that were asked for while others were under way. */
  PcSimulation *simulation;
  PcObserved *observed;
  GHashTable *tallied; /* From the notation of a roll to its PcObserved, if that has tallies. */
};

G_DEFINE_FINAL_TYPE (PcThrowView, pc_throw_view, GTK_TYPE_BOX)

static void
paint (PcCanvas *canvas, gconstpointer data)
{
  const PcObserved *observed = data;
  g_autoptr (PcLineup) lineup = pc_lineup_new_single (observed->result);

  pc_chart_paint (&(PcChart){ lineup, .observed = observed->shares }, canvas);
}

static char *
describe (PcThrowView *self)
{
  const PcLineup *lineup = pc_display_get_lineup (self->session->display);
  g_autofree char *roll =
    pc_format_excerpt (lineup != NULL ? lineup->entries[lineup->focus].label : "");
  guint64 n_throws = self->observed->n_throws;
  g_autofree char *throws = pc_format_integer ((gint64) n_throws);

  if (n_throws == 0)
    return g_strdup_printf (_ ("No throws of %s yet."), roll);
  return g_strdup_printf (
    self->observed->has_tallies
      ? ngettext ("%s throw of %s, with your tallies", "%s throws of %s, with your tallies",
                  n_throws)
      : ngettext ("%s simulated throw of %s", "%s simulated throws of %s", n_throws),
    throws, roll);
}

static void
show_throws (PcThrowView *self)
{
  g_autofree char *sum = NULL;
  g_autofree char *distance = NULL;

  g_clear_pointer (&self->observed, pc_observed_unref);
  self->observed = self->simulation != NULL ? pc_simulation_observe (self->simulation) : NULL;
  if (self->observed != NULL && self->observed->has_tallies)
    g_hash_table_insert (self->tallied, pc_roll_to_string (self->observed->result->roll),
                         pc_observed_ref (self->observed));
  sum = self->observed != NULL ? pc_thrown_name_result (self->observed) : g_strdup ("");
  pc_label_take_text (self->sentence, self->observed != NULL
                                        ? describe (self)
                                        : g_strdup (_ ("This line has no result to throw.")));
  distance = pc_format_rounded (self->observed != NULL ? 100 * self->observed->distance : 0, 2);
  pc_label_take_text (self->distance,
                      g_strdup_printf (_ ("Distance from the exact chances: %s %%"), distance));
  pc_tally_view_show (self->tallies, self->observed);
  pc_drawing_area_show (self->picture, paint, self->observed, gtk_label_get_text (self->sentence));
  pc_drawing_area_show (self->dice, pc_thrown_paint, self->observed, sum);
  gtk_widget_set_visible (GTK_WIDGET (self->dice),
                          self->observed != NULL && self->observed->is_single);
}

static PcResult *
get_result (PcThrowView *self)
{
  const PcLineup *lineup = pc_display_get_lineup (self->session->display);

  return lineup != NULL ? lineup->entries[lineup->focus].result : NULL;
}

static void
reset (PcThrowView *self)
{
  PcResult *result = gtk_widget_get_mapped (GTK_WIDGET (self)) ? get_result (self) : NULL;
  g_autofree char *notation = result != NULL ? pc_roll_to_string (result->roll) : NULL;
  const PcObserved *tallied = result != NULL ? g_hash_table_lookup (self->tallied, notation) : NULL;

  pc_worker_abandon (self->worker);
  self->owed = 0;
  g_clear_pointer (&self->simulation, pc_simulation_unref);
  if (result != NULL)
    self->simulation = tallied != NULL ? pc_simulation_resume (result, tallied)
                                       : pc_simulation_new (result, self->seed_value);
  pc_label_show (self->notice, NULL);
  show_throws (self);
}

static void
start_over (PcThrowView *self)
{
  g_autofree char *notation =
    self->observed != NULL ? pc_roll_to_string (self->observed->result->roll) : g_strdup ("");

  g_hash_table_remove (self->tallied, notation);
  reset (self);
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
  if (get_result (self) != NULL && self->observed != NULL
      && get_result (self) == self->observed->result)
    {
      show_throws (self);
      return;
    }
  reset (self);
  if (self->observed != NULL && !self->observed->has_tallies
      && self->observed->result->roll->facts.dice <= MOST_DICE_AT_OPENING)
    throw_dice (self, OPENING_THROWS);
}

static void
on_tallied (PcThrowView *self, gint64 sum, gint64 times)
{
  if (self->observed == NULL)
    return;
  pc_worker_abandon (self->worker);
  self->owed = 0;
  pc_simulation_unref (self->simulation);
  self->simulation = pc_simulation_new_with_tally (self->observed, sum, times);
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

typedef struct
{
  PcObserved *observed;
  char *title;
} Still;

static void
paint_still (PcCanvas *canvas, gconstpointer data)
{
  const Still *still = data;
  g_autoptr (PcLineup) lineup = pc_lineup_new_single (still->observed->result);

  pc_chart_paint (&(PcChart){ lineup, .observed = still->observed->shares, .title = still->title },
                  canvas);
}

static void
free_still (gpointer data)
{
  pc_observed_unref (((Still *) data)->observed);
  g_free (((Still *) data)->title);
  g_free (data);
}

PcExhibit
pc_throw_view_exhibit (PcThrowView *self)
{
  PcRange bins[PC_MOST_BINS];
  Still *still;

  if (self->observed == NULL)
    return (PcExhibit){ _ ("throws") };
  still = g_new (Still, 1);
  *still = (Still){ pc_observed_ref (self->observed), describe (self) };
  return (PcExhibit){ _ ("throws"),
                      { paint_still, still, free_still },
                      pc_bins_tabulate (self->observed, bins) };
}

static void
dispose (GObject *object)
{
  PcThrowView *self = PC_THROW_VIEW (object);

  g_clear_pointer (&self->worker, pc_worker_drop);
  g_clear_object (&self->seed_field);
  g_clear_pointer (&self->tallied, g_hash_table_unref);
  g_clear_pointer (&self->simulation, pc_simulation_unref);
  g_clear_pointer (&self->observed, pc_observed_unref);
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

  self->tallied =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) pc_observed_unref);
  self->seed_value = g_random_int_range (1, 1000);
  self->seed_field = pc_field_new (self->seed, read_seed, self);
  seed = pc_format_integer (self->seed_value);
  pc_field_set_text (self->seed_field, seed);
  PC_LISTEN (self->seed_field, "problem-changed", show_problem, self);
}
