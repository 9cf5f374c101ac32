/* Well-known patterns, as moves from a solved cube. */
#pragma once

#include "solver/cube/move.h"

typedef enum {
  CUBE_PATTERN_CHECKERBOARD,
  CUBE_PATTERN_SIX_SPOTS,
  CUBE_PATTERN_FOUR_SPOTS,
  CUBE_PATTERN_CROSSES,
  CUBE_PATTERN_STRIPES,
  CUBE_PATTERN_CUBE_IN_CUBE,
  CUBE_PATTERN_THREE_CUBES,
  CUBE_PATTERN_ANACONDA,
  CUBE_PATTERN_SUPERFLIP,
} CubePattern;

enum {
  CUBE_N_PATTERNS = CUBE_PATTERN_SUPERFLIP + 1,
};

/* An id, such as "superflip", is never translated. */
gboolean cube_pattern_from_id (const char *id, CubePattern *pattern);
/* The pattern that a solvable cube shows as it is held, if any. */
gboolean cube_pattern_shown (const CubeStickers *cube, CubePattern *pattern);
/* Makes its moves on the cube. */
void cube_pattern_apply (CubePattern pattern, CubeStickers *cube);
/* Face turns only. The caller frees the array of CubeMove. */
GArray *cube_pattern_moves (CubePattern pattern);
