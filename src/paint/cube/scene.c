#include "paint/cube/scene.h"

CubeScene
cube_scene_of_stickers (const CubeStickers *stickers, const CubeLook *look)
{
  return (CubeScene){
    .stickers = *stickers,
    .look = look != NULL ? *look : *cube_look_default (),
    .camera = cube_camera_default (),
    .cursor = -1,
  };
}

CubeScene
cube_scene_after_move (const CubeScene *scene, CubeMove move)
{
  CubeScene after = *scene;
  CubeStickerSet *const riding[] = { &after.marks.piece, &after.marks.wrong, &after.marks.doubtful,
                                     &after.marks.suggested, &after.marks.dimmed };

  cube_move_apply (move, &after.stickers);
  for (gsize i = 0; i < G_N_ELEMENTS (riding); i++)
    *riding[i] = cube_move_apply_to_set (move, *riding[i]);
  if (cube_move_kind (move) == CUBE_MOVE_ROTATION)
    after.marks.destination = cube_move_apply_to_set (move, after.marks.destination);
  after.turned = 0;
  return after;
}

CubeScene
cube_scene_of_move (const CubeSolution *solution, guint move, guint n_made, const CubeLook *look)
{
  const CubeMove *moves = cube_solution_moves (solution);
  const CubeStep *step = cube_solution_step (solution, cube_solution_step_of_move (solution, move));
  CubeStickers before = cube_solution_state (solution, step->first_move);
  CubeScene scene = cube_scene_of_stickers (&before, look);

  scene.marks.piece = step->piece;
  scene.marks.destination = step->destination;
  scene.marks.dimmed = step->matters != 0 ? CUBE_ALL_STICKERS & ~step->matters : 0;
  for (guint i = step->first_move; i < n_made; i++)
    scene = cube_scene_after_move (&scene, moves[i]);
  scene.has_move = TRUE;
  scene.move = moves[move];
  return scene;
}

double
cube_scene_move_angle (CubeMove move)
{
  if (move.turns == 2)
    return G_PI * cube_face_normal (cube_move_face (move)).at[move.axis];
  return move.turns == 1 ? G_PI_2 : -G_PI_2;
}
