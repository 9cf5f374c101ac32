/* A cube seen six ways at once: with each of its three axes upright, and its inverse likewise.
 *
 * Each view has a twist, a flip and a slice, as in phase 1 of two-phase. Every one of these numbers
 * is a sum with a term for each piece, and the six views lie side by side in a vector. So a turn,
 * which moves eight pieces, updates all 18 numbers with 12 vector additions. */
#pragma once

#include "solver/cube/search/coordinate.h"

enum {
  /* View n has face n % 3 on top. The first three are of the cube, the others of its inverse. */
  CUBE_N_VIEWS = 2 * CUBE_N_AXES,
  CUBE_N_VIEW_SLICES = 12 * 12 * 12 * 12, /* a digit for the place of each middle edge */
  CUBE_N_CUBIE_STATES = 24,               /* a piece and the way it lies: 8 × 3, or 12 × 2 */
  CUBE_FACE_PIECES = 4,                   /* of each kind */
};

typedef guint16 CubeLanes __attribute__ ((vector_size (16)));

typedef struct {
  CubeLanes twist;
  CubeLanes flip;
  CubeLanes slice;
} CubeViews;

/* The state of the piece in each place. */
typedef struct {
  guint8 corner[CUBE_N_CORNERS];
  guint8 edge[CUBE_N_EDGES];
} CubeCubies;

typedef struct {
  guint8 from;
  guint8 to;
  guint8 becomes[CUBE_N_CUBIE_STATES];
} CubeCubieMove;

/* What a face turn does to each piece that it moves, and what that adds to the views. */
typedef struct {
  CubeCubieMove corner[CUBE_FACE_PIECES];
  CubeCubieMove edge[CUBE_FACE_PIECES];
  CubeLanes twist[CUBE_FACE_PIECES][CUBE_N_CUBIE_STATES];
  CubeLanes flip_and_slice[CUBE_FACE_PIECES][CUBE_N_CUBIE_STATES][2];
} CubeViewTurn;

typedef struct {
  CubeViewTurn turn[CUBE_N_FACE_MOVES];
  guint16 places[CUBE_N_VIEW_SLICES]; /* the cube_coordinate_slice() of a view's slice */
} CubeViewTables;

/* Built on first use, in milliseconds. */
const CubeViewTables *cube_view_tables (void);

/* The axis that a view stands upright. */
CubeAxis cube_view_axis (int view);
CubeViews cube_views_of (const CubePieces *pieces);
/* Some cube with that slice, and nothing twisted or flipped. FALSE if two edges share a place. */
gboolean cube_pieces_of_view_slice (int slice, CubePieces *pieces);

CubeCubies cube_cubies_of (const CubePieces *pieces);
CubePieces cube_cubies_to_pieces (const CubeCubies *cubies);
CubeCubies cube_cubies_invert (const CubeCubies *cubies);

/* The turns of the two faces on a view's axis. They change none of its numbers' distances. */
static inline CubeTurns
cube_view_turns (int view)
{
  return 0007007U << 3 * (view % CUBE_N_AXES);
}

static inline CubeCubies
cube_cubies_turn (const CubeCubies *before, const CubeViewTurn *turn)
{
  CubeCubies after = *before;

  for (int i = 0; i < CUBE_FACE_PIECES; i++) {
    after.corner[turn->corner[i].to] =
      turn->corner[i].becomes[before->corner[turn->corner[i].from]];
    after.edge[turn->edge[i].to] = turn->edge[i].becomes[before->edge[turn->edge[i].from]];
  }
  return after;
}

static inline CubeViews
cube_views_turn (CubeViews views, const CubeCubies *before, const CubeViewTurn *turn)
{
#pragma GCC unroll 4
  for (int i = 0; i < CUBE_FACE_PIECES; i++) {
    const CubeLanes *edge = turn->flip_and_slice[i][before->edge[turn->edge[i].from]];

    views.twist += turn->twist[i][before->corner[turn->corner[i].from]];
    views.flip += edge[0];
    views.slice += edge[1];
  }
  return views;
}

static inline CubeLanes
cube_lanes_swap_halves (CubeLanes lanes)
{
  return (CubeLanes){ lanes[3], lanes[4], lanes[5], lanes[0], lanes[1], lanes[2] };
}

static inline CubeViews
cube_views_invert (CubeViews views)
{
  return (CubeViews){ cube_lanes_swap_halves (views.twist), cube_lanes_swap_halves (views.flip),
                      cube_lanes_swap_halves (views.slice) };
}
