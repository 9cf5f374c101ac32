/* A widget that a cairo painter fills. It follows the style, times an animation, and can lay an
 * invisible, accessible child over each cell of its picture.
 *
 * A focusable board takes the focus when clicked. With cells, give it the role GRID; the cursor's
 * cell then holds the focus, and the board's own controllers still see the keys. */
#pragma once

#include <adwaita.h>

#include "paint/draw.h"

G_BEGIN_DECLS

#define TRI_TYPE_BOARD (tri_board_get_type ())
G_DECLARE_DERIVABLE_TYPE (TriBoard, tri_board, TRI, BOARD, GtkWidget)

struct _TriBoardClass {
  GtkWidgetClass parent_class;

  /* On a transparent image. gtk_widget_queue_draw() asks for it. */
  void (*paint) (TriBoard *self, cairo_t *cr, double width, double height, const Palette *palette);
  /* With cells only. gtk_widget_queue_allocate() asks where they are again. */
  PaintRect (*locate_cell) (TriBoard *self, guint cell, double width, double height);
  /* Assistive technology clicked a cell. */
  void (*activate_cell) (TriBoard *self, guint cell);
};

/* Call it once, from init(). */
void tri_board_add_cells (TriBoard *self, guint n_cells, guint n_columns);
/* Cheap when the label is the same. */
void tri_board_set_cell_label (TriBoard *self, guint cell, const char *label);
void tri_board_set_cursor_cell (TriBoard *self, guint cell);
void tri_board_activate_cursor_cell (TriBoard *self);

/* Runs the phase evenly from 0 to 1 on the frame clock, redrawing. It is 1 at once with animations
 * off, when the board is hidden, or for `seconds` too short to see. */
void tri_board_animate (TriBoard *self, double seconds);
double tri_board_get_phase (TriBoard *self);

/* The palette of the present style. */
const Palette *tri_board_get_palette (void);

G_END_DECLS
