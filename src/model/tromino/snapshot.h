/* What undo brings back: the board, the mode, the step and the tiles placed by hand. How the board
 * is looked at is left alone. */
#pragma once

#include "solver/tromino/lesson.h"

GBytes *tromino_snapshot_take (const TrominoLesson *lesson);
void tromino_snapshot_restore (GBytes *state, TrominoLesson *lesson);
