/* The steps of a tiling as a teacher would say them. The caller frees the sentences. */
#pragma once

#include "solver/tromino/trace.h"

/* Position 0 poses the problem, or says why it has no answer. */
char *tromino_words_step (const TrominoTrace *trace, guint64 position);
/* A few words on the same. */
char *tromino_words_step_title (const TrominoTrace *trace, const TrominoMoment *moment);
/* Why the board has no tiling; NULL if it has one. */
char *tromino_words_obstacle (TrominoBoard board);
/* A cell at that position, for a screen reader. */
char *tromino_words_cell (const TrominoTrace *trace, guint64 position, TrominoCell cell);
