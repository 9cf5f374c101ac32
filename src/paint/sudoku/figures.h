/* Sudoku pictures for export and print. Each copies what it is given; the caller frees it. */
#pragma once

#include "paint/figure.h"
#include "paint/sudoku/scene.h"

Figure *sudoku_figure_new_scene (const SudokuScene *scene, const char *caption);
/* A plain grid. `digits` and `notes` may be NULL, for the givens alone. */
Figure *sudoku_figure_new (const SudokuGrid *givens, const SudokuGrid *digits,
                           const SudokuDigits notes[SUDOKU_CELLS], const char *caption);
/* A step on the position before it, with its sentence as the caption. */
Figure *sudoku_figure_new_step (const SudokuPosition *position, const SudokuStep *step,
                                gboolean by_eye);
