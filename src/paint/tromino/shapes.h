/* The things that lie on a board: tiles, holes and outlines. Far out they are drawn a unit square
 * to a cell. */
#pragma once

#include "paint/tromino/layout.h"

/* The width of a grid line, which lies along the top and left of each cell. */
double tromino_shape_line (const TrominoLayout *layout);
/* A cell less its grid lines and the hairline gap. */
PaintRect tromino_shape_cell (const TrominoLayout *layout, TrominoCell cell);

/* Adds a rounded L to the path: `block` without one corner, and with arms `arm` thick. */
void tromino_shape_l_path (cairo_t *cr, PaintRect block, TrominoCorner open, double arm,
                           double radius);
void tromino_shape_tile_path (cairo_t *cr, const TrominoLayout *layout, TrominoTile tile);
void tromino_shape_tile (cairo_t *cr, const TrominoLayout *layout, const Palette *palette,
                         TrominoTile tile, PaintColour colour);

void tromino_shape_hole (cairo_t *cr, PaintRect cell, const Palette *palette);
/* A hollow likeness of the hole, on top of the tile that covers the cell. */
void tromino_shape_stand_in (cairo_t *cr, PaintRect cell, PaintColour colour);
void tromino_shape_cross (cairo_t *cr, PaintRect cell, PaintColour colour);
void tromino_shape_tick (cairo_t *cr, PaintRect cell, PaintColour colour);
/* A ring that leads the eye to something too small to see. */
void tromino_shape_locator (cairo_t *cr, PaintRect around, const Palette *palette,
                            PaintColour colour);

void tromino_shape_tint (cairo_t *cr, const TrominoLayout *layout, TrominoRegion region,
                         PaintColour colour);
void tromino_shape_outline (cairo_t *cr, const TrominoLayout *layout, TrominoRegion region,
                            PaintColour colour, double width);
/* Fills the grid line that starts at a cell's top left and runs down or across `region`, whose
 * other side is 0. */
void tromino_shape_rule (cairo_t *cr, const TrominoLayout *layout, TrominoRegion region,
                         double width);
