#pragma once

#include "paint/sudoku/layout.h"
#include "paint/sudoku/scene.h"

/* A Painter for a SudokuScene. */
void sudoku_paint (cairo_t *cr, double width, double height, const Palette *palette,
                   gconstpointer scene);
