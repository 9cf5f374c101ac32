#include "paint/sudoku/figures.h"

#include "paint/sudoku/painter.h"

Figure *
sudoku_figure_new_scene (const SudokuScene *scene, const char *caption)
{
  return figure_new (sudoku_paint, g_memdup2 (scene, sizeof *scene), g_free, 1, caption);
}

Figure *
sudoku_figure_new (const SudokuGrid *givens, const SudokuGrid *digits,
                   const SudokuDigits notes[SUDOKU_CELLS], const char *caption)
{
  SudokuScene scene;

  sudoku_scene_init (&scene, givens, digits != NULL ? digits : givens);
  for (int cell = 0; notes != NULL && cell < SUDOKU_CELLS; cell++)
    scene.notes[cell] = notes[cell];
  return sudoku_figure_new_scene (&scene, caption);
}
