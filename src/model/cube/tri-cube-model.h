/* The cube on the page, from the first sticker painted to the last move followed. One step of the
 * playback is one move. An edit made during a solution starts from the cube as it stands there.
 *
 * Property: "mode" (CubeMode). */
#pragma once

#include "model/cube/edits.h"
#include "model/cube/status.h"
#include "model/tri-puzzle-model.h"
#include "solver/cube/human/lost.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_MODE (tri_cube_mode_get_type ())
GType tri_cube_mode_get_type (void);

#define TRI_TYPE_CUBE_MODEL (tri_cube_model_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeModel, tri_cube_model, TRI, CUBE_MODEL, TriPuzzleModel)

/* Both live as long as the model; what they point to lasts until the next change. */
const CubeStatus *tri_cube_model_get_status (TriCubeModel *self);
const CubeState *tri_cube_model_get_state (TriCubeModel *self);

/* Each takes over a state from edits.h, as one step of undo. Replacing offers to undo itself if it
 * throws work away. */
void tri_cube_model_edit (TriCubeModel *self, CubeState state);
void tri_cube_model_replace (TriCubeModel *self, CubeState state);

/* None of these changes the cube, except that Turn makes a solved cube of a blank one. */
void tri_cube_model_set_mode (TriCubeModel *self, CubeMode mode);
void tri_cube_model_set_preferences (TriCubeModel *self, const CubeColourNames *names,
                                     gboolean guided);
void tri_cube_model_set_brush (TriCubeModel *self, CubeColour brush);
void tri_cube_model_set_cursor (TriCubeModel *self, int sticker);
/* Takes a sentence on the cube as it stands, or NULL. It lasts until the next edit. */
void tri_cube_model_take_remark (TriCubeModel *self, char *remark);
/* Shows one of the status's repairs in the cube's place, or with -1 the cube again. */
void tri_cube_model_preview (TriCubeModel *self, int repair);
/* Solves again if a human method is being followed. */
void tri_cube_model_set_cross_colour (TriCubeModel *self, CubeColour colour);
/* Solves again if there is a solution or a search by another method. */
void tri_cube_model_set_method (TriCubeModel *self, CubeMethodId method);
/* For the optimal method: keeps its best answer so far, and is FALSE if it was not searching; and
 * goes back to looking for a shorter one. */
gboolean tri_cube_model_stop_search (TriCubeModel *self);
void tri_cube_model_search_on (TriCubeModel *self);

/* The move that the solution has next is a step along it; any other leaves the solution. */
void tri_cube_model_turn (TriCubeModel *self, CubeMove move);
/* Shows the move that comes after so many, with no pause ahead of it. */
void tri_cube_model_go_to (TriCubeModel *self, guint position);
/* Goes on with the solution from a place that was lost. */
void tri_cube_model_carry_on (TriCubeModel *self, const CubeGuess *guess);
/* Leads back through an entry that cannot be solved, the likeliest face first. */
void tri_cube_model_check_next_face (TriCubeModel *self);
/* Looks for the way from the cube to another. Both must be solvable. */
void tri_cube_model_go_to_goal (TriCubeModel *self, const CubeStickers *goal);

/* In practice: gives the next hint, or after the last makes its move. Astray, it goes back. */
void tri_cube_model_hint (TriCubeModel *self);

G_END_DECLS
