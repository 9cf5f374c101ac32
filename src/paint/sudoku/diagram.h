/* The pictures of a backtracking search. Each figure fills the room that it is given, so that one
 * painter serves a panel, a projector and paper. */
#pragma once

#include "paint/figure.h"
#include "paint/sudoku/scene.h"
#include "words/sudoku/backtrack.h"

typedef struct {
  SudokuRuns *runs;
  SudokuBacktrack search; /* at a step of one of them */
} SudokuDiagram;

/* The grid, with what the step did to it. */
void sudoku_scene_init_search (SudokuScene *scene, const SudokuGrid *givens,
                               const SudokuBacktrack *search);

/* Any figure but SUDOKU_FIGURE_NONE. It keeps what it is given; the caller frees it. */
Figure *sudoku_figure_new_diagram (SudokuFigure figure, SudokuRuns *runs,
                                   const SudokuBacktrack *search);
/* The painter of a SudokuDiagram's tree: the deepest choices of the path, and at the end the whole
 * tree, if the run has kept it. */
void sudoku_paint_tree (cairo_t *cr, double width, double height, const Palette *palette,
                        gconstpointer diagram);
