/* Turns the model into a scene for the painter. */
#pragma once

#include "model/sudoku/tri-sudoku-model.h"
#include "paint/sudoku/scene.h"

/* At a position of the model's playback. It has no cursor and no highlighting. */
void sudoku_stage (TriSudokuModel *model, guint64 position, gboolean mark_mistakes,
                   SudokuScene *scene);
