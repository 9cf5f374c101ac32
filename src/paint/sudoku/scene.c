#include "paint/sudoku/scene.h"

void
sudoku_scene_init (SudokuScene *scene, const SudokuGrid *givens, const SudokuGrid *digits)
{
  *scene = (SudokuScene){ .givens = *givens, .digits = *digits, .cursor = -1 };
}

void
sudoku_scene_show_candidates (SudokuScene *scene, const SudokuPosition *position, gboolean by_eye)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (!by_eye || position->candidates[cell] != sudoku_grid_allowed (&position->digits, cell))
      scene->notes[cell] = position->candidates[cell];
  }
}

void
sudoku_scene_reveal_needed (SudokuScene *scene, const SudokuPosition *position)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    SudokuDigits needed = scene->marks.needed[cell];

    for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
      if (scene->marks.candidates[cell][digit - 1] != SUDOKU_MARK_NONE)
        needed |= sudoku_digit_bit (digit);
    }
    scene->notes[cell] |= needed & position->candidates[cell];
  }
}
