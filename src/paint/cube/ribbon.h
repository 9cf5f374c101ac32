/* The moves of one step in a row, for where the list of moves is not at hand: on a projector and on
 * paper. */
#pragma once

#include "paint/draw.h"
#include "solver/cube/solution.h"

enum {
  CUBE_RIBBON_MOVES = 32,
};

typedef struct {
  CubeMove moves[CUBE_RIBBON_MOVES];
  int n_moves;
  int current; /* drawn large; -1 for none */
} CubeRibbon;

/* Of the step that holds the move, which is current. Of a step too long, the part round it. */
CubeRibbon cube_ribbon_of_move (const CubeSolution *solution, guint move);

void cube_ribbon_paint (cairo_t *cr, PaintRect room, const Palette *palette,
                        const CubeRibbon *ribbon);
