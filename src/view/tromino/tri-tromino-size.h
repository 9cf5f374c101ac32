/* Chooses the board: its order, and behind a button any rectangle and the hole's exact place. */
#pragma once

#include <adwaita.h>

#include "model/tromino/tri-tromino-model.h"

G_BEGIN_DECLS

#define TRI_TYPE_TROMINO_SIZE (tri_tromino_size_get_type ())
G_DECLARE_FINAL_TYPE (TriTrominoSize, tri_tromino_size, TRI, TROMINO_SIZE, AdwBin)

/* Call it once. */
void tri_tromino_size_set_model (TriTrominoSize *self, TriTrominoModel *model);
/* Goes up or down by one order, as far as the mode allows. */
void tri_tromino_size_step_order (TriTrominoSize *self, int by);

G_END_DECLS
