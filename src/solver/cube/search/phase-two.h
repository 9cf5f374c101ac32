/* Phase 2: solving, with U, D, R2, L2, F2 and B2 alone, a cube that those moves can solve. Nothing
 * is twisted or flipped any more, so only the order of the pieces is left. */
#pragma once

#include "solver/cube/search/coordinate.h"

enum {
  CUBE_N_EDGE_ORDERS = CUBE_N_HALVES * CUBE_N_ORDERS * CUBE_N_ORDERS, /* 8! */
};

/* The order of all pieces, in a form that any face turn can be looked up for. */
typedef struct {
  guint16 corners;
  guint16 top_edges; /* each a cube_coordinate_quartet() */
  guint16 bottom_edges;
  guint16 middle_edges;
} CubeOrder;

typedef struct {
  CubeNext corners[CUBE_N_CORNER_ORDERS];
  CubeNext quartet[CUBE_N_QUARTETS];
  CubeNext edges[CUBE_N_EDGE_ORDERS]; /* the eight of the top and bottom layers */
  CubeNext middle[CUBE_N_ORDERS];
  CubeNext top_places[CUBE_N_HALVES];
  /* Each solves a part of the cube, so none is more than the whole needs. */
  guint8 corners_and_middle[CUBE_N_CORNER_ORDERS][CUBE_N_ORDERS];
  guint8 edges_and_middle[CUBE_N_EDGE_ORDERS][CUBE_N_ORDERS];
  guint8 corners_and_top_places[CUBE_N_CORNER_ORDERS][CUBE_N_HALVES];
  /* Distances with all moves allowed. */
  guint8 corners_alone[CUBE_N_CORNER_ORDERS];
  guint8 quartet_alone[3][CUBE_N_QUARTETS]; /* top, bottom, middle */
} CubePhaseTwoTable;

/* FALSE if cancelled. */
gboolean cube_phase_two_build (CubePhaseTwoTable *table, const SolverWatch *watch);

CubeOrder cube_order_of (const CubePieces *pieces);

static inline CubeOrder
cube_order_turn (const CubePhaseTwoTable *table, CubeOrder order, int move)
{
  return (CubeOrder){
    table->corners[order.corners][move],
    table->quartet[order.top_edges][move],
    table->quartet[order.bottom_edges][move],
    table->quartet[order.middle_edges][move],
  };
}

/* No fewer moves, of any kind, can put the pieces in order. */
static inline int
cube_order_lower_bound (const CubePhaseTwoTable *table, CubeOrder order)
{
  int a = MAX (table->corners_alone[order.corners], table->quartet_alone[0][order.top_edges]);
  int b =
    MAX (table->quartet_alone[1][order.bottom_edges], table->quartet_alone[2][order.middle_edges]);

  return MAX (a, b);
}

/* Starts to fetch the entry that cube_phase_two_solve() reads first, and that mostly settles it. */
static inline void
cube_phase_two_prefetch (const CubePhaseTwoTable *table, CubeOrder order)
{
  __builtin_prefetch (table->corners_and_middle[order.corners]);
}

/* Finds the fewest moves that may follow `previous`, and returns how many; or -1 if that is more
 * than `limit`. Adds the positions that it looks at to the count. */
int cube_phase_two_solve (const CubePhaseTwoTable *table, CubeOrder order, int previous, int limit,
                          guint8 *moves, guint64 *positions);
