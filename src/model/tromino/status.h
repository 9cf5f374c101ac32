/* The Tromino page at one moment: the state, and all that follows from it. Views only read it. */
#pragma once

#include "model/tromino/state.h"
#include "solver/tromino/check.h"

typedef struct {
  TrominoState state;
  TrominoTrace *trace; /* owned */
  TrominoReview
    review; /* of the tiles placed by hand; its verdict is unknown until a job is done */
  gboolean wants_hint;
  TrominoCheck check; /* of a board that was just read; it has no finding after the next move */
} TrominoStatus;

TrominoMoment tromino_status_moment (const TrominoStatus *status);
gboolean tromino_status_shows_hint (const TrominoStatus *status);
/* Whether a click moves the hole, as it does in Watch at the first and the last step. */
gboolean tromino_status_is_at_rest (const TrominoStatus *status);
/* The tile that a click in Try would place: the hint, if it lies there. FALSE if none fits. */
gboolean tromino_status_tile_at (const TrominoStatus *status, TrominoCell cell, TrominoTile *tile);
