/* SPDX-License-Identifier: MIT */

#include "ui/explore/cell-cursor.h"

#include "paint/card.h"

#define RING_RADIUS 8
#define OUTLINE_WIDTH 2

void
pc_cell_cursor_move (gpointer view, const PcSheet *sheet, PcSheetCell cell, gboolean extend)
{
  g_autofree char *sentence = pc_sheet_read_aloud (sheet, cell);

  pc_canvas_view_announce (view, sentence);
  pc_sheets_point (pc_widget_get_session (view)->sheets, sheet, cell, extend);
}

static gsize
advance (gsize position, gint64 distance, gsize length)
{
  return CLAMP ((gint64) position + distance, 0, (gint64) length - 1);
}

void
pc_cell_cursor_step (gpointer view, const PcSheet *sheet, gsize n_rows, gint64 down, gint64 right,
                     gboolean extend)
{
  PcSheets *sheets = pc_widget_get_session (view)->sheets;
  PcSheetCell cursor = pc_sheets_get_cursor (sheets, sheet);
  PcSpan selected = pc_sheets_get_selection (sheets, sheet);
  gboolean moves = selected.first < selected.end || extend || ABS (down + right) > 1;

  pc_cell_cursor_move (view, sheet,
                       (PcSheetCell){ advance (cursor.row, moves * down, n_rows),
                                      advance (cursor.column, moves * right, sheet->n_columns) },
                       extend);
}

gboolean
pc_cell_cursor_press (gpointer view, const PcSheet *sheet, gsize n_rows, gsize page, guint key,
                      GdkModifierType state)
{
  PcSheets *sheets = pc_widget_get_session (view)->sheets;
  PcSheetCell cursor = pc_sheets_get_cursor (sheets, sheet);
  /* Among sums the cursor is a whole row, so Home and End go up and down. */
  gboolean is_row = sheet->options.show == PC_SHOW_SUMS;
  gint64 to_end = (gint64) G_MAXINT32 * ((key == GDK_KEY_End) - (key == GDK_KEY_Home));
  gint64 down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up) + (is_row ? to_end : 0)
                + (gint64) MAX (1, page) * ((key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up));
  gint64 right = is_row ? 0 : (key == GDK_KEY_Right) - (key == GDK_KEY_Left) + to_end;

  if (sheet->n_columns == 0)
    return FALSE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    pc_sheets_activate (sheets, sheet,
                        (PcSheetCell){ MIN (cursor.row, n_rows - 1), cursor.column });
  else if (key == GDK_KEY_a && (state & GDK_CONTROL_MASK))
    pc_sheets_select_all (sheets, sheet);
  else if (down != 0 || right != 0)
    pc_cell_cursor_step (view, sheet, n_rows, down, right, (state & GDK_SHIFT_MASK) != 0);
  else
    return FALSE;
  return TRUE;
}

/* The outer edge of a box's outline. */
static GskRoundedRect
find_outline (cairo_rectangle_t box)
{
  float radius = box.width == 0 ? RING_RADIUS + OUTLINE_WIDTH / 2.0F : OUTLINE_WIDTH / 2.0F;
  graphene_rect_t edge = GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height);
  GskRoundedRect outline;

  graphene_rect_round_extents (graphene_rect_inset (&edge, -radius, -radius), &edge);
  return *gsk_rounded_rect_init_from_rect (&outline, &edge, radius);
}

void
pc_cell_cursor_snapshot (gpointer view, GtkSnapshot *snapshot, cairo_rectangle_t box)
{
  static const float widths[] = { OUTLINE_WIDTH, OUTLINE_WIDTH, OUTLINE_WIDTH, OUTLINE_WIDTH };
  GskRoundedRect outline = find_outline (box);
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (view), &ink);
  if (gtk_widget_get_focus_child (view) != NULL)
    gtk_snapshot_append_border (snapshot, &outline, widths, (GdkRGBA[]){ ink, ink, ink, ink });
}

void
pc_cell_cursor_paint_hover (PcCanvas *canvas, const PcSheet *sheet, PcSheetCell cell,
                            cairo_rectangle_t box)
{
  g_auto (PcCellText) text = pc_sheet_describe (sheet, cell.row, cell.column);

  if (box.width == 0)
    cairo_arc (canvas->cr, box.x, box.y, RING_RADIUS, 0, 2 * G_PI);
  else
    pc_canvas_add_box (canvas, box.x, box.y, box.x + box.width, box.y + box.height);
  pc_canvas_use (canvas, canvas->palette.ink);
  cairo_set_line_width (canvas->cr, OUTLINE_WIDTH);
  cairo_stroke (canvas->cr);
  pc_card_paint (canvas, (PcCard){ text.roll, text.question, text.figure }, box.x + box.width / 2,
                 box.y + box.height / 2, box.width / 2 + 4);
}
