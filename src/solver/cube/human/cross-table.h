/* The shortest way to the bottom cross from each of the 190,080 places of its four edges. */
#pragma once

#include "solver/cube/move.h"

enum {
  CUBE_CROSS_MAX_MOVES = 8,
};

/* Returns the number of moves. */
guint cube_cross_shortest (const CubeStickers *cube, CubeMove moves[CUBE_CROSS_MAX_MOVES]);
/* How many crosses need exactly so many moves. */
guint cube_cross_count (guint distance);
