#include "paint/cube/figures.h"

#include "paint/cube/net.h"
#include "paint/cube/solid.h"

static void
paint_net (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer scene)
{
  cube_net_paint (cr, (PaintRect){ 0, 0, width, height }, palette, scene);
}

static void
paint_solid (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer scene)
{
  cube_solid_paint (cr, (PaintRect){ 0, 0, width, height }, palette, scene);
}

Figure *
cube_figure_new_board (const CubeBoard *board, const char *caption)
{
  double aspect = board->arrangement == CUBE_ARRANGEMENT_MOVE ? 1.4 : 1.9;

  return figure_new (cube_board_paint, g_memdup2 (board, sizeof *board), g_free,
                     board->ribbon.n_moves > 0 ? aspect - 0.2 : aspect, caption);
}

Figure *
cube_figure_new_net (const CubeScene *scene, const char *caption)
{
  return figure_new (paint_net, g_memdup2 (scene, sizeof *scene), g_free, CUBE_NET_ASPECT, caption);
}

Figure *
cube_figure_new_solid (const CubeScene *scene, const char *caption)
{
  return figure_new (paint_solid, g_memdup2 (scene, sizeof *scene), g_free, 1, caption);
}

Figure *
cube_figure_new_state (const CubeStickers *stickers, CubeStickerSet wrong, const CubeLook *look,
                       const char *caption)
{
  CubeBoard board = { .scene = cube_scene_of_stickers (stickers, look) };

  board.scene.marks.wrong = wrong;
  return cube_figure_new_board (&board, caption);
}

Figure *
cube_figure_new_step (const CubeSolution *solution, guint step, const CubeLook *look,
                      const char *caption)
{
  guint first = cube_solution_step (solution, step)->first_move;
  CubeBoard board = {
    .scene = cube_scene_of_move (solution, first, first, look),
    .ribbon = cube_ribbon_of_move (solution, first),
  };

  board.scene.marks.dimmed = 0;
  return cube_figure_new_board (&board, caption);
}

Figure *
cube_figure_new_move (CubeMove move, const CubeLook *look, const char *caption)
{
  CubeStickers solved = cube_stickers_solved ();
  CubeBoard board = { .scene = cube_scene_of_stickers (&solved, look),
                      .arrangement = CUBE_ARRANGEMENT_MOVE };

  board.scene.has_move = TRUE;
  board.scene.move = move;
  return figure_new (cube_board_paint, g_memdup2 (&board, sizeof board), g_free, 1, caption);
}
