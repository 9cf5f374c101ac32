/* How far the person has come: in a game, and in a list that is opened again. */
#pragma once

#include "model/sudoku/state.h"

/* `opened` has a list that was just read, and is not shared yet. It gets the games that were played
 * in that list: in `present`, or else in the latest of `recent` (RecentEntry; may be NULL) that has
 * any. FALSE if there are none. */
gboolean sudoku_progress_resume (SudokuState *opened, const SudokuState *present,
                                 const GPtrArray *recent);

/* NULL for a game that is not begun. The caller frees these. */
char *sudoku_progress_of_game (const SudokuGame *game);
/* A name, and on a second line the progress. */
char *sudoku_progress_summarise (const SudokuState *state);
