/* The goals of the group methods, read straight off the letters. */
#pragma once

#include "support/cube/model.h"

/* No edge needs a quarter turn of F or B. */
gboolean test_cube_edges_are_oriented (TestCube cube);
/* Quarter turns on the axis, and half turns elsewhere, can solve it. */
gboolean test_cube_is_oriented_on (TestCube cube, CubeAxis axis);
/* Every face shows only its own colour and the opposite one. */
gboolean test_cube_has_opposite_colours (TestCube cube);

/* The cube when that stage and all before it are done. */
TestCube test_cube_after_stage (const CubeSolution *solution, CubeStage stage);
/* Asserts that each move of the stage is among `names`, as in " U U2 U' R2 ". */
void test_cube_assert_stage_uses (const CubeSolution *solution, CubeStage stage, const char *names);
