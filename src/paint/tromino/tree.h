/* The recursion tree, opened only around the current call, with the call stack beside it: each row
 * is one depth of both. For a rectangle it is the list of its pieces. */
#pragma once

#include "paint/draw.h"
#include "solver/tromino/trace.h"

#define TROMINO_TREE_SHARE 0.4 /* of the width; the stack has the rest */
#define TROMINO_FEWEST_ROWS 3
#define TROMINO_MOST_ROWS 5

typedef struct {
  const TrominoTrace *trace;
  guint64 position;
  TrominoColouring colouring; /* a node has the colour of its tile */
  double text_size;
  int rows; /* how many there is room for, within the limits above */
} TrominoDiagram;

/* The same at every position, so that nothing moves while the steps play. */
double tromino_tree_height (const TrominoDiagram *diagram);
void tromino_paint_tree (cairo_t *cr, double width, const Palette *palette,
                         const TrominoDiagram *diagram);
/* The turn of the call or piece at a point; 0 if there is none. */
guint64 tromino_tree_turn_at (const TrominoDiagram *diagram, double width, PaintPoint point);

/* One line of text, shrunk as far as needed to be no wider than `room`. */
void tromino_paint_fitted_text (cairo_t *cr, const char *text, PaintPoint at, PaintTextStyle style,
                                double room);
