#include "export/cube/sheets.h"
#include "solver/cube/human/recognition.h"
#include "words/cube/course.h"

static CubeStickers
example (guint lesson, guint index)
{
  g_autoptr (GArray) cases = cube_lesson_cases (lesson, NULL);

  return g_array_index (cases, CubeLessonCase, index).cube;
}

static void
test_cubes_are_at_their_stage (void)
{
  for (guint lesson = 1; lesson <= CUBE_N_LESSONS; lesson++) {
    g_autoptr (GArray) cases = cube_lesson_cases (lesson, NULL);

    for (guint i = 0; i < cases->len + 5; i++) {
      const CubeStickers cube = i < cases->len ? g_array_index (cases, CubeLessonCase, i).cube
                                               : cube_lesson_deal (lesson, i);
      g_autoptr (CubeSolution) solution = cube_lesson_solve (lesson, &cube);
      const CubeStickers end = cube_solution_state (solution, solution->moves->len);

      g_assert_true (cube_lesson_keeps_earlier_work (lesson, &cube));
      g_assert_false (cube_lesson_is_done (lesson, &cube));
      g_assert_true (cube_lesson_is_done (lesson, &end));
    }
  }
}

static gboolean
is_taught (const GArray *cases, const CubeMove *moves, guint n_moves)
{
  g_autofree char *made = cube_moves_to_string (moves, n_moves);
  gboolean lines_up = TRUE;

  for (guint i = 0; i < n_moves; i++)
    lines_up &= moves[i].layers == CUBE_LAYER_ALL || cube_move_name (moves[i])[0] == 'U';
  for (guint i = 0; i < cases->len; i++) {
    const char *formula = g_array_index (cases, CubeLessonCase, i).moves;
    g_autofree char *thrice = g_strjoin (" ", formula, formula, formula, NULL);

    if (g_str_equal (made, formula) || g_str_equal (made, thrice))
      return TRUE;
  }
  return lines_up;
}

/* A step turns the whole cube or its top, or else makes the moves of one of the lesson's cases. */
static void
test_examples_keep_to_the_cases (void)
{
  for (guint lesson = 1; lesson <= CUBE_N_LAYERS_LESSONS; lesson++) {
    g_autoptr (GArray) cases = cube_lesson_cases (lesson, NULL);

    for (guint seed = 0; seed < 10; seed++) {
      const CubeStickers cube = cube_lesson_deal (lesson, seed);
      g_autoptr (CubeSolution) solution = cube_lesson_solve (lesson, &cube);

      for (guint i = 0; i < solution->steps->len; i++) {
        const CubeStep *step = cube_solution_step (solution, i);

        g_assert_true (
          is_taught (cases, cube_solution_moves (solution) + step->first_move, step->n_moves));
      }
    }
  }
}

static void
assert_top_face (guint index, int n_up, CubeFace front_left_shows)
{
  const CubeStickers cube = example (5, index);

  g_assert_cmpint (cube_set_size (cube_top_pattern (&cube) & cube_all_corners ()), ==, n_up);
  g_assert_cmpint (cube_piece_facing (&cube, cube_piece_on (&cube, cube_place_between ("UFL")),
                                      CUBE_COLOUR_YELLOW),
                   ==, front_left_shows);
}

static void
test_diagrams_show_what_is_said (void)
{
  const CubeStickers dot = example (4, 0), l = example (4, 1), line = example (4, 2);
  const CubeStickers pair = example (6, 0), no_pair = example (6, 1);
  const CubeStickers side = example (7, 0), no_side = example (7, 1);
  const CubeStickerSet top = cube_all_on_face (CUBE_FACE_U), back = cube_all_on_face (CUBE_FACE_B);

  g_assert_cmpint (cube_top_shape (&dot), ==, CUBE_TOP_DOT);
  g_assert_cmphex (cube_top_pattern (&l) & cube_all_edges (), ==,
                   top & (cube_place_between ("UL") | cube_place_between ("UB")));
  g_assert_cmphex (cube_top_pattern (&line) & cube_all_edges (), ==,
                   top & (cube_place_between ("UL") | cube_place_between ("UR")));
  assert_top_face (0, 0, CUBE_FACE_L);
  assert_top_face (1, 2, CUBE_FACE_F);
  assert_top_face (2, 1, CUBE_FACE_U);
  g_assert_cmphex (cube_top_headlights (&pair), ==,
                   back & cube_all_corners () & cube_all_in_layer (1));
  g_assert_cmphex (cube_top_headlights (&no_pair), ==, 0);
  g_assert_cmphex (cube_top_finished_rows (&side), ==, back & cube_all_in_layer (1));
  g_assert_cmphex (cube_top_finished_rows (&no_side), ==, 0);
}

static void
test_paper_is_short (void)
{
  const CubeStickers cube = cube_lesson_deal (1, 3);
  g_auto (CubeOutcome) outcome = cube_solve (CUBE_METHOD_LAYERS, &cube, NULL);
  g_autoptr (ExportBook) method = export_cube_method_new (NULL, NULL);
  g_autoptr (ExportBook) solution = export_cube_solution_new (outcome.solution, NULL, NULL);
  g_autoptr (GBytes) pdf = export_book_render (solution, EXPORT_PDF, NULL, NULL);

  g_assert_cmpuint (method->n_pages, ==, 2);
  g_assert_cmpuint (solution->n_pages, <=, 4);
  g_assert_nonnull (pdf);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/course/stages", test_cubes_are_at_their_stage);
  g_test_add_func ("/cube/course/examples", test_examples_keep_to_the_cases);
  g_test_add_func ("/cube/course/diagrams", test_diagrams_show_what_is_said);
  g_test_add_func ("/cube/course/paper", test_paper_is_short);
  return g_test_run ();
}
