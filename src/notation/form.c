/* SPDX-License-Identifier: MIT */

#include "notation/form.h"

#include "syntax/mistake.h"
#include "syntax/statement.h"

#include <glib/gi18n.h>

/* The modifiers that a field stands for. */
typedef struct
{
  PcModifier least;
  PcModifier most;
} Family;

static const Family rerolls = { PC_MODIFIER_REROLL, PC_MODIFIER_REROLL_ONCE };
static const Family explosions = { PC_MODIFIER_EXPLODE, PC_MODIFIER_EXPLODE_INTO_SAME };
static const Family keeps = { PC_MODIFIER_KEEP_HIGHEST, PC_MODIFIER_DROP_HIGHEST };
static const Family counts = { PC_MODIFIER_COUNT, PC_MODIFIER_COUNT };

static PcStatement *
parse (const char *line, GHashTable *words)
{
  return pc_statement_parse (line, (PcVocabulary){ words, G_MAXUINT, .has_names = TRUE }, NULL);
}

/* Counts the dice terms that stand within no other, and sets the last. */
static guint
count_terms (const PcNode *node, const PcNode **dice)
{
  guint n_terms = 0;

  if (node->kind == PC_NODE_DICE)
    {
      *dice = node;
      return 1;
    }
  PC_FOR_CHILDREN (child, node)
    n_terms += count_terms (child, dice);
  return n_terms;
}

/* Returns (transfer none) the single dice term of a line that defines nothing, or NULL. */
static const PcNode *
find_dice (const PcStatement *statement)
{
  const PcNode *dice = NULL;

  return statement->roll != NULL && statement->head == NULL && !pc_line_is_blank (statement->text)
             && count_terms (statement->roll, &dice) == 1
           ? dice
           : NULL;
}

/* Returns the place of the number that is added last, before any test, and sets that number. */
static PcPlace
find_constant (const PcNode *roll, gint64 *constant)
{
  const PcNode *step;

  while (roll->kind == PC_NODE_ADVANTAGE || pc_node_is_chain (roll, PC_LEVEL_TEST))
    roll = roll->first;
  step = roll->last;
  if (!pc_node_is_chain (roll, PC_LEVEL_SUM) || step->first->kind != PC_NODE_NUMBER)
    {
      *constant = 0;
      return (PcPlace){ roll->place.end, roll->place.end };
    }
  *constant = step->operation.kind == PC_ROLL_ADD ? step->first->number : -step->first->number;
  return step->place;
}

static void
set (PcForm *form, PcFormField field, gint64 value)
{
  form->known[field] = TRUE;
  form->values[field] = value;
}

/* Returns (transfer none) the only modifier of a family if its number is a plain one, or NULL.
 * Where there is none at all, the field's choice is the first. */
static const PcNode *
find_simple (PcForm *form, PcFormField field, const PcNode *dice, Family family)
{
  const PcNode *node = pc_node_find_modifier (dice, family.least, family.most), *number;

  if (node == NULL)
    {
      set (form, field, 0);
      return NULL;
    }
  number =
    node->first != NULL && node->first->kind == PC_NODE_MATCH ? node->first->first : node->first;
  form->values[field + 1] = number != NULL ? number->number : 1;
  return (number == NULL || number->kind == PC_NODE_NUMBER)
             && pc_node_find_modifier (&(PcNode){ .first = node->next }, family.least, family.most)
                  == NULL
           ? node
           : NULL;
}

/* The field after that of a choice holds its number. */
static void
choose (PcForm *form, PcFormField field, gint64 choice, gint64 shift)
{
  set (form, field, choice);
  set (form, field + 1, form->values[field + 1] + shift);
}

static PcForm
read_dice (const PcNode *roll, const PcNode *dice)
{
  PcForm form = { TRUE, .known[PC_FORM_ADD] = TRUE };
  const PcNode *keep = find_simple (&form, PC_FORM_KEEP, dice, keeps);
  const PcNode *reroll = find_simple (&form, PC_FORM_REROLL, dice, rerolls);
  const PcNode *count = find_simple (&form, PC_FORM_COUNT, dice, counts);
  PcComparison rerolled = reroll != NULL ? reroll->first->operation.comparison : PC_UNEQUAL;
  PcComparison counted = count != NULL ? count->first->operation.comparison : PC_UNEQUAL;

  if (dice->first->kind == PC_NODE_NUMBER)
    set (&form, PC_FORM_DICE, dice->first->number);
  if (dice->first->next->kind == PC_NODE_NUMBER)
    set (&form, PC_FORM_FACES, dice->first->next->number);
  find_constant (roll, &form.values[PC_FORM_ADD]);
  set (&form, PC_FORM_EXPLODE,
       pc_node_find_modifier (dice, explosions.least, explosions.most) != NULL);
  if (keep != NULL)
    choose (&form, PC_FORM_KEEP, 1 + keep->modifier - keeps.least, 0);
  /* "r2" spares a 1. */
  if (rerolled == PC_BELOW || rerolled == PC_AT_MOST
      || (rerolled == PC_EQUAL && form.values[PC_FORM_REROLLED] == 1))
    choose (&form, PC_FORM_REROLL, reroll->modifier == PC_MODIFIER_REROLL ? 2 : 1,
            -(rerolled == PC_BELOW));
  if (counted != PC_UNEQUAL && form.values[PC_FORM_COUNTED] < G_MAXINT64)
    choose (&form, PC_FORM_COUNT,
            counted == PC_EQUAL   ? 3
            : counted >= PC_ABOVE ? 1
                                  : 2,
            (counted == PC_ABOVE) - (counted == PC_BELOW));
  return form;
}

PcForm
pc_form_read (const char *line, GHashTable *words)
{
  g_autoptr (PcStatement) statement = parse (line, words);
  const PcNode *dice = find_dice (statement);
  PcForm form = { FALSE };

  if (dice != NULL)
    return read_dice (statement->roll, dice);
  form.known[PC_FORM_DEFINED] = pc_statement_get_number (statement, &form.values[PC_FORM_DEFINED]);
  return form;
}

/* Returns (transfer full) the line with `text`, which it takes, in a place. */
static char *
replace (const char *line, PcPlace place, char *text)
{
  g_autofree char *taken = text;

  return pc_text_replace (line, place, taken);
}

/* The same in the place of all modifiers of a family, or else where the first belongs. */
static char *
replace_family (const char *line, const PcNode *dice, Family family, char *text)
{
  GString *edited = g_string_new (line);
  g_autofree char *taken = text;
  const PcNode *first = pc_node_find_modifier (dice, family.least, family.most);
  guint start = dice->first->next->place.end, n_removed = 0;

  PC_FOR_CHILDREN (node, dice)
    if (node->kind == PC_NODE_MODIFIER && node->modifier < family.least && first == NULL)
      start = node->place.end;
    else if (node->kind == PC_NODE_MODIFIER && node->modifier >= family.least
             && node->modifier <= family.most)
      {
        const char *from = g_utf8_offset_to_pointer (edited->str, node->place.start - n_removed);

        g_string_erase (edited, from - edited->str,
                        g_utf8_offset_to_pointer (from, node->place.end - node->place.start)
                          - from);
        n_removed += node->place.end - node->place.start;
      }
  g_string_insert (
    edited,
    g_utf8_offset_to_pointer (edited->str, first != NULL ? first->place.start : start)
      - edited->str,
    taken);
  return g_string_free (edited, FALSE);
}

static char *
write_choice (const char *prefix, gint64 number)
{
  return *prefix != '\0' ? g_strdup_printf ("%s%" G_GINT64_FORMAT, prefix, number) : g_strdup ("");
}

/* These are the spellings on which other tools agree. */
static char *
write_reroll (gint64 choice, gint64 up_to)
{
  if (choice == 2 && up_to != 1)
    return write_choice ("r<", up_to + (up_to < G_MAXINT64));
  return write_choice (choice == 0 ? "" : choice == 2 ? "r" : up_to == 1 ? "ro" : "ro<=", up_to);
}

/* Only dice that explode into themselves can be kept or dropped. */
static char *
write_keep (const char *line, GHashTable *words, const PcNode *dice, const gint64 *values)
{
  static const char *const spellings[] = { "", "kh", "kl", "dl", "dh" };
  g_autofree char *kept = replace_family (
    line, dice, keeps, write_choice (spellings[values[PC_FORM_KEEP]], values[PC_FORM_KEPT]));
  g_autoptr (PcStatement) statement = parse (kept, words);
  const PcNode *explosion =
    values[PC_FORM_KEEP] != 0 && find_dice (statement) != NULL
      ? pc_node_find_modifier (find_dice (statement), PC_MODIFIER_EXPLODE, PC_MODIFIER_EXPLODE)
      : NULL;

  return explosion != NULL ? pc_text_replace (kept, explosion->mark, "!!")
                           : g_steal_pointer (&kept);
}

char *
pc_form_write (const char *line, GHashTable *words, PcFormField field, gint64 value)
{
  static const char *const count_spellings[] = { "", "cs>=", "cs<=", "cs" };
  g_autoptr (PcStatement) statement = parse (line, words);
  const PcNode *dice = find_dice (statement);
  g_autofree char *two = NULL;
  PcForm form;
  gint64 *values = form.values;

  if (field == PC_FORM_DEFINED && pc_statement_get_number (statement, &(gint64){ 0 }))
    return replace (line, statement->roll->place, g_strdup_printf ("%" G_GINT64_FORMAT, value));
  if (field == PC_FORM_DEFINED || dice == NULL)
    return g_strdup (line);
  form = read_dice (statement->roll, dice);
  /* One die leaves nothing to choose from, and whoever asks to means advantage. */
  if (field == PC_FORM_KEEP && value != 0 && form.known[PC_FORM_DICE] && values[PC_FORM_DICE] == 1)
    {
      two = pc_text_replace (line, dice->first->place, "2");
      return pc_form_write (two, words, field, value);
    }
  if (!form.known[PC_FORM_KEPT])
    values[PC_FORM_KEPT] = 1;
  if (!form.known[PC_FORM_REROLLED])
    values[PC_FORM_REROLLED] = 1;
  if (!form.known[PC_FORM_COUNTED])
    values[PC_FORM_COUNTED] = MAX (1, values[PC_FORM_FACES] - values[PC_FORM_FACES] / 5);
  values[field] = value;

  switch (field)
    {
    case PC_FORM_DICE:
    case PC_FORM_FACES:
      return replace (line, (field == PC_FORM_DICE ? dice->first : dice->first->next)->place,
                      g_strdup_printf ("%" G_GINT64_FORMAT, value));
    case PC_FORM_SWEPT:
      return replace (line, dice->first->place,
                      g_strdup_printf ("[1..%" G_GINT64_FORMAT "]", value));
    case PC_FORM_ADD:
      return replace (line, find_constant (statement->roll, &(gint64){ 0 }),
                      value != 0 ? g_strdup_printf ("%+" G_GINT64_FORMAT, value) : g_strdup (""));
    case PC_FORM_KEEP:
    case PC_FORM_KEPT:
      return write_keep (line, words, dice, values);
    case PC_FORM_REROLL:
    case PC_FORM_REROLLED:
      return replace_family (line, dice, rerolls,
                             write_reroll (values[PC_FORM_REROLL], values[PC_FORM_REROLLED]));
    case PC_FORM_EXPLODE:
      return replace_family (
        line, dice, explosions,
        g_strdup (value == 0                                                      ? ""
                  : pc_node_find_modifier (dice, keeps.least, keeps.most) != NULL ? "!!"
                                                                                  : "!"));
    default:
      /* Failures go with the successes. */
      return replace_family (
        line, dice,
        (Family){ counts.least, values[PC_FORM_COUNT] == 0 ? PC_MODIFIER_FAIL : counts.most },
        write_choice (count_spellings[values[PC_FORM_COUNT]], values[PC_FORM_COUNTED]));
    }
}

gboolean
pc_form_check (PcFormField field, gint64 value, GError **error)
{
  const char *cause = field == PC_FORM_FACES && value < 1 ? _ ("A die needs at least one face.")
                      : value >= 0 || field == PC_FORM_ADD || field == PC_FORM_DEFINED ? NULL
                      : field == PC_FORM_DICE || field == PC_FORM_KEPT
                        ? _ ("The number of dice cannot be negative.")
                        : _ ("Type a face of the die.");

  if (cause != NULL)
    g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID, cause);
  return cause == NULL;
}
