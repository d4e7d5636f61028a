/* SPDX-License-Identifier: MIT */

#include "notation/faces.h"

#include "notation/integer.h"
#include "notation/lookup.h"
#include "roll/build.h"

#include <glib/gi18n.h>

/* A run of faces, or a roll that is thrown when it comes up. */
typedef struct
{
  PcRange run;
  PcRoll *roll;
  gint64 weight;
} Item;

static void
clear_item (gpointer item)
{
  g_clear_pointer (&((Item *) item)->roll, pc_roll_unref);
}

static Item
read_item (PcDraft *draft)
{
  PcReader *reader = draft->reader;
  guint start = pc_reader_find_start (reader);
  Item item = { .roll = reader->read (reader, PC_LEVEL_LET), .weight = 1 };

  if (item.roll->facts.is_constant || draft->fields.kind == PC_ROLL_DRAW
      || pc_reader_peek (reader) == '.')
    item.run.from = item.run.to =
      pc_draft_take_number (draft, start, g_steal_pointer (&item.roll), NULL);
  if (pc_reader_take (reader, ".."))
    item.run.to = pc_draft_read_number (draft, FALSE, NULL);
  if (pc_reader_take (reader, ":"))
    item.weight = pc_draft_read_number (draft, FALSE, NULL);
  if (reader->pass->is_trial)
    item.run.to = item.run.from;
  if (item.run.to < item.run.from)
    pc_reader_fail (reader, pc_reader_since (reader, start),
                    _ ("A run goes from one fixed number up to another, such as 7..9."));
  if (item.weight < 1)
    pc_reader_fail (reader, pc_reader_since (reader, start),
                    _ ("A face needs a weight of at least 1."));
  return item;
}

static GArray *
read_items (PcDraft *draft)
{
  PcReader *reader = draft->reader;
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));
  gboolean was_in_faces = reader->in_faces;

  g_array_set_clear_func (items, clear_item);
  pc_reader_open (reader, "{");
  reader->in_faces = TRUE;
  if (pc_reader_peek (reader) == '}')
    pc_reader_fail (reader, (PcPlace){ reader->end_of_last - 1, reader->position + 1 },
                    _ ("A die needs at least one face."));
  do
    g_array_append_vals (items, (const Item[]){ read_item (draft) }, 1);
  while (pc_reader_take (reader, ","));
  reader->in_faces = was_in_faces;
  pc_reader_close (reader, "}");
  return items;
}

/* With `rolls`, these get a roll for each face, and the term has their indices. */
static PcTerm *
list_faces (PcReader *reader, const GArray *items, GPtrArray *rolls)
{
  PcTerm *term = pc_term_new ((PcRange){ G_MAXINT64, -G_MAXINT64 });

  term->custom = g_array_new (FALSE, FALSE, sizeof (PcFace));
  for (guint i = 0; i < items->len; i++)
    {
      Item item = g_array_index (items, Item, i);

      for (PcWide value = item.run.from; value <= item.run.to; value++)
        {
          PcFace face = { rolls != NULL ? rolls->len : (gint64) value, item.weight,
                          rolls == NULL && value > item.run.from };

          g_array_append_val (term->custom, face);
          term->faces =
            (PcRange){ MIN (term->faces.from, face.value), MAX (term->faces.to, face.value) };
          if (rolls != NULL)
            g_ptr_array_add (rolls, item.roll != NULL ? pc_roll_ref (item.roll)
                                                      : pc_roll_new_number ((gint64) value));
        }
    }
  /* Long lists take as long as long text. */
  reader->pass->n_read += term->custom->len > 100 ? term->custom->len : 0;
  return term;
}

static gint64
fit (long double bound)
{
  const gint64 most = G_MAXINT64 / 2;

  return (gint64) CLAMP (bound, -most, most);
}

static PcTerm *
add_choice (PcDraft *draft, const GArray *items, guint start)
{
  GPtrArray *rolls = pc_operands_new (NULL, NULL);
  PcRoll *choice = pc_draft_make (
    draft->reader, start,
    (PcRoll){ PC_ROLL_CHOICE, rolls, .term = list_faces (draft->reader, items, rolls) });

  g_ptr_array_add (draft->fields.operands, choice);
  return pc_term_new ((PcRange){ fit (choice->facts.bounds.low), fit (choice->facts.bounds.high) });
}

void
pc_faces_read_list (PcDraft *draft)
{
  PcReader *reader = draft->reader;
  guint start = pc_reader_find_start (reader);
  g_autoptr (GArray) items = read_items (draft);
  Item first = g_array_index (items, Item, 0);
  gboolean is_one_run = draft->fields.kind == PC_ROLL_DICE && items->len == 1 && first.weight == 1
                        && first.run.from < first.run.to;
  gboolean has_rolls = FALSE;
  PcWide n_faces = 0;

  for (guint i = 0; i < items->len; i++)
    {
      n_faces += (PcWide) g_array_index (items, Item, i).run.to
                 - g_array_index (items, Item, i).run.from + 1;
      has_rolls |= g_array_index (items, Item, i).roll != NULL;
    }
  if (n_faces > (is_one_run ? PC_MAX_SUMS : PC_MAX_FACES))
    pc_reader_fail (reader, pc_reader_since (reader, start),
                    _ ("There are too many faces: the limit is %d."),
                    is_one_run ? PC_MAX_SUMS : PC_MAX_FACES);
  else if (n_faces > 100 && reader->pass->n_read > PC_MAX_READ / 10)
    pc_reader_fail (reader, pc_reader_since (reader, start),
                    _ ("There are too many faces: the limit is %d."), PC_MAX_READ / 10);
  draft->fields.term = reader->error != NULL ? pc_term_new ((PcRange){ 1, 1 })
                       : is_one_run          ? pc_term_new (first.run)
                       : has_rolls           ? add_choice (draft, items, start)
                                             : list_faces (reader, items, NULL);
}

void
pc_faces_read (PcDraft *draft)
{
  static GRegex *fate;
  PcReader *reader = draft->reader;
  guint word = pc_reader_measure_word (reader, 0);
  PcTerm *term;

  if (pc_reader_peek (reader) == '{')
    {
      pc_faces_read_list (draft);
      return;
    }
  term = draft->fields.term = pc_term_new ((PcRange){ 1, 100 });
  if (pc_reader_peek (reader) == 'f'
      && (pc_reader_matches (reader, (PcPlace){ reader->position, reader->position + word }, &fate,
                             "f" PC_MODIFIERS "$")
          || pc_lookup_before_modifiers (reader, 0) <= 1))
    {
      PcPlace letter = { reader->position, reader->position + 1 };
      const PcBinding *binding = pc_lookup_binding (reader, letter);
      const PcDefinition *definition = pc_lookup_definition (reader, letter);

      /* A bound word is let off, since canonical notation may have both. */
      if (binding != NULL ? binding->roll->kind != PC_ROLL_BOUND
                          : definition != NULL && definition->parameters->len == 0)
        {
          pc_reader_fail (reader, letter, _ ("This could be Fate dice, or dice with f faces."));
          pc_reader_offer (reader, letter, "(f)");
          pc_reader_offer (reader, letter, "{-1..1}");
        }
      pc_reader_skip (reader, 1);
      term->faces = (PcRange){ -1, 1 };
    }
  else if (!pc_reader_take (reader, "%")
           && (g_unichar_isdigit (pc_reader_peek_ahead (reader, 2))
               || !pc_reader_take (reader, "00")))
    {
      if (word == 0 && !pc_integer_is_next (reader) && pc_reader_peek (reader) != '(')
        pc_reader_fail_here (reader, _ ("the number of faces"));
      term->faces.to = pc_draft_read_number (draft, TRUE, &term->faces_hole);
      if (term->faces.to < 1 && term->faces_hole == 0)
        pc_reader_fail (reader, pc_reader_since (reader, draft->start),
                        _ ("A die needs at least one face."));
      term->faces.to = MAX (1, term->faces.to);
    }
}
