/* The algorithm as a program: its pseudo-code, its stack and its cost. */
#pragma once

#include "solver/tromino/trace.h"
#include "words/code.h"

CodeListing tromino_words_code (const TrominoTrace *trace, const TrominoMoment *moment);
/* What the cost comes to. */
const char *tromino_words_moral (void);

/* The caller frees what the rest return. */

/* A call's arguments, counted from `first`: "4×4 at (5, 1)" and "hole (6, 3)". */
char *tromino_words_call_board (const TrominoCall *call, int first);
char *tromino_words_call_hole (const TrominoCall *call, int first);
/* A piece of a rectangle: "3×8 strip at (1, 1)" and "tiles 1–8". */
char *tromino_words_piece (const TrominoPiece *piece);
char *tromino_words_piece_tiles (const TrominoPiece *piece);
/* The whole stack, a call a line, the progress of each level, or the piece; for a screen reader. */
char *tromino_words_stack (const TrominoTrace *trace, const TrominoMoment *moment);
/* On a 2^k board: "Tiles 6 of 21" and "Calls 22 of 85". */
char *tromino_words_tiles (const TrominoTrace *trace, const TrominoMoment *moment);
char *tromino_words_calls (const TrominoTrace *trace, const TrominoMoment *moment);
/* The tiles placed at one depth: "3 of 16". */
char *tromino_words_level_progress (const TrominoTrace *trace, const TrominoMoment *moment,
                                    int depth);
