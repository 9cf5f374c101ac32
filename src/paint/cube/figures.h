/* Pictures of cubes for export, print and thumbnails. A NULL look is the usual one, and a NULL
 * caption is none. The caller frees the figure. */
#pragma once

#include "paint/cube/board.h"
#include "paint/figure.h"

Figure *cube_figure_new_board (const CubeBoard *board, const char *caption);
/* The net alone, and the 3D cube alone. */
Figure *cube_figure_new_net (const CubeScene *scene, const char *caption);
Figure *cube_figure_new_solid (const CubeScene *scene, const char *caption);

/* The 3D cube beside the net, with a cross on each sticker of `wrong`. */
Figure *cube_figure_new_state (const CubeStickers *stickers, CubeStickerSet wrong,
                               const CubeLook *look, const char *caption);
/* The cube before the step, with its piece and destination ringed, over a row of its moves. */
Figure *cube_figure_new_step (const CubeSolution *solution, guint step, const CubeLook *look,
                              const char *caption);
/* A solved 3D cube with the arrow of the move. */
Figure *cube_figure_new_move (CubeMove move, const CubeLook *look, const char *caption);
