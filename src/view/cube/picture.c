#include "view/cube/picture.h"

CubeBoard
cube_picture_of_position (const CubeSolution *solution, guint position,
                          const CubePreferences *preferences)
{
  const CubeLook *look = &preferences->look;
  CubeBoard board = { .arrangement = CUBE_ARRANGEMENT_MOVE };

  if (position == 0) {
    board.scene = cube_scene_of_stickers (&solution->start, look);
    board.scene.see_through = TRUE;
    return board;
  }
  board.before = cube_scene_of_move (solution, position - 1, position - 1, look);
  if (!preferences->dims[solution->method] || position == solution->moves->len)
    board.before.marks.dimmed = 0;
  board.scene = cube_scene_after_move (&board.before, board.before.move);

  /* Rings with no destination mark a pattern to look for, which a formula at once scatters. */
  const CubeStep *step =
    cube_solution_step (solution, cube_solution_step_of_move (solution, position - 1));
  if (step->reason.formula != NULL && step->destination == 0) {
    board.scene.marks.piece = 0;
    if (position - 1 > step->first_move)
      board.before.marks.piece = 0;
  }
  return board;
}

static CubeScene
repair_scene (const CubeRepair *repair, const CubeLook *look)
{
  CubeScene scene = cube_scene_of_stickers (&repair->result, look);

  scene.marks.piece = repair->changed;
  return scene;
}

static CubeScene
entry_scene (const CubeStatus *status, const CubeLook *look)
{
  CubeScene scene = cube_scene_of_stickers (&status->with_suggestions, look);

  scene.marks.suggested = status->suggested;
  scene.marks.wrong = cube_status_wrong (status);
  scene.marks.doubtful = status->state.draft.doubtful;
  if (status->state.mode == CUBE_MODE_PAINT)
    scene.cursor = status->state.cursor;
  return scene;
}

CubeBoard
cube_picture_of_status (const CubeStatus *status, const CubePreferences *preferences)
{
  const CubeSolution *solution = cube_status_followed (status);
  CubeBoard board = { .arrangement = CUBE_ARRANGEMENT_CUBE };

  if (solution != NULL)
    board = cube_picture_of_position (solution, status->state.position, preferences);
  else if (status->state.previewed >= 0)
    board.scene =
      repair_scene (&status->repairs.repair[status->state.previewed], &preferences->look);
  else
    board.scene = entry_scene (status, &preferences->look);

  if (cube_status_situation (status) == CUBE_SITUATION_BLANK) {
    board.scene.cursor = -1;
    return board;
  }

  /* Once every sticker is there, the whole cube is what wants checking. */
  if (status->state.mode == CUBE_MODE_PAINT)
    board.arrangement = preferences->guided && status->check.count[CUBE_COLOUR_UNPAINTED] > 0
                          ? CUBE_ARRANGEMENT_ONE_FACE
                          : CUBE_ARRANGEMENT_NET;
  board.face = cube_sticker_face (status->state.cursor);
  if (board.arrangement == CUBE_ARRANGEMENT_ONE_FACE)
    board.scene.camera.hold = cube_camera_hold_for (board.face);
  /* The chart gives way to painting, and to the pictures of a move. */
  board.has_frontiers =
    status->has_frontiers && status->state.mode != CUBE_MODE_PAINT && !board.before.has_move;
  board.frontiers = status->frontiers;
  return board;
}
