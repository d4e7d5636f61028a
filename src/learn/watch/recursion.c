/* SPDX-License-Identifier: MIT */

/* The call tree of one sum. It is the same with a memo and without, but for the branches that the
 * one cuts off and the other repeats. */

#include "learn/watch/narration.h"
#include "learn/watch/pictures.h"
#include "learn/watch/strip.h"
#include "paint/legend.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  PcCanvas *canvas;
  const PcReplay *replay;
  PcDice roll;
  cairo_rectangle_t box;
} Tree;

/* The `index`-th of the nodes at a depth. */
typedef struct
{
  gint64 depth;
  gint64 index;
  gsize step;
  gint64 ways; /* That it has returned, or PC_UNKNOWN. */
  guint call;  /* Its place in the list of calls. */
} Node;

static double
get_room (const Tree *tree, gint64 depth)
{
  return tree->box.width / pow ((double) tree->roll.faces, (double) depth);
}

static double
get_x (const Tree *tree, Node node)
{
  return tree->box.x + ((double) node.index + 0.5) * get_room (tree, node.depth);
}

static double
get_y (const Tree *tree, gint64 depth)
{
  return tree->box.y + tree->box.height * (double) depth / (double) (tree->roll.dice - 1);
}

static void
add_edge (const Tree *tree, Node node)
{
  if (node.depth == 0)
    return;
  cairo_move_to (tree->canvas->cr,
                 get_x (tree, (Node){ node.depth - 1, node.index / tree->roll.faces }),
                 get_y (tree, node.depth - 1));
  cairo_line_to (tree->canvas->cr, get_x (tree, node), get_y (tree, node.depth));
}

static void
stroke (const Tree *tree, double opacity, double width)
{
  pc_canvas_use (tree->canvas, pc_colour_fade (tree->canvas->palette.ink, opacity));
  cairo_set_line_width (tree->canvas->cr, width);
  cairo_stroke (tree->canvas->cr);
}

/* Returns (transfer full) the calls so far, since the last at the root. `path` gets the way to the
 * one that the last step made or finished. */
static GArray *
list_calls (const Tree *tree, Node *path, gint64 *depth)
{
  const PcStep *steps = tree->replay->trace->steps;
  GArray *calls = g_array_new (FALSE, FALSE, sizeof (Node));

  *depth = -1;
  for (gsize i = 0; i < tree->replay->position; i++)
    {
      *depth = tree->roll.dice - steps[i].dice;
      if (steps[i].kind == PC_STEP_COUNT)
        {
          g_array_index (calls, Node, path[*depth].call).ways = steps[i].ways;
          continue;
        }
      g_array_set_size (calls, *depth == 0 ? 0 : calls->len);
      path[*depth] =
        (Node){ *depth,
                *depth == 0 ? 0
                            : path[*depth - 1].index * tree->roll.faces
                                + steps[path[*depth - 1].step].sum - steps[i].sum - 1,
                i, steps[i].kind == PC_STEP_ASK ? PC_UNKNOWN : steps[i].ways, calls->len };
      g_array_append_val (calls, path[*depth]);
    }
  return calls;
}

static PcRole
get_role (const Tree *tree, Node node)
{
  const PcStep *step = &tree->replay->trace->steps[node.step];

  return step->kind == PC_STEP_BASE && step->ways == 0 ? PC_ROLE_PLAIN
         : tree->replay->repeated[node.step]           ? PC_ROLE_TARGET
                                                       : PC_ROLE_SOURCE;
}

/* What is solved again is shaded, and what is cut off is grey. */
static void
shade_below (const Tree *tree, Node node)
{
  PcCanvas *canvas = tree->canvas;
  gboolean is_cut = tree->replay->trace->picture == PC_PICTURE_MEMO;
  double x = get_x (tree, node), half = 0.47 * get_room (tree, node.depth);

  if (get_role (tree, node) != PC_ROLE_TARGET || node.depth == tree->roll.dice - 1)
    return;
  cairo_move_to (canvas->cr, x, get_y (tree, node.depth));
  cairo_line_to (canvas->cr, x + half, get_y (tree, node.depth + 1));
  cairo_line_to (canvas->cr, x + half, get_y (tree, tree->roll.dice - 1) + 4);
  cairo_line_to (canvas->cr, x - half, get_y (tree, tree->roll.dice - 1) + 4);
  cairo_line_to (canvas->cr, x - half, get_y (tree, node.depth + 1));
  pc_canvas_use (
    canvas,
    pc_colour_fade (pc_role_get_colour (canvas, is_cut ? PC_ROLE_PLAIN : PC_ROLE_TARGET), 0.2));
  cairo_fill (canvas->cr);
}

static void
paint_node (PcCanvas *canvas, double x, double y, double radius, PcRole role, gboolean current)
{
  PcColour colour = pc_role_get_colour (canvas, role),
           solid = { colour.red, colour.green, colour.blue, 1 };

  if (role == PC_ROLE_TARGET)
    cairo_rectangle (canvas->cr, x - radius, y - radius, 2 * radius, 2 * radius);
  else
    cairo_arc (canvas->cr, x, y, radius, 0, 2 * G_PI);
  pc_canvas_use (canvas, pc_palette_tint (&canvas->palette, solid,
                                          colour.alpha * (radius > 0.4 * canvas->line ? 0.3 : 1)));
  cairo_fill_preserve (canvas->cr);
  pc_canvas_use (canvas, current ? canvas->palette.ink : colour);
  cairo_set_line_width (canvas->cr, current ? 2 : fmin (1, radius / 2));
  cairo_stroke (canvas->cr);
}

static void
paint_call (const Tree *tree, Node node, gboolean current)
{
  PcCanvas *canvas = tree->canvas;
  double radius = current ? 0.7 * canvas->line
                          : CLAMP (0.44 * get_room (tree, node.depth), 0.6, 0.7 * canvas->line);
  double x = get_x (tree, node), y = get_y (tree, node.depth);

  paint_node (canvas, x, y, radius, get_role (tree, node), current);
  if (radius > 0.4 * canvas->line)
    pc_strip_write_number (canvas,
                           (cairo_rectangle_t){ x - radius, y - radius, 2 * radius, 2 * radius },
                           tree->replay->trace->steps[node.step].sum, PC_TEXT_SMALL, current);
}

static void
write_answer (const Tree *tree, Node node)
{
  g_autofree char *text = g_strdup_printf ("→%d", (int) node.ways);

  if (node.ways != PC_UNKNOWN && get_room (tree, node.depth) > 3 * tree->canvas->line)
    pc_canvas_write (tree->canvas, get_x (tree, node) + 0.75 * tree->canvas->line,
                     get_y (tree, node.depth),
                     (PcText){ text, PC_TEXT_SMALL, TRUE, .align_y = 0.5 });
}

static void
paint_tree (const Tree *tree)
{
  Node path[PC_TRACE_MOST_DICE + 1] = { 0 };
  gint64 current;
  g_autoptr (GArray) calls = list_calls (tree, path, &current);

  for (guint i = 0; i < calls->len; i++)
    shade_below (tree, g_array_index (calls, Node, i));
  for (guint i = 0; i < calls->len; i++)
    if (get_room (tree, g_array_index (calls, Node, i).depth) > 1.5)
      add_edge (tree, g_array_index (calls, Node, i));
  stroke (tree, 0.4, 0.8);
  for (gint64 depth = 0; depth <= current; depth++)
    add_edge (tree, path[depth]);
  stroke (tree, 1, 2);
  for (guint i = 0; i < calls->len; i++)
    paint_call (tree, g_array_index (calls, Node, i), FALSE);
  for (gint64 depth = 0; depth <= current; depth++)
    paint_call (tree, path[depth], TRUE);
  for (guint i = 0; i < calls->len; i++)
    write_answer (tree, g_array_index (calls, Node, i));
}

void
pc_picture_paint_recursion (PcCanvas *canvas, const PcReplay *replay, double phase)
{
  gboolean has_memo = replay->trace->picture == PC_PICTURE_MEMO;
  const char *labels[] = { _ ("Out of reach"), _ ("Sum asked for"),
                           has_memo ? _ ("Cut off: in the memo") : _ ("Solved before") };
  Tree tree = { canvas, replay, replay->trace->roll, { 4 * canvas->line } };
  const PcStep *root = replay->step;
  double bottom;
  PcLegend legend = { 0, 0 };

  while (root != NULL && root->dice < tree.roll.dice)
    root--;
  bottom = pc_strip_paint_result (canvas, replay, root != NULL ? root->sum : 0);
  for (PcRole role = 0; role < G_N_ELEMENTS (labels); role++)
    {
      cairo_rectangle_t sample = pc_legend_add (&legend, canvas, labels[role]);

      paint_node (canvas, sample.x + sample.width - 8, sample.y + sample.height / 2,
                  0.41 * canvas->line, role, FALSE);
    }
  tree.box.y = legend.y + 1.9 * canvas->line;
  tree.box.width = canvas->width - canvas->line - tree.box.x;
  tree.box.height = bottom - canvas->line - tree.box.y;
  for (gint64 depth = 0; depth < tree.roll.dice; depth++)
    {
      g_autofree char *name = pc_narration_name_dice (tree.roll.dice - depth);

      pc_strip_write_caption (canvas, get_y (&tree, depth) - 0.45 * canvas->line, name);
    }
  paint_tree (&tree);
}
