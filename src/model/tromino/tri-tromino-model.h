/* The tromino puzzle: a board with a hole, watched as it is tiled or tried by hand.
 *
 * Properties: "mode", "schedule", "detailed", "colouring", "numbers", "shape". Setting the mode to
 * Try shrinks a board that is too large for it, with a notice. */
#pragma once

#include "model/tri-puzzle-model.h"
#include "solver/tromino/lesson.h"
#include "solver/tromino/trace.h"

G_BEGIN_DECLS

#define TRI_TYPE_TROMINO_MODEL (tri_tromino_model_get_type ())
G_DECLARE_FINAL_TYPE (TriTrominoModel, tri_tromino_model, TRI, TROMINO_MODEL, TriPuzzleModel)

TriTrominoModel *tri_tromino_model_new (void);

/* Each is valid until the next change. */
const TrominoLesson *tri_tromino_model_get_lesson (TriTrominoModel *self);
TrominoTrace *tri_tromino_model_get_trace (TriTrominoModel *self);
/* Of the tiles placed by hand. Its verdict is unknown until the worker has looked. */
const TrominoReview *tri_tromino_model_get_review (TriTrominoModel *self);

/* An edit, which undo takes back. model/tromino/moves.h has the usual ones. */
void tri_tromino_model_set_lesson (TriTrominoModel *self, const TrominoLesson *lesson);
void tri_tromino_model_set_viewport (TriTrominoModel *self, TrominoViewport viewport);

/* The shape of the next tile that is placed by hand, where it fits. */
TrominoCorner tri_tromino_model_get_shape (TriTrominoModel *self);
/* Shows a hint, or follows the one that is shown. */
void tri_tromino_model_hint (TriTrominoModel *self);
gboolean tri_tromino_model_get_shows_hint (TriTrominoModel *self);

G_END_DECLS
