/* Steps as scenes and figures. */
#include "paint/sudoku/figures.h"

#include "words/sudoku/step.h"

void
sudoku_scene_init_step (SudokuScene *scene, const SudokuPosition *position, const SudokuStep *step,
                        int frame, gboolean by_eye)
{
  sudoku_scene_init (scene, &position->givens, &position->digits);
  scene->coordinates = TRUE;
  sudoku_step_mark (step, position, frame, &scene->marks);
  if (step->depth > 0 && step->placement.digit != 0)
    sudoku_cells_add (&scene->tentative, step->placement.cell);
  sudoku_scene_show_candidates (scene, position, by_eye);
  sudoku_scene_reveal_needed (scene, position);
}

Figure *
sudoku_figure_new_step (const SudokuPosition *position, const SudokuStep *step, gboolean by_eye)
{
  g_autofree char *sentence = sudoku_words_step_caption (step, position);
  SudokuScene scene;

  sudoku_scene_init_step (&scene, position, step, 0, by_eye);
  return sudoku_figure_new_scene (&scene, sentence);
}
