#include "solver/cube/human/course.h"

#include "solver/cube/entry/holding.h"
#include "solver/cube/human/builder.h"
#include "solver/cube/human/layers.h"
#include "solver/cube/pieces.h"

static const CubeLesson lessons[CUBE_N_LESSONS] = {
  { "cross", CUBE_METHOD_LAYERS, CUBE_STAGE_CROSS },
  { "first-corners", CUBE_METHOD_LAYERS, CUBE_STAGE_FIRST_CORNERS },
  { "middle-edges", CUBE_METHOD_LAYERS, CUBE_STAGE_MIDDLE_EDGES },
  { "top-cross", CUBE_METHOD_LAYERS, CUBE_STAGE_TOP_CROSS },
  { "top-face", CUBE_METHOD_LAYERS, CUBE_STAGE_TOP_FACE },
  { "top-corners", CUBE_METHOD_LAYERS, CUBE_STAGE_TOP_CORNERS },
  { "top-edges", CUBE_METHOD_LAYERS, CUBE_STAGE_TOP_EDGES },
  { "cfop-cross", CUBE_METHOD_CFOP, CUBE_STAGE_CROSS },
  { "cfop-f2l", CUBE_METHOD_CFOP, CUBE_STAGE_F2L },
  { "cfop-oll", CUBE_METHOD_CFOP, CUBE_STAGE_OLL },
  { "cfop-pll", CUBE_METHOD_CFOP, CUBE_STAGE_PLL },
};

const CubeLesson *
cube_lesson_get (guint lesson)
{
  g_assert (lesson >= 1 && lesson <= CUBE_N_LESSONS);
  return &lessons[lesson - 1];
}

guint
cube_lesson_from_id (const char *id)
{
  guint lesson = CUBE_N_LESSONS;

  while (lesson > 0 && !g_str_equal (lessons[lesson - 1].id, id))
    lesson--;
  return lesson;
}

CubeStickerSet
cube_stage_stickers (CubeStage stage)
{
  const CubeStickers solved = cube_stickers_solved ();

  return cube_stickers_that_matter (&solved, stage);
}

static CubeStickers
white_down (CubeStickers cube)
{
  cube_hold (&cube, CUBE_COLOUR_YELLOW, CUBE_COLOUR_GREEN);
  return cube;
}

gboolean
cube_lesson_is_done (guint lesson, const CubeStickers *cube)
{
  const CubeStickers held = white_down (*cube);

  return cube_stickers_match (&held, cube_stage_stickers (cube_lesson_get (lesson)->stage));
}

/* A turn of the top alone undoes nothing. */
gboolean
cube_lesson_keeps_earlier_work (guint lesson, const CubeStickers *cube)
{
  CubeStickers held = white_down (*cube);
  gboolean keeps = cube_lesson_get (lesson)->stage == CUBE_STAGE_CROSS;

  for (int turns = 0; turns < 4 && !keeps; turns++) {
    keeps = cube_lesson_is_done (lesson - 1, &held);
    cube_move_apply (cube_move_make (CUBE_MOVE_FACE, CUBE_FACE_U, 1), &held);
  }
  return keeps;
}

CubeStickerSet
cube_lesson_placed (guint lesson, const CubeStickers *cube)
{
  const CubeStickers held = white_down (*cube);
  const CubeStage stage = cube_lesson_get (lesson)->stage;
  const CubeStickerSet pieces =
    stage == CUBE_STAGE_FIRST_CORNERS ? cube_all_corners () : cube_all_edges ();

  if (stage > CUBE_STAGE_MIDDLE_EDGES)
    return 0;
  return cube_stickers_that_matter (&held, stage) & pieces &
         cube_all_in_layer (stage == CUBE_STAGE_MIDDLE_EDGES ? 0 : -1);
}

CubeStickers
cube_solved_by (const char *moves)
{
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);
  CubeStickers cube = white_down (cube_stickers_solved ());
  CubeMove move;

  for (guint i = g_strv_length (names); i-- > 0;)
    if (cube_move_from_name (names[i], &move))
      cube_move_apply (cube_move_inverse (move), &cube);
  return cube;
}

CubeSolution *
cube_lesson_solve (guint lesson, const CubeStickers *cube)
{
  CubeSolveFunc *solve = lesson <= CUBE_N_LAYERS_LESSONS
                           ? cube_layers_solve_as_taught
                           : cube_method_get (CUBE_METHOD_CFOP)->solve;
  CubeSolution *solution = solve (cube, &(CubeSolveOptions){ 0 }).solution;

  while (solution->steps->len > 0) {
    const CubeStep *last = cube_solution_step (solution, solution->steps->len - 1);

    if (last->stage <= cube_lesson_get (lesson)->stage)
      break;
    g_array_set_size (solution->moves, last->first_move);
    g_array_set_size (solution->steps, solution->steps->len - 1);
  }
  return solution;
}

CubeStickers
cube_lesson_deal (guint lesson, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  const CubeStickers centres = white_down (cube_stickers_solved ());
  CubeStickers cube;

  do {
    const CubePieces pieces = cube_pieces_random (random);

    cube = cube_pieces_to_stickers (&pieces, &centres);
    if (cube_lesson_get (lesson)->stage != CUBE_STAGE_CROSS) {
      g_autoptr (CubeSolution) earlier = cube_lesson_solve (lesson - 1, &cube);

      cube = white_down (cube_solution_state (earlier, earlier->moves->len));
    }
  } while (cube_lesson_is_done (lesson, &cube));
  return cube;
}
