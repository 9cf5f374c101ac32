/* Where a board's cells fall in a picture. Places on the board are doubles counted in cells, which
 * are exact to a millionth of a cell at order 30. */
#pragma once

#include "paint/draw.h"
#include "solver/tromino/trace.h"

/* The part of the board that is looked at. All zero shows the whole board. */
typedef struct {
  double zoom;        /* relative to the whole board; 1 or less shows it all */
  double row, column; /* the place in the middle of the picture, counted in cells */
} TrominoViewport;

typedef struct {
  TrominoBoard board;
  PaintRect room;    /* what the board may fill */
  PaintRect frame;   /* what it does fill */
  PaintPoint origin; /* of the board, far outside the picture when zoomed in */
  double cell;       /* the side of a cell */
  double whole_cell; /* the same with the whole board in view, before rounding */
  double zoom;       /* the viewport's, within its limits */
  double pixel;      /* of the device; 0 for vector output */
  double text_size;
  /* Far out, squares of this order stand for cells, and the calls within them are not drawn. */
  int unit_order;
  double unit; /* the side of such a square */
} TrominoLayout;

/* Rulers and legend grow with the picture, and towards `text_size` if that is larger. */
TrominoLayout tromino_layout (TrominoBoard board, TrominoViewport viewport, double width,
                              double height, double pixel, double text_size);
/* The same with no space kept for rulers and a legend. */
TrominoLayout tromino_layout_within (TrominoBoard board, TrominoViewport viewport, PaintRect room,
                                     double pixel);

/* The top left of a cell, on a device pixel. */
PaintPoint tromino_layout_point (const TrominoLayout *layout, TrominoCell cell);
/* Cut short well outside the frame, since cairo cannot take large coordinates. */
PaintRect tromino_layout_rect (const TrominoLayout *layout, TrominoRegion region);
/* The cell, or the square that stands for it far out. */
TrominoRegion tromino_layout_unit_around (const TrominoLayout *layout, TrominoCell cell);
/* The cells that are at least partly in the frame. */
TrominoRegion tromino_layout_visible (const TrominoLayout *layout);
gboolean tromino_layout_shows (const TrominoLayout *layout, TrominoRegion region);
/* The nearest cell. Returns whether the point is on the visible part of the board. */
gboolean tromino_layout_cell_at (const TrominoLayout *layout, PaintPoint point, TrominoCell *cell);
/* The turn of the tile that is drawn over a cell, enlarged or not; 0 if there is none. */
guint64 tromino_layout_turn_at (const TrominoLayout *layout, const TrominoTrace *trace,
                                TrominoCell cell);
/* A length in whole device pixels, and at least one. */
double tromino_layout_snap (const TrominoLayout *layout, double length);

double tromino_layout_max_zoom (const TrominoLayout *layout);
/* Each gives the viewport after a move. Zooming keeps the place under `fixed` where it is. */
TrominoViewport tromino_layout_zoomed (const TrominoLayout *layout, double factor,
                                       PaintPoint fixed);
TrominoViewport tromino_layout_panned (const TrominoLayout *layout, PaintPoint by);
/* Centred on a region, and near enough to read its cells. */
TrominoViewport tromino_layout_close_up (const TrominoLayout *layout, TrominoRegion region);
/* At the same zoom, moved as little as brings the region into view. */
TrominoViewport tromino_layout_revealing (const TrominoLayout *layout, TrominoRegion region);
