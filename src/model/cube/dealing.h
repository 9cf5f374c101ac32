/* Cubes that the program brings to the page: scrambles, patterns and the cubes of lessons. */
#pragma once

#include "model/cube/tri-cube-model.h"
#include "solver/cube/human/patterns.h"

/* Both remark on the moves that make a real cube look so. */
void cube_deal_scramble (TriCubeModel *model, guint32 seed);
void cube_deal_pattern (TriCubeModel *model, CubePattern pattern);
/* Looks for the way from the cube to a pattern; or, from a solved cube in its place, follows the
 * pattern's own moves. */
void cube_deal_way_to_pattern (TriCubeModel *model, CubePattern pattern, gboolean from_solved);

/* Brings a random cube for the lesson, to practise on or as a worked example. */
void cube_deal_lesson (TriCubeModel *model, guint lesson, guint32 seed, gboolean as_example);
/* In practice: looks for moves to follow that make a real, solved cube look like this one. */
void cube_deal_set_up (TriCubeModel *model);
