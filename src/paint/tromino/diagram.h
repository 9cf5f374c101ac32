/* The figures that stand beside the board. Each fills the room that it is given, with its text as
 * large as that allows, so that one painter serves a panel, a projector and paper. */
#pragma once

#include "paint/figure.h"
#include "words/tromino/listing.h"

typedef struct {
  TrominoTrace *trace; /* borrowed */
  guint64 position;
  TrominoColouring colouring; /* a call has the colour of its tile */
  TrominoLanguage language;
  gboolean counts_from_zero; /* the stack's rows and columns, as a program does */
} TrominoDiagram;

/* Painters of a TrominoDiagram. A rectangle's tree, stack and cost are all the list of its pieces.
 */
void tromino_paint_code (cairo_t *cr, double width, double height, const Palette *palette,
                         gconstpointer diagram);
void tromino_paint_tree (cairo_t *cr, double width, double height, const Palette *palette,
                         gconstpointer diagram);
void tromino_paint_stack (cairo_t *cr, double width, double height, const Palette *palette,
                          gconstpointer diagram);
void tromino_paint_cost (cairo_t *cr, double width, double height, const Palette *palette,
                         gconstpointer diagram);

/* The turn of the call or piece at a point; 0 if there is none. */
guint64 tromino_tree_turn_at (const TrominoDiagram *diagram, double width, double height,
                              PaintPoint point);
guint64 tromino_stack_turn_at (const TrominoDiagram *diagram, double width, double height,
                               PaintPoint point);
