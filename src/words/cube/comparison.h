/* How a method did on a cube, in figures. The caller frees each result. */
#pragma once

#include "solver/cube/method.h"

/* "117 moves". */
char *cube_length_words (guint n_moves);
char *cube_length_range_words (guint least, guint most);
/* "4,312 positions searched in 1.2 ms". */
char *cube_effort_words (guint64 positions, double seconds);
/* The stages that have moves, in order, each with its length. */
char *cube_stage_lengths_words (const CubeSolution *solution);
