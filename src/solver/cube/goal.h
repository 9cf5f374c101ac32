/* Going to a cube that is not the solved one. The moves that solve goal⁻¹ · cube take the cube to
 * the goal, so every method serves. */
#pragma once

#include "solver/cube/solution.h"

/* The cube to solve instead. Both must be solvable; the goal is read by its own centres. */
CubeStickers cube_relative_to_goal (const CubeStickers *cube, const CubeStickers *goal);
/* Makes a solution of that cube one for `start`, which it leaves held as it was. Its steps lose
 * their reasons, which spoke of the other cube. */
void cube_solution_rebase (CubeSolution *solution, const CubeStickers *start);
/* Any moves, as a solution of one step that ends wherever they lead. */
CubeSolution *cube_solution_of_moves (const CubeStickers *start, const GArray *moves);
