/* One colour of the palette, with how many of its stickers are still to be painted. */
#pragma once

#include "paint/cube/look.h"
#include "paint/figure.h"

/* As a palette offers them: opposite colours side by side. */
extern const CubeColour cube_brush_order[CUBE_N_COLOURS];

/* The colour alone, with its letter. The caller frees the figure. */
Figure *cube_figure_new_swatch (CubeColour colour, const CubeLook *look);
/* `n_left` is negative for too many. The caller frees the figure. */
Figure *cube_figure_new_brush (const CubeLook *look, CubeColour colour, int n_left);
