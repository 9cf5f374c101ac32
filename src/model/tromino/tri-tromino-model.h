/* The tromino puzzle: a board with a hole, watched as it is tiled or tried by hand.
 *
 * Properties, for actions: "mode", "schedule", "grain", "detailed" (whether the grain is a line),
 * "figure", "language", "colouring", "numbers", "possible-holes", "shape". */
#pragma once

#include "model/tri-puzzle-model.h"
#include "model/tromino/edits.h"
#include "model/tromino/status.h"

G_BEGIN_DECLS

#define TRI_TYPE_TROMINO_MODEL (tri_tromino_model_get_type ())
G_DECLARE_FINAL_TYPE (TriTrominoModel, tri_tromino_model, TRI, TROMINO_MODEL, TriPuzzleModel)

/* Both live as long as the model; what they point to lasts until the next change. */
const TrominoStatus *tri_tromino_model_get_status (TriTrominoModel *self);
const TrominoState *tri_tromino_model_get_state (TriTrominoModel *self);

/* Takes a state from edits.h, as one step of undo. */
void tri_tromino_model_edit (TriTrominoModel *self, TrominoState state);
/* Takes a state that differs only in how it is looked at. */
void tri_tromino_model_look (TriTrominoModel *self, TrominoState state);

/* Says so if Try has to shrink the board. */
void tri_tromino_model_set_mode (TriTrominoModel *self, TrominoMode mode);
/* Turn 0 is the empty board. */
void tri_tromino_model_go_to_turn (TriTrominoModel *self, guint64 turn);
/* Answers the question on show. In Try it takes the cell's tile away, or else places one. FALSE if
 * there is nothing to do there. */
gboolean tri_tromino_model_toggle_tile (TriTrominoModel *self, TrominoCell cell);
/* Shows a hint, or follows the one that is shown. The first on a board only nudges. */
void tri_tromino_model_hint (TriTrominoModel *self);
/* The person says that the challenge cannot be done. */
void tri_tromino_model_call_impossible (TriTrominoModel *self);
/* To a later or an earlier board of the text that is being checked. */
void tri_tromino_model_step_board (TriTrominoModel *self, int by);

G_END_DECLS
