#include "solver/cube/search/stages.h"

static CubeStickerSet
stickers_in_focus (const CubeStickers *cube, CubeFocus focus, CubeAxis axis)
{
  CubeStickerSet centres = 0;
  CubeStickerSet ends = 0;
  CubeStickerSet edges = 0;

  if (focus == CUBE_FOCUS_EVERYTHING)
    return CUBE_ALL_STICKERS;

  for (CubeFace face = CUBE_FACE_U; face <= CUBE_FACE_B; face++) {
    centres |= CUBE_STICKER_BIT (cube_face_centre (face));
    if (focus == CUBE_FOCUS_AXIS && cube_face_axis (face) == axis)
      for (int i = 0; i < CUBE_N_STICKERS; i++)
        if (cube->colour[i] == cube->colour[cube_face_centre (face)])
          ends |= CUBE_STICKER_BIT (i);
  }
  for (int place = 0; place < CUBE_N_EDGES; place++) {
    CubeStickerSet edge = cube_sticker_piece (cube_edge_stickers[place][0]);

    if ((edge & ends) == 0)
      edges |= edge;
  }
  return centres | ends | edges;
}

void
cube_solution_add_turns (CubeSolution *solution, CubeStage stage, CubeFocus focus,
                         const guint8 *moves, int n_moves)
{
  CubeStickers cube = cube_solution_state (solution, solution->moves->len);
  CubeStep step = { .stage = stage, .matters = stickers_in_focus (&cube, focus, solution->axis) };
  g_autofree CubeMove *turns = g_new (CubeMove, n_moves);

  for (int i = 0; i < n_moves; i++)
    turns[i] = cube_move_from_index (moves[i]);
  cube_solution_add_step (solution, step, turns, n_moves);
}
