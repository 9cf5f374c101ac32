/* A coordinate is one aspect of the cube as a small number, such as how its corners are twisted.
 * What a move does to the number depends on the number alone, so it can be looked up. */
#pragma once

#include "solver/cube/pieces.h"
#include "solver/cube/search/turns.h"
#include "solver/watch.h"

enum {
  CUBE_N_TWISTS = 2187,         /* 3^7 */
  CUBE_N_FLIPS = 2048,          /* 2^11 */
  CUBE_N_SLICES = 495,          /* 4 places out of 12 */
  CUBE_N_ORDERS = 24,           /* 4! */
  CUBE_N_CORNER_ORDERS = 40320, /* 8! */
  CUBE_N_HALVES = 70,           /* 4 places out of 8 */
  CUBE_N_QUARTETS = CUBE_N_SLICES * CUBE_N_ORDERS,
  CUBE_UNREACHED = 0xff,
};

typedef int CubeCoordinate (const CubePieces *pieces);
/* One row of a move table: the value after each face turn. */
typedef guint16 CubeNext[CUBE_N_FACE_MOVES];

/* The rank of n different numbers below 32 among all their orders. */
int cube_rank_order (const guint8 *items, int n);

CubeCoordinate cube_coordinate_twist;
CubeCoordinate cube_coordinate_flip;
CubeCoordinate cube_coordinate_corners;
/* Which places hold the four edges of the middle layer. */
CubeCoordinate cube_coordinate_slice;
/* Where the four edges from `first` on are: 24 times their set of places, plus their order. Sets
 * within the top and bottom layers come first, and there set n is the complement of 69 - n. */
int cube_coordinate_quartet (const CubePieces *pieces, CubeEdge first);

/* Fills the row of each of the n values that the turns reach from solved. Returns a cube for each
 * value, which the caller frees. */
CubePieces *cube_coordinate_tabulate (CubeCoordinate *coordinate, int n, CubeTurns turns,
                                      CubeNext *next);

typedef struct {
  const CubeNext *next;
  int n;
  int goal;
} CubeFactor;

/* Fills distance[x * b.n + y] with the fewest turns that take both coordinates to their goals.
 * FALSE if cancelled. */
gboolean cube_distances_fill (guint8 *distance, CubeFactor a, CubeFactor b, CubeTurns turns,
                              const SolverWatch *watch);
/* The same for one coordinate, with all turns. */
void cube_distances_fill_alone (guint8 *distance, CubeFactor factor);
