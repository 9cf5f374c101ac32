/* What a person does to the cube. Each is one step of undo. */
#pragma once

#include "model/cube/tri-cube-model.h"
#include "solver/cube/human/patterns.h"

/* Paints the sticker and puts the cursor on it, or `and_advance` on the next to be entered. */
void cube_edit_paint (TriCubeModel *model, int sticker, CubeColour colour, gboolean and_advance);
/* The move that the solution has next is a step along it; any other leaves the solution. */
void cube_edit_turn (TriCubeModel *model, CubeMove move);
/* Both keep the person's centres, and remark on the moves that make a real cube look so. */
void cube_edit_scramble (TriCubeModel *model, guint32 seed);
void cube_edit_pattern (TriCubeModel *model, CubePattern pattern);
