/* What a person does to the tromino puzzle, each from a state to the next. A tiling that was
 * finished stays finished, so that a class sees it follow the hole. */
#pragma once

#include "io/tromino/reading.h"
#include "model/tromino/state.h"

/* The size must be valid, and starts empty. One that is too large to try by hand changes the mode
 * to Watch. */
TrominoState tromino_edit_resize (const TrominoState *state, int rows, int columns);
/* To the next larger or smaller 2^k board, as far as the mode allows. */
TrominoState tromino_edit_step_order (const TrominoState *state, int by);
/* Takes the nearest cell of the board, and drops a tile that was placed on it by hand. A
 * challenge keeps its hole. */
TrominoState tromino_edit_move_hole (const TrominoState *state, TrominoCell hole);
/* Try shrinks a board that is too large for it. */
TrominoState tromino_edit_set_mode (const TrominoState *state, TrominoMode mode);
/* The same tiles lie on the board before and after. */
TrominoState tromino_edit_set_steps (const TrominoState *state, TrominoSchedule schedule,
                                     TrominoGrain grain);
TrominoState tromino_edit_clear (const TrominoState *state);
/* The solver's own tiling is shown finished, and other tiles become tiles placed by hand, if the
 * board is small enough for that. */
TrominoState tromino_edit_take_reading (const TrominoState *state, const TrominoReading *reading);
TrominoState tromino_edit_start_challenge (const TrominoState *state, int number);
/* Answers the question on show with a cell, and goes on to the answer. */
TrominoState tromino_edit_answer (const TrominoState *state, TrominoCell cell);

/* These change nothing outside Try. */
TrominoState tromino_edit_place (const TrominoState *state, TrominoTile tile);
TrominoState tromino_edit_remove (const TrominoState *state, TrominoCell cell);
/* Turns the tile on the cell, or if there is none, the shape of the next. */
TrominoState tromino_edit_turn (const TrominoState *state, TrominoCell cell);
