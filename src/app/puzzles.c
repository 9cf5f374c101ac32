#include "app/puzzles.h"

#include <glib/gi18n-lib.h>

#include "model/cube/tri-cube-model.h"
#include "model/sudoku/tri-sudoku-model.h"
#include "model/tromino/tri-tromino-model.h"
#include "view/cube/tri-cube-page.h"
#include "view/sudoku/tri-sudoku-page.h"
#include "view/tromino/tri-tromino-page.h"

const TriPuzzle tri_puzzles[] = {
  { "tromino", N_ ("Tromino"), tri_tromino_page_get_type, tri_tromino_model_get_type },
  { "sudoku", N_ ("Sudoku"), tri_sudoku_page_get_type, tri_sudoku_model_get_type },
  { "cube", N_ ("Cube"), tri_cube_page_get_type, tri_cube_model_get_type },
};

const gsize tri_n_puzzles = G_N_ELEMENTS (tri_puzzles);

char *
tri_puzzles_join_ids (const char *separator)
{
  const char *ids[G_N_ELEMENTS (tri_puzzles) + 1] = { NULL };

  for (gsize i = 0; i < tri_n_puzzles; i++)
    ids[i] = tri_puzzles[i].id;
  return g_strjoinv (separator, (char **) ids);
}
