/* Figures that explain how a solution was searched for. They fill their room, in type large enough
 * for a projector. */
#pragma once

#include "paint/figure.h"
#include "solver/cube/solution.h"

typedef struct {
  const CubeSolution *solution; /* borrowed */
  guint step;                   /* up to its number of moves */
} CubeSearchDiagram;

/* Painters of a CubeSearchDiagram. */

/* The cube after `step` moves among its 18 neighbours, with the next move lit. */
void cube_paint_graph (cairo_t *cr, double width, double height, const Palette *palette,
                       gconstpointer diagram);

/* Breadth-first search after `step` layers, from one end and from both. The solution has at most
 * CUBE_KNOWN_DISTANCE moves for the first, and CUBE_BIDIRECTIONAL_REACH for the second. */
void cube_paint_one_frontier (cairo_t *cr, double width, double height, const Palette *palette,
                              gconstpointer diagram);
void cube_paint_two_frontiers (cairo_t *cr, double width, double height, const Palette *palette,
                               gconstpointer diagram);

/* For a solution by Thistlethwaite's method: the groups that `step` moves have reached. */
void cube_paint_groups (cairo_t *cr, double width, double height, const Palette *palette,
                        gconstpointer diagram);
/* The net after `step` moves, with a cross on each edge that is flipped. */
void cube_paint_bad_edges (cairo_t *cr, double width, double height, const Palette *palette,
                           gconstpointer diagram);
