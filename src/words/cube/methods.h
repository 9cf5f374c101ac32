/* What the methods, their stages and formulas, and the patterns are called. */
#pragma once

#include "solver/cube/human/patterns.h"
#include "solver/cube/solution.h"

/* "Layer by layer", and one line on whom it suits. The strings are static. */
const char *cube_method_name (CubeMethodId method);
const char *cube_method_summary (CubeMethodId method);

/* "Bottom corners", "Phase 2: orient the corners". Static. */
const char *cube_stage_name (CubeMethodId method, CubeStage stage);

/* "Sune", "F2L 12", "OLL 45 (T shape)", "T permutation". The caller frees the result. */
char *cube_formula_name (const CubeFormula *formula);

const char *cube_pattern_name (CubePattern pattern);

/* What a stage of `layers` or `cfop` leaves to be seen. Static. */
const char *cube_stage_goal (CubeStage stage);
/* The name of the pattern that a solvable cube shows, or NULL. */
const char *cube_goal_name (const CubeStickers *goal);
