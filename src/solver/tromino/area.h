/* A set of cells of a small board: one bit a cell, one word a row. */
#pragma once

#include "solver/tromino/board.h"

#define TROMINO_AREA_SIDE 32

typedef struct {
  guint32 rows[TROMINO_AREA_SIDE];
} TrominoArea;

gboolean tromino_area_fits (TrominoBoard board);
/* Every cell but the hole. The board must fit. */
TrominoArea tromino_area_of_board (TrominoBoard board);

/* FALSE for any cell outside the 32×32 square. */
gboolean tromino_area_has (const TrominoArea *area, TrominoCell cell);
gboolean tromino_area_has_tile (const TrominoArea *area, TrominoTile tile);
int tromino_area_count (const TrominoArea *area);

void tromino_area_remove_tile (TrominoArea *area, TrominoTile tile);
void tromino_area_subtract (TrominoArea *area, const TrominoArea *other);
/* Moves one connected part of the area into `part`. FALSE once the area is empty. */
gboolean tromino_area_take_part (TrominoArea *area, TrominoArea *part);
