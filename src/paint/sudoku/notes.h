/* The small digits of a cell. Notes stand like the keys of a telephone until the grid has a corner
 * note; then they gather in the centre, to leave the corners free. */
#pragma once

#include "paint/sudoku/canvas.h"

void sudoku_paint_notes (SudokuCanvas *canvas, int cell);
/* The digit whose note is, or would be, under a point within the grid; 0 for none. */
int sudoku_scene_note_at (const SudokuScene *scene, const SudokuLayout *layout, PaintPoint point);
