/* The tromino board. It is one accessible, which names its cursor's cell: the hole
 * in Watch, and where the next tile goes in Try. */
#pragma once

#include "model/tromino/tri-tromino-model.h"
#include "paint/tromino/scene.h"
#include "view/tri-board.h"

G_BEGIN_DECLS

#define TRI_TYPE_TROMINO_BOARD (tri_tromino_board_get_type ())
G_DECLARE_FINAL_TYPE (TriTrominoBoard, tri_tromino_board, TRI, TROMINO_BOARD, TriBoard)

/* Call it once. */
void tri_tromino_board_set_model (TriTrominoBoard *self, TriTrominoModel *model);

/* What is shown, less the cursor. It borrows from the model until the next change. */
TrominoScene tri_tromino_board_get_scene (TriTrominoBoard *self);
TrominoLayout tri_tromino_board_get_layout (TriTrominoBoard *self);

/* The pointer is over a cell, which becomes the cursor; or with NULL, it has left. */
void tri_tromino_board_point_at (TriTrominoBoard *self, const TrominoCell *cell);
/* Moves the cursor. `further` makes the hole leap in Watch, and moves the hole in Try. */
void tri_tromino_board_move (TriTrominoBoard *self, TrominoCell way, gboolean further);
void tri_tromino_board_toggle_tile (TriTrominoBoard *self);
void tri_tromino_board_edit_at_cursor (TriTrominoBoard *self,
                                       TrominoState (*edit) (const TrominoState *state,
                                                             TrominoCell cell));

void tri_tromino_board_pan (TriTrominoBoard *self, TrominoCell way);
void tri_tromino_board_look_at (TriTrominoBoard *self, TrominoViewport viewport);
/* In steps of a key press or a wheel's click, around a point or else the cursor or the middle. */
void tri_tromino_board_zoom (TriTrominoBoard *self, double steps, const PaintPoint *around);
void tri_tromino_board_find_hole (TriTrominoBoard *self);
void tri_tromino_board_find_tile (TriTrominoBoard *self);

G_END_DECLS
