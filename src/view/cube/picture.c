#include "view/cube/picture.h"

CubeScene
cube_picture_of_position (const CubeSolution *solution, guint position,
                          const CubePreferences *preferences)
{
  CubeScene scene = position > 0
                      ? cube_scene_of_move (solution, position - 1, position, &preferences->look)
                      : cube_scene_of_stickers (&solution->start, &preferences->look);

  scene.see_through = TRUE;
  if (!preferences->dims[solution->method] || position == solution->moves->len)
    scene.marks.dimmed = 0;
  return scene;
}

CubeScene
cube_picture_of_repair (const CubeRepair *repair, const CubeLook *look)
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
  scene.marks.doubtful = status->record.draft.doubtful;
  if (status->record.mode == CUBE_MODE_PAINT)
    scene.cursor = status->record.cursor;
  return scene;
}

CubeBoard
cube_picture_of_status (const CubeStatus *status, const CubePreferences *preferences)
{
  const CubeSolution *solution = cube_status_followed (status);
  CubeBoard board = { .face = cube_sticker_face (status->record.cursor) };

  if (solution != NULL)
    board.scene = cube_picture_of_position (solution, status->record.position, preferences);
  else if (status->previewed >= 0)
    board.scene =
      cube_picture_of_repair (&status->repairs.repair[status->previewed], &preferences->look);
  else
    board.scene = entry_scene (status, &preferences->look);

  /* Once every sticker is there, the whole cube is what wants checking. */
  if (status->record.mode == CUBE_MODE_PAINT)
    board.arrangement = preferences->guided && status->check.count[CUBE_COLOUR_UNPAINTED] > 0
                          ? CUBE_ARRANGEMENT_ONE_FACE
                          : CUBE_ARRANGEMENT_NET;
  if (board.arrangement == CUBE_ARRANGEMENT_ONE_FACE)
    board.scene.camera.hold = cube_camera_hold_for (board.face);
  board.has_frontiers = status->has_frontiers && board.arrangement == CUBE_ARRANGEMENT_CUBE;
  board.frontiers = status->frontiers;
  return board;
}
