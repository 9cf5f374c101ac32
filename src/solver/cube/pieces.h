/* The cube as 8 corners and 12 edges round centres that stay put.
 *
 * corner[p] is the piece that sits at place p, named by the place where it belongs. The piece's
 * first sticker lies on cube_corner_stickers[p][twist[p]]. Edges are alike. */
#pragma once

#include "solver/cube/move.h"

typedef struct {
  guint8 corner[CUBE_N_CORNERS];
  guint8 twist[CUBE_N_CORNERS];
  guint8 edge[CUBE_N_EDGES];
  guint8 flip[CUBE_N_EDGES];
} CubePieces;

CubePieces cube_pieces_solved (void);
/* Every reachable state is equally likely. */
CubePieces cube_pieces_random (GRand *random);
gboolean cube_pieces_equal (const CubePieces *a, const CubePieces *b);

/* Reads each sticker as the face whose centre has its colour, so any colour scheme and any way of
 * holding will do. FALSE if two centres match or some place holds no real piece. */
gboolean cube_pieces_from_stickers (const CubeStickers *stickers, CubePieces *pieces);
/* Paints the pieces round the centres of `centres`; NULL stands for the usual cube. */
CubeStickers cube_pieces_to_stickers (const CubePieces *pieces, const CubeStickers *centres);

/* What doing a and then b makes of a solved cube. */
CubePieces cube_pieces_multiply (const CubePieces *a, const CubePieces *b);
CubePieces cube_pieces_invert (const CubePieces *pieces);
/* The face turn with that cube_move_index(), made on a solved cube. The result is static. */
const CubePieces *cube_pieces_of_move (int index);
void cube_pieces_turn (CubePieces *pieces, int index);

/* 1 if the permutation of 0 to n - 1 takes an odd number of swaps, else 0. */
int cube_permutation_parity (const guint8 *permutation, int n);
