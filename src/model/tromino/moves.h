/* What a person does to the tromino puzzle. */
#pragma once

#include "model/tromino/tri-tromino-model.h"

/* The size must be valid. One that is too large to try by hand changes the mode to Watch. */
void tromino_set_size (TriTrominoModel *model, int rows, int columns);
/* Takes the nearest cell of the board. */
void tromino_move_hole (TriTrominoModel *model, TrominoCell hole);

/* Watch. Turn 0 is the empty board. */
void tromino_go_to_turn (TriTrominoModel *model, guint64 turn);
void tromino_step_over (TriTrominoModel *model);
void tromino_step_out (TriTrominoModel *model);

/* Try. The tile that would be placed on a cell: the hint, if it lies there. FALSE if none fits. */
gboolean tromino_next_tile (TriTrominoModel *model, TrominoCell cell, TrominoTile *tile);
/* Each returns whether it changed the board. Toggling takes a tile away, or else places one. */
gboolean tromino_toggle_tile (TriTrominoModel *model, TrominoCell cell);
gboolean tromino_remove_tile (TriTrominoModel *model, TrominoCell cell);
/* Turns the tile on the cell, or if there is none, the shape of the next. */
gboolean tromino_turn_tile (TriTrominoModel *model, TrominoCell cell);
