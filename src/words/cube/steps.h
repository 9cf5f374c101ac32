/* The steps of all five methods in words. The caller frees each result. */
#pragma once

#include "solver/cube/solution.h"
#include "words/cube/names.h"

/* What to look for, what to do and why, in one to three sentences. */
char *cube_step_words (const CubeColourNames *names, const CubeSolution *solution, guint step);

/* A short label for a step that performs a formula: "Sune", "Right-hand formula, 2 of 3". NULL for
 * any other step. */
char *cube_step_formula_label (const CubeStep *step);
