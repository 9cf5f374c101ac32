#pragma once

#include "solver/tromino/board.h"

/* Tiles a 2^k × 2^k board by the plain recursion. Returns the tile number of every cell, row by
 * row, with 0 for the hole. The caller frees it. Memory is 4^k numbers, so keep k small. */
guint32 *tromino_cover (int order, TrominoCell hole);
