/* SPDX-License-Identifier: MIT */

#include "ui/help.h"

#include <glib/gi18n.h>

/* A row without an example only explains, and one without a meaning starts a group. */
static const struct
{
  const char *meaning, *example, *group;
} rows[] = {
  { .group = N_ ("Getting Started") },
  { N_ (
    "Set the number of dice and their faces, or type a roll into a line. The odds follow at once.") },
  { N_ ("Drag over the bars, or fill in the fields below them, for the chance of a range.") },
  { N_ ("Add a roll to compare several. Click an example below to add it.") },
  { .group = N_ ("Sums") },
  { N_ ("Three six-sided dice, and 2 more"), "3d6+2" },
  { N_ ("Arithmetic; division rounds down"), "(d8+2*d4)/2" },
  { N_ ("Fate dice"), "4dF" },
  { N_ ("Your own faces; 5:3 is a 5 with the weight 3"), "2d{1,2,5:3}" },
  { N_ ("Give the roll a name, and a comment"), "Axe: d12+3 # two-handed" },
  { N_ ("One to five dice, compared"), "[1..5]d6" },
  { .group = N_ ("Modifiers") },
  { N_ ("Advantage: keep the highest (kl keeps the lowest)"), "2d20kh1" },
  { N_ ("Ability score: drop the lowest (dh drops the highest)"), "4d6dl1" },
  { N_ ("Reroll until it goes away"), "2d6r1" },
  { N_ ("Reroll once"), "2d6ro<=2" },
  { N_ ("Explode: a 6 adds another die"), "3d6!" },
  { N_ ("Explode into the same die, which can then be kept"), "5d10!!kh3" },
  { N_ ("Count the dice that succeed"), "10d10cs>=8" },
  { N_ ("Each 1 takes a success away"), "4d10cs>=6f1" },
  { N_ ("Each die counts as at least 3"), "2d6min3" },
  { .group = N_ ("Tests and Functions") },
  { N_ ("A test, with < <= = != >= or >"), "d20+5>=15" },
  { N_ ("The highest of several; also min and abs"), "max(d6!,d8!)" },
  { N_ ("Add up separate throws"), "repeat(3, d8+2)" },
  { N_ ("Attack with critical hits"), "on(d20, 20: 4d6+3, >=10: 2d6+3, 0)" },
  { N_ ("A choice, with and, or and not"), "if(d20>=15 or d20>=15, 2d6, 0)" },
  { N_ ("How many throws it takes to reach 30"), "until(30, d8+3)" },
  { N_ ("Results with names"), "on(2d6+1, <=6: \"Miss\", 7..9: \"Weak hit\", \"Strong hit\")" },
  { .group = N_ ("Definitions") },
  { N_ ("A word for a number, which gets a spin button"), "bonus = 5\nd20+bonus" },
  { N_ ("A word for a roll, which is thrown anew at every use"), "damage = 2d6+3\ndamage+damage" },
  { N_ ("A sweep: one roll for each value"), "AC = [10..20 by 5]\nd20+5>=AC" },
  { N_ ("A word with parameters"), "crit(dice) = on(d20, 20: dice+dice, dice)\ncrit(d12)" },
  { .group = N_ ("Documents") },
  { N_ ("A heading starts a chart of its own"), "== Damage ==\n2d6+3" },
  { N_ ("How a chart opens. Keep This View writes this line for you"),
    "== Pools ==\nshow trend, from 2, y \"Two hits or more\"\n[1..8]d6cs>=5" },
  { N_ ("An unfinished line goes on in the next, if that is indented"),
    "on(d20,\n    20: 4d6,\n    2d6)" },
  { N_ ("A hidden roll, whose name can still be used"), "#~ Axe: d12+3\nAxe+Axe" },
  { .group = N_ ("Pools and Cards") },
  { N_ ("The best two of different dice"), "{d8,d6,d10}kh2" },
  { N_ ("All five dice, of which the highest two count"), "pool(2d6,3d8)kh2" },
  { N_ ("The most equal dice; also straight and distinct"), "alike(5d6)" },
  { N_ ("The second highest die; also highest and lowest"), "nth(3d6, 2)" },
  { N_ ("Only let uses one throw twice"), "let p = 6d10 in count(p,>=6) + count(p,10)" },
  { N_ ("A full house: three alike, and a second set of two"),
    "let p = 5d6 in alike(p)=3 and alike(p,2)=2" },
  { N_ ("How many dice beat the other side's, paired from the highest down"), "beats(3d6, 2d6)" },
  { N_ ("A roll for each value: the best face, times how often it shows. Also sum and min"),
    "let p = 5d10 in max(f in 1..10: f*count(p,f))" },
  { N_ ("The aces among five cards"), "count(draw(5, {1..13:4}), 1)" },
  { .group = N_ ("Symbols and Suits") },
  { N_ ("One die with symbols; \"\" is a blank"), "d{\"hit\":3, \"crit\", \"\":4}" },
  { N_ ("How often a symbol shows, after rerolling blanks once"),
    "red = d{\"hit\":3, 2*\"hit\", \"\":4}\ncount(3d{red}ro\"\", \"hit\")" },
  { N_ ("Cards with a number and a suit"),
    "deal = draw(5, {1..13+\"red\":2, 1..13+\"black\":2})\nlet p = deal in count(p,\"red\")>=3 and alike(p)>=2" },
  { .group = N_ ("Whole Games") },
  { N_ ("Thrown again until it matches: the damage of a hit"),
    "given(on(d20, 20: 4d6, >=10: 2d6, 0), >0)" },
  { N_ ("A definition that calls itself: the sum of n dice"),
    "total(n) = if(n<=0, 0, d6+total(n-1))\ntotal(4)" },
  { N_ ("Count the rounds by adding 1 to the call"),
    "rounds(hp) = if(hp<=0, 0,\n    1+rounds(hp-(d20>=11)*2d6))\nrounds(20)" },
  { N_ ("A state may come back: win 10 coins before losing 10"),
    "play(coins) = on(coins, 0: \"Broke\", 20: \"Rich\",\n    play(coins+if(d37<=18, 1, -1)))\nplay(10)" },
  { N_ ("Two sides take turns, and swap places at each call"),
    "wins(me, you) = let left = you-d6 in\n    if(left<=0, 1, not wins(left, me))\nwins(10, 10)" },
};

static void
insert (GtkWidget *row, const char *example)
{
  GtkWindow *help = GTK_WINDOW (gtk_widget_get_root (row));
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (help));

  pc_editor_append (pc_widget_get_session (parent)->editor, example);
  gtk_window_close (help);
  gtk_widget_activate_action (parent, "win.edit", NULL);
}

static GtkWidget *
new_row (const char *meaning, const char *example)
{
  g_autofree char *title = g_markup_printf_escaped (example != NULL ? "<tt>%s</tt>" : "%s",
                                                    example != NULL ? example : meaning);
  g_autofree char *subtitle = g_markup_escape_text (example != NULL ? meaning : "", -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                 "activatable", example != NULL, NULL);

  if (example != NULL)
    {
      adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                 gtk_image_new_from_icon_name ("list-add-symbolic"));
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      pc_widget_set_accessible_name (row, example);
      g_signal_connect (row, "activated", G_CALLBACK (insert), (gpointer) example);
    }
  return row;
}

void
pc_help_show (GtkWindow *parent)
{
  AdwPreferencesWindow *help = g_object_new (
    ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Help and Notation"), "transient-for", parent,
    "destroy-with-parent", TRUE, "default-width", 520, "default-height", 640, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (rows[i].group != NULL)
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (rows[i].group), NULL);
        adw_preferences_page_add (page, group);
      }
    else
      adw_preferences_group_add (group, new_row (_ (rows[i].meaning), rows[i].example));
  adw_preferences_window_add (help, page);
  gtk_window_present (GTK_WINDOW (help));
}
