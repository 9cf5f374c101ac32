/* One colour of the palette, with how many of its stickers are still to be painted. */
#pragma once

#include "paint/cube/look.h"
#include "paint/figure.h"

/* `n_left` is negative for too many. The caller frees the figure. */
Figure *cube_figure_new_brush (const CubeLook *look, CubeColour colour, int n_left);
