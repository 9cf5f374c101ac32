/* Shows a CubeBoard, and moves smoothly from one to the next. It has a cell for each sticker.
 *
 * Signal: "sticker-activated" (int sticker), from assistive technology. */
#pragma once

#include "paint/cube/board.h"
#include "view/tri-board.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_BOARD (tri_cube_board_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeBoard, tri_cube_board, TRI, CUBE_BOARD, TriBoard)

/* If one move leads from the last picture to this one, the layer turns for `seconds`. */
void tri_cube_board_show (TriCubeBoard *self, const CubeBoard *picture, double seconds);
/* At rest, as the person has chosen to look at it. */
const CubeBoard *tri_cube_board_get_picture (TriCubeBoard *self);
CubeBoardLayout tri_cube_board_get_layout (TriCubeBoard *self);

void tri_cube_board_look_from (TriCubeBoard *self, CubeAngles eye);
/* Makes the move of the arrow, and then shows the cube before it again. */
void tri_cube_board_replay (TriCubeBoard *self);
/* Holds a layer part of the way through a move, until it is shown made or is let go. */
void tri_cube_board_grip (TriCubeBoard *self, CubeMove move, double turned);
void tri_cube_board_let_go (TriCubeBoard *self);

G_END_DECLS
