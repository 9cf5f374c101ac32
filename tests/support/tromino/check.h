/* Judges tilings by their definition, with none of the solver's code. Grids go row by row. */
#pragma once

#include <glib.h>

/* Whether exactly the cell `hole` is 0, and each number from 1 on covers an L of three cells. */
gboolean check_tiling (const guint32 *numbers, int rows, int columns, int hole);
/* Whether the cells that are TRUE can be covered, by trying everything. At most 30 columns. */
gboolean check_can_be_covered (const gboolean *open, int rows, int columns);
