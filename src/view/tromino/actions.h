/* The actions "tromino.…". */
#pragma once

#include "view/tri-page.h"
#include "view/tromino/tri-tromino-board.h"

void tromino_actions_install (TriPage *page, TriTrominoBoard *board);
void tromino_actions_update (TriPage *page);
