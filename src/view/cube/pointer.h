/* What a click or a drag on the board does: paint, turn a layer, or look round the cube. */
#pragma once

#include "model/cube/tri-cube-model.h"
#include "view/cube/tri-cube-board.h"

/* For as long as the board lives, which keeps a reference to the model. */
void cube_pointer_attach (TriCubeBoard *board, TriCubeModel *model);
