/* SPDX-License-Identifier: MIT */

#include "ui/editor/completion.h"

#include "base/typed.h"

/* Unless it is asked to, it keeps quiet until so much is typed. */
#define FEWEST_LETTERS 2
#define MOST_PROPOSALS 50

G_DECLARE_FINAL_TYPE (PcProposal, pc_proposal, PC, PROPOSAL, GObject)

struct _PcProposal
{
  GObject parent_instance;
  char *word;
  char *parameters; /* With their brackets, or empty. */
};

G_DEFINE_FINAL_TYPE_WITH_CODE (PcProposal, pc_proposal, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void
finalize_proposal (GObject *object)
{
  g_free (PC_PROPOSAL (object)->word);
  g_free (PC_PROPOSAL (object)->parameters);
  G_OBJECT_CLASS (pc_proposal_parent_class)->finalize (object);
}

static void
pc_proposal_class_init (PcProposalClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize_proposal;
}

static void
pc_proposal_init (PcProposal *self)
{
}

G_DECLARE_FINAL_TYPE (PcCompletion, pc_completion, PC, COMPLETION, GObject)

struct _PcCompletion
{
  GObject parent_instance;
  PcResults *results;
};

static int
compare_proposals (gconstpointer a, gconstpointer b, gpointer data)
{
  return g_utf8_collate (((const PcProposal *) a)->word, ((const PcProposal *) b)->word);
}

static void
propose (GListStore *proposals, const char *word, const char *parameters)
{
  g_autoptr (PcProposal) proposal = g_object_new (pc_proposal_get_type (), NULL);

  proposal->word = g_strdup (word);
  proposal->parameters =
    *parameters != '\0' ? g_strconcat ("(", parameters, ")", NULL) : g_strdup ("");
  g_list_store_insert_sorted (proposals, proposal, compare_proposals, NULL);
}

/* A word that is typed in full needs no help. */
static gboolean
goes_on (const char *key, const char *typed)
{
  return g_str_has_prefix (key, typed) && !g_str_equal (key, typed);
}

static void
propose_words (GListStore *proposals, const PcGlossary *glossary, const char *typed, guint line)
{
  GHashTableIter iterator;
  const PcWord *word;
  const char *key;

  for (g_hash_table_iter_init (&iterator, glossary->words);
       g_list_model_get_n_items (G_LIST_MODEL (proposals)) < MOST_PROPOSALS
       && g_hash_table_iter_next (&iterator, (gpointer *) &key, (gpointer *) &word);)
    if (goes_on (key, typed) && !(word->is_name && word->line == line))
      {
        const PcNode *head = ((const PcStatement *) glossary->statements->pdata[word->line])->head;
        g_autoptr (GString) parameters = g_string_new (NULL);

        for (const PcNode *parameter = head != NULL ? head->first : NULL; parameter != NULL;
             parameter = parameter->next)
          g_string_append_printf (parameters, "%s%s", parameters->len > 0 ? ", " : "",
                                  parameter->text);
        propose (proposals, word->text, parameters->str);
      }
}

/* See PcOperator for the letters. */
static char *
spell_arguments (const PcOperator *operation)
{
  static const char letters[] = "rnkmdqof";
  const char *const names[] = { pc_kind_is_reading (operation - pc_operators) ? "pool" : "roll",
                                "n",
                                "k",
                                "match",
                                "{cards}",
                                "a/b",
                                "pool",
                                "f in 1..6: roll" };
  GString *text = g_string_new (NULL);

  if (operation == &pc_operators[PC_ROLL_BRANCH])
    g_string_append (text, "roll, match: a, …, otherwise");
  else
    for (const char *letter = operation->arguments; *letter != '\0'; letter++)
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                              names[strchr (letters, *letter) - letters]);
  return g_string_free (g_string_append (text, operation->takes_list ? ", …" : ""), FALSE);
}

static void
propose_functions (GListStore *proposals, GHashTable *words, const char *typed)
{
  /* These are other spellings of a branch and of a division. */
  static const char *const others[][2] = { { "if", "test, a, b" }, { "floor", "a/b" } };

  for (const PcOperator *operation = pc_operators; operation < pc_operators + PC_N_ROLL_KINDS;
       operation++)
    if (operation->spelling != NULL && operation->arguments != NULL
        && goes_on (operation->spelling, typed)
        && !g_hash_table_contains (words, operation->spelling))
      {
        g_autofree char *parameters = spell_arguments (operation);

        propose (proposals, operation->spelling, parameters);
      }
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    if (goes_on (others[i][0], typed) && !g_hash_table_contains (words, others[i][0]))
      propose (proposals, others[i][0], others[i][1]);
}

static void
refilter (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GListModel *model)
{
  const PcResolved *resolved = pc_results_get_resolved (PC_COMPLETION (provider)->results);
  g_autofree char *word = gtk_source_completion_context_get_word (context);
  g_autofree char *typed = pc_typed_get_key (word);
  g_autofree char *before = NULL;
  GtkTextIter start, end;

  g_list_store_remove_all (G_LIST_STORE (model));
  if (resolved == NULL || resolved->document->language != NULL
      || !gtk_source_completion_context_get_bounds (context, &start, &end))
    return;
  gtk_text_iter_set_line_offset (&start, 0);
  before = gtk_text_iter_get_text (&start, &end);
  /* Comments, headings and labels are the user's own words. */
  if (gtk_source_completion_context_get_activation (context)
        != GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED
      && (g_utf8_strlen (typed, -1) < FEWEST_LETTERS
          || g_regex_match_simple ("^\\s*(==|show )|#|\"[^\",)]*$", before, 0, 0)))
    return;
  propose_words (G_LIST_STORE (model), &resolved->glossary, typed,
                 pc_document_find_at (resolved->document, gtk_text_iter_get_offset (&start)));
  propose_functions (G_LIST_STORE (model), resolved->glossary.words, typed);
}

static GListModel *
populate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GError **error)
{
  GListModel *model = G_LIST_MODEL (g_list_store_new (pc_proposal_get_type ()));

  /* The context may outlive its window, and needs the buffer to the last. */
  g_object_set_data_full (G_OBJECT (context), "buffer",
                          g_object_ref (gtk_source_completion_context_get_buffer (context)),
                          g_object_unref);
  refilter (provider, context, model);
  return model;
}

static void
display (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
         GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
  g_autofree char *text =
    g_strconcat (PC_PROPOSAL (proposal)->word, PC_PROPOSAL (proposal)->parameters, NULL);

  gtk_source_completion_cell_set_text (cell, gtk_source_completion_cell_get_column (cell)
                                                 == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT
                                               ? text
                                               : NULL);
}

static void
activate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GtkSourceCompletionProposal *proposal)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (gtk_source_completion_context_get_buffer (context));
  g_autofree char *text = g_strconcat (
    PC_PROPOSAL (proposal)->word, *PC_PROPOSAL (proposal)->parameters != '\0' ? "(" : "", NULL);
  GtkTextIter start, end;

  if (!gtk_source_completion_context_get_bounds (context, &start, &end))
    return;
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
}

static void
init_provider (GtkSourceCompletionProviderInterface *interface)
{
  interface->populate = populate;
  interface->refilter = refilter;
  interface->display = display;
  interface->activate = activate;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (PcCompletion, pc_completion, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                      init_provider))

static void
pc_completion_class_init (PcCompletionClass *class)
{
}

static void
pc_completion_init (PcCompletion *self)
{
}

void
pc_completion_install (GtkSourceView *view, PcResults *results)
{
  g_autoptr (PcCompletion) self = g_object_new (pc_completion_get_type (), NULL);

  self->results = results;
  g_object_set (gtk_source_view_get_completion (view), "select-on-show", FALSE, "show-icons", FALSE,
                NULL);
  gtk_source_completion_add_provider (gtk_source_view_get_completion (view),
                                      GTK_SOURCE_COMPLETION_PROVIDER (self));
}
