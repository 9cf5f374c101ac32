/* From the model's status to what the painter draws. */
#pragma once

#include "model/sudoku/status.h"
#include "paint/sudoku/scene.h"

/* It has no cursor and no highlighting. */
SudokuScene sudoku_picture_of_status (const SudokuStatus *status, gboolean mark_mistakes);
