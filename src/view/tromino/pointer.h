/* What the mouse, the touchpad and fingers do on the tromino board. */
#pragma once

#include "view/tromino/tri-tromino-board.h"

/* Adds the controllers, which live as long as the board. The board keeps the model alive. */
void tromino_pointer_attach (TriTrominoBoard *board, TriTrominoModel *model);
