/* Taking the easiest step first makes many eliminations that nothing later uses. Going backwards,
 * keep a step only if it places a digit or removes a candidate that a kept proof needs gone. */
#pragma once

#include "solver/sudoku/logic/step.h"

/* `positions` has the one before each step. Sets `kept` for each step. The hardest rating is always
 * among those kept, and so is every elimination of a solution that did not finish. */
void sudoku_prune (const SudokuStep *const *steps, const SudokuPosition *positions, guint length,
                   gboolean finished, gboolean *kept);
/* The same for steps that end in a placement, keeping only what the placements need. */
void sudoku_prune_for_placements (const SudokuStep *const *steps, const SudokuPosition *positions,
                                  guint length, gboolean *kept);
