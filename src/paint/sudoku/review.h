/* A Sudoku that was read from a picture, for a person to check. */
#pragma once

#include "paint/draw.h"
#include "paint/sudoku/scene.h"

typedef struct {
  SudokuScene scene;        /* the cells that are lit are the doubtful ones */
  cairo_surface_t *picture; /* borrowed: the straightened grid, to show in place of the reading */
} SudokuReviewScene;

void sudoku_paint_review (cairo_t *cr, double width, double height, const Palette *palette,
                          const SudokuReviewScene *review);
