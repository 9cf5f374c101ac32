/* For each technique, a position that shows it well. */
#pragma once

#include "solver/sudoku/logic/step.h"

/* Stores the position, and returns the technique's step in it. The caller frees the step. */
SudokuStep *sudoku_technique_example (SudokuTechnique technique, SudokuPosition *position);
