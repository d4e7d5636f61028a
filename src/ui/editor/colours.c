/* SPDX-License-Identifier: MIT */

#include "ui/editor/colours.h"

#include "notation/rows.h"
#include "ui/widgets/widget.h"

/* GTK takes long over many tags in one line. */
#define LONGEST_COLOURED 2000

/* A later one wins. */
typedef enum
{
  DICE,
  BUILT_IN,
  LABEL,
  NAME,
  COMMENT,
  MISTAKE,
  N_TAGS
} Tag;

/* Light and dark, and both again in high contrast. */
static const struct
{
  const char *name, *colours[4];
} tags[] = {
  { "dice", { "#1a5fb4", "#78aeed", "#003c8f", "#b3d4ff" } },
  { "built-in", { "#813d9c", "#dc8add", "#561c6e", "#f2c2f2" } },
  { "label", { "#1b7348", "#8ff0a4", "#004d29", "#c2f7cd" } },
  { "name" },
  { "comment", { "#6b6a6e", "#a3a29f", "#3d3846", "#deddda" } },
  { "mistake", { "#c01c28", "#ff7b63", "#8f000b", "#ffb3a5" } },
};

static void
set_colours (GtkTextBuffer *buffer)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  guint choice =
    adw_style_manager_get_dark (style) + 2 * adw_style_manager_get_high_contrast (style);

  for (Tag tag = 0; tag < N_TAGS; tag++)
    g_object_set (
      gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), tags[tag].name),
      "foreground", tags[tag].colours[choice], NULL);
}

void
pc_colours_install (GtkTextBuffer *buffer)
{
  for (Tag tag = 0; tag < N_TAGS; tag++)
    gtk_text_buffer_create_tag (buffer, tags[tag].name,
                                tag == NAME      ? "weight"
                                : tag == MISTAKE ? "underline"
                                                 : NULL,
                                tag == NAME ? PANGO_WEIGHT_BOLD : PANGO_UNDERLINE_ERROR, NULL);
  PC_LISTEN (adw_style_manager_get_default (), "notify::dark", set_colours, buffer);
  PC_LISTEN (adw_style_manager_get_default (), "notify::high-contrast", set_colours, buffer);
  set_colours (buffer);
}

typedef struct
{
  GtkTextBuffer *buffer;
  const PcTypedLine *typed;
} Line;

static void
mark (Line line, Tag tag, guint from, guint to)
{
  GtkTextIter start, end;

  if (from >= to)
    return;
  gtk_text_buffer_get_iter_at_offset (line.buffer, &start, (int) (line.typed->place.start + from));
  gtk_text_buffer_get_iter_at_offset (
    line.buffer, &end, (int) MIN ((guint64) line.typed->place.start + to, line.typed->place.end));
  gtk_text_buffer_apply_tag_by_name (line.buffer, tags[tag].name, &start, &end);
}

static void
mark_node (Line line, const PcNode *node)
{
  gboolean is_spelled = node->mark.start < node->mark.end
                        && g_unichar_isalpha (g_utf8_get_char (
                          g_utf8_offset_to_pointer (line.typed->text, node->mark.start)));

  if (node->kind == PC_NODE_DICE)
    mark (line, DICE,
          node->first != NULL && node->first->kind == PC_NODE_NUMBER ? node->place.start
                                                                     : node->mark.start,
          node->place.end);
  else if (node->kind == PC_NODE_LABEL)
    mark (line, LABEL, node->place.start, node->place.end);
  else if (node->kind == PC_NODE_LET || node->kind == PC_NODE_HEAD)
    mark (line, NAME, node->mark.start, node->mark.end);
  else if (is_spelled
           && (node->kind == PC_NODE_CALL || node->kind == PC_NODE_FOLD
               || node->kind == PC_NODE_STEP || node->kind == PC_NODE_PREFIX))
    mark (line, BUILT_IN, node->mark.start, node->mark.end);
}

static void
mark_statement (Line line, const PcStatement *statement, gboolean is_show_line)
{
  guint gap = 0, at = 0;

  mark (line, is_show_line ? BUILT_IN : NAME, 0,
        is_show_line              ? G_MAXUINT
        : statement->head != NULL ? statement->head->mark.end
                                  : statement->place.start);
  for (guint i = 0; !is_show_line && statement->nodes != NULL && i < statement->nodes->len; i++)
    mark_node (line, statement->nodes->pdata[i]);
  mark (line, COMMENT, statement->place.end, G_MAXUINT);
  for (const char *next = line.typed->text; *next != '\0'; next = g_utf8_next_char (next), at++)
    if (!g_str_has_prefix (next, PC_GAP))
      {
        mark (line, COMMENT, gap, at);
        gap = at + 1;
      }
}

/* A comment may have begun in an earlier line. */
static void
mark_pieces (Line line, const GArray *pieces, guint *next)
{
  static const Tag roles[] = {
    [PC_ROLE_DICE] = DICE,    [PC_ROLE_BUILT_IN] = BUILT_IN, [PC_ROLE_LABEL] = LABEL,
    [PC_ROLE_KEYWORD] = NAME, [PC_ROLE_OUTPUT] = NAME,       [PC_ROLE_COMMENT] = COMMENT,
  };
  PcPlace whole = line.typed->place;

  while (*next < pieces->len && g_array_index (pieces, PcPiece, *next).place.end <= whole.start)
    ++*next;
  for (guint i = *next; i < pieces->len && whole.end - whole.start <= LONGEST_COLOURED; i++)
    {
      PcPiece piece = g_array_index (pieces, PcPiece, i);

      if (piece.place.start >= whole.end)
        return;
      if (piece.role != PC_ROLE_PLAIN)
        mark (line, roles[piece.role], MAX (piece.place.start, whole.start) - whole.start,
              piece.place.end - whole.start);
    }
}

void
pc_colours_apply (GtkTextBuffer *buffer, const PcDocument *document, PcResults *results,
                  PcSpan lines, guint spared)
{
  const PcResolved *resolved = pc_results_get_resolved (results);
  gboolean is_read = resolved != NULL && resolved->document == document;
  guint next_piece = 0;
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_offset (buffer, &start,
                                      (int) document->lines[lines.first].place.start);
  gtk_text_buffer_get_iter_at_offset (buffer, &end, (int) document->lines[lines.end - 1].place.end);
  for (Tag tag = 0; tag < N_TAGS; tag++)
    gtk_text_buffer_remove_tag_by_name (buffer, tags[tag].name, &start, &end);
  for (gsize i = lines.first; i < lines.end; i++)
    {
      Line line = { buffer, &document->lines[i] };
      const PcLineState *state = pc_results_get_line (results, line.typed->id);
      const GError *problem = is_read && state != NULL && line.typed->id != spared
                                ? pc_line_state_get_problem (state)
                                : NULL;
      const PcErrorPrivate *details = problem != NULL ? pc_error_get_details (problem) : NULL;

      if (document->pieces != NULL)
        mark_pieces (line, document->pieces, &next_piece);
      else if (line.typed->kind == PC_LINE_BLANK || line.typed->hidden)
        mark (line, COMMENT, 0, G_MAXUINT);
      else if (line.typed->kind == PC_LINE_HEADING)
        mark (line, NAME, 0, G_MAXUINT);
      else if (line.typed->kind == PC_LINE_STATEMENT
               && line.typed->place.end - line.typed->place.start <= LONGEST_COLOURED)
        mark_statement (line, resolved->glossary.statements->pdata[i],
                        resolved->lines[i].is_show_line);
      if (details != NULL)
        mark (line, MISTAKE, details->place.start, details->place.end);
    }
}
