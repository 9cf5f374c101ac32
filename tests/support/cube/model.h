/* A second cube, to check the real one against. It works on 54 letters and moves as text, from
 * strips of the net, and shares no table or geometry with src/. */
#pragma once

#include "solver/cube/solution.h"

#define TEST_CUBE_SOLVED "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"

typedef struct {
  char letters[CUBE_N_STICKERS + 1];
} TestCube;

TestCube test_cube_new (const char *letters);
/* Moves are separated by spaces: R R2 R' Rw M x. */
TestCube test_cube_after (TestCube cube, const char *moves);
TestCube test_cube_from_moves (const char *moves);
/* Whether each face shows one letter. */
gboolean test_cube_is_solved (TestCube cube);

/* White is U, red is R, and so on; an unpainted sticker is a dot. */
TestCube test_cube_from_stickers (const CubeStickers *stickers);
CubeStickers test_cube_to_stickers (TestCube cube);

/* The cube after the solution's first n_moves. */
TestCube test_cube_along (const CubeSolution *solution, guint n_moves);
/* Asserts that the moves solve the start, and that the steps cover them in order. */
void test_cube_assert_solves (const CubeSolution *solution);
