/* The moves of a solution as chips, by stage and formula. A chip activates "cube.seek". */
#pragma once

#include <adwaita.h>

#include "solver/cube/solution.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_MOVE_LIST (tri_cube_move_list_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeMoveList, tri_cube_move_list, TRI, CUBE_MOVE_LIST, AdwBin)

/* `solution` may be NULL. The chip of move number `position`, from 1, is the current one. */
void tri_cube_move_list_show (TriCubeMoveList *self, const CubeSolution *solution, guint position);

G_END_DECLS
