/* Moves that a person gives in order to follow them. */
#pragma once

#include "solver/cube/solution.h"

/* The moves of a UTF-8 text, made on `start`. NULL, with `error` set, unless it has some. */
CubeSolution *cube_read_moves_to_follow (const CubeStickers *start, const char *text,
                                         GError **error);
/* A line of moves that scramble a solved cube, and then lines that solve it; else NULL. */
CubeSolution *cube_read_scramble_and_solution (GBytes *text);
