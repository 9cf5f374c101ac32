#include "solver/cube/human/patterns.h"

#include "solver/cube/human/formula.h"

static const struct {
  const char *id;
  const char *moves;
} patterns[CUBE_N_PATTERNS] = {
  [CUBE_PATTERN_CHECKERBOARD] = { "checkerboard", "U2 D2 F2 B2 L2 R2" },
  [CUBE_PATTERN_SIX_SPOTS] = { "six-spots", "U D' R L' F B' U D'" },
  [CUBE_PATTERN_FOUR_SPOTS] = { "four-spots", "F2 B2 U D' R2 L2 U D'" },
  [CUBE_PATTERN_CROSSES] = { "crosses", "U F B' L2 U2 L2 F' B U2 L2 U" },
  [CUBE_PATTERN_STRIPES] = { "stripes", "F U F R L2 B D' R D2 L D' B R2 L F U F" },
  [CUBE_PATTERN_CUBE_IN_CUBE] = { "cube-in-cube", "F L F U' R U F2 L2 U' L' B D' B' L2 U" },
  [CUBE_PATTERN_THREE_CUBES] = { "three-cubes", "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'" },
  [CUBE_PATTERN_ANACONDA] = { "anaconda", "L U B' U' R L' B R' F B' D R D' F'" },
  [CUBE_PATTERN_SUPERFLIP] = { "superflip", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2" },
};

gboolean
cube_pattern_from_id (const char *id, CubePattern *pattern)
{
  for (int i = 0; i < CUBE_N_PATTERNS; i++)
    if (g_strcmp0 (id, patterns[i].id) == 0) {
      *pattern = i;
      return TRUE;
    }
  return FALSE;
}

GArray *
cube_pattern_moves (CubePattern pattern)
{
  CubeMove moves[CUBE_FORMULA_MAX_MOVES];
  guint n_moves = cube_formula_spell (patterns[pattern].moves, moves);

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (CubeMove)), moves, n_moves);
}

void
cube_pattern_apply (CubePattern pattern, CubeStickers *cube)
{
  CubeMove moves[CUBE_FORMULA_MAX_MOVES];

  cube_moves_apply (moves, cube_formula_spell (patterns[pattern].moves, moves), cube);
}

gboolean
cube_pattern_shown (const CubeStickers *cube, CubePattern *pattern)
{
  for (int i = 0; i < CUBE_N_PATTERNS; i++) {
    CubeStickers made;

    for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
      made.colour[sticker] = cube->colour[cube_face_centre (cube_sticker_face (sticker))];
    cube_pattern_apply (i, &made);
    if (cube_stickers_equal (&made, cube)) {
      *pattern = i;
      return TRUE;
    }
  }
  return FALSE;
}
