/* The ways to turn or mirror space that map the cube onto itself. Seen through one, a cube becomes
 * another that is solved by the matching moves, and so is just as far from solved. */
#pragma once

#include "solver/cube/pieces.h"

enum {
  CUBE_N_UPRIGHT_SYMMETRIES = 16,
};

typedef struct {
  gboolean mirrors;
  guint8 corner[CUBE_N_CORNERS];       /* where each place goes */
  guint8 corner_shift[CUBE_N_CORNERS]; /* which sticker there its first sticker becomes */
  guint8 edge[CUBE_N_EDGES];
  guint8 edge_shift[CUBE_N_EDGES];
  guint8 move[CUBE_N_FACE_MOVES]; /* what each face turn becomes */
} CubeSymmetry;

/* Those that keep the axis through U and D. Number 0 changes nothing. */
CubeSymmetry cube_symmetry_upright (int index);
/* A rotation that stands the axis upright. The result is static. */
const CubeSymmetry *cube_symmetry_raising (CubeAxis axis);

CubePieces cube_symmetry_apply (const CubeSymmetry *symmetry, const CubePieces *pieces);
