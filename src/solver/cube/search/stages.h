/* Turns what a search found into a step of a solution. */
#pragma once

#include "solver/cube/solution.h"

typedef enum {
  CUBE_FOCUS_EVERYTHING,
  CUBE_FOCUS_EDGES,
  CUBE_FOCUS_AXIS, /* the colours at the ends of the solution's axis, and the edges between them */
} CubeFocus;

/* The moves are cube_move_index() numbers. The focus says which stickers matter to the stage. */
void cube_solution_add_turns (CubeSolution *solution, CubeStage stage, CubeFocus focus,
                              const guint8 *moves, int n_moves);
