/* A chain's links. Strong ones are solid, weak ones dashed. */
#pragma once

#include "paint/sudoku/canvas.h"

/* All that the scene has. */
void sudoku_paint_arrows (const SudokuCanvas *canvas);
/* Between the rings of two notes. It leaves and arrives at `bend` radians off the straight line. */
void sudoku_paint_arrow (const SudokuCanvas *canvas, PaintPoint from, PaintPoint to, double bend,
                         gboolean strong, PaintColour colour);
