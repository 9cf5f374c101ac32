/* The figures with which a lesson argues. The caller frees each; one is NULL for a board that is
 * not 2^k × 2^k with k of 1 or more. */
#pragma once

#include "paint/tromino/scene.h"

/* A tile in each of its four turns. */
Figure *tromino_tiles_figure_new (void);
/* The board cut into its quadrants, which are drawn apart. It borrows the scene's trace. */
Figure *tromino_quadrants_figure_new (const TrominoScene *scene);
