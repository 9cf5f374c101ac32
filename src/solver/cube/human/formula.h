/* The sequences that people learn by heart, for `layers` and `cfop`. */
#pragma once

#include "solver/cube/human/reason.h"
#include "solver/cube/move.h"

/* The numbers of the formulas in CUBE_FORMULAS_LAYERS. */
typedef enum {
  CUBE_FORMULA_RIGHT_HAND = 1,
  CUBE_FORMULA_REVERSE,
  CUBE_FORMULA_EDGE_RIGHT,
  CUBE_FORMULA_EDGE_LEFT,
  CUBE_FORMULA_TOP_CROSS,
  CUBE_FORMULA_SUNE,
  CUBE_FORMULA_CORNER_CYCLE,
  CUBE_FORMULA_EDGE_CYCLE,
} CubeLayersFormula;

enum {
  CUBE_FORMULA_MAX_MOVES = 24,
};

guint cube_formula_count (CubeFormulaSet set);
/* `number` runs from 1 to the count. */
const CubeFormula *cube_formula_get (CubeFormulaSet set, guint number);
/* NULL if there is none. */
const CubeFormula *cube_formula_from_id (const char *id);

/* The moves of a formula, or of another sequence written into the program. Returns how many. */
guint cube_formula_spell (const char *names, CubeMove moves[CUBE_FORMULA_MAX_MOVES]);
