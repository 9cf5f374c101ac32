/* The look-up tables of `cfop`: from what is seen on the cube to the formula for it. */
#pragma once

#include "solver/cube/human/formula.h"

typedef struct {
  const CubeFormula *formula;
  int top_turns; /* to make first: clockwise quarter turns, 0 to 3 */
} CubeCase;

/* The case of the pair that belongs at the front right, or of the last layer. NULL where the set
 * has nothing to do: its goal is reached, or a piece of the pair is in another slot. */
const CubeCase *cube_case_find (CubeFormulaSet set, const CubeStickers *cube);
