/* Shows a CubeStageBar across its whole width. */
#pragma once

#include <adwaita.h>

#include "paint/cube/stage-bar.h"
#include "view/tri-board.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_STAGE_BAR (tri_cube_stage_bar_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeStageBar, tri_cube_stage_bar, TRI, CUBE_STAGE_BAR, TriBoard)

void tri_cube_stage_bar_set (TriCubeStageBar *self, const CubeStageBar *bar);

G_END_DECLS
