#pragma once

#include "model/narration.h"
#include "model/tromino/status.h"

TriNarration tromino_narrate (const TrominoStatus *status);
/* A cell, for a screen reader. The caller frees it. */
char *tromino_narrate_cell (const TrominoStatus *status, TrominoCell cell);
