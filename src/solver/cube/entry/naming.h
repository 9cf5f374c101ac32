/* Which of the application's six colours each learnt cluster is. */
#pragma once

#include "solver/cube/entry/colour-model.h"
#include "solver/cube/entry/layout.h"

/* Each colour once, by photo. A centre that a person has corrected keeps their word. */
void cube_clusters_name (const CubeColourModel *model, const CubeLayout *layout,
                         const CubeScanInput *input, CubeColour colour_of[CUBE_N_FACES]);
