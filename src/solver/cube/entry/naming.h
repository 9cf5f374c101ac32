/* Which of the application's six colours each learnt shade is. */
#pragma once

#include "solver/cube/entry/layout.h"
#include "solver/cube/entry/shades.h"

/* Each colour once, by photo. A centre that a person has corrected keeps their word. */
void cube_shades_name (const CubeShades *shades, const CubeLayout *layout,
                       const CubeScanInput *input, CubeColour colour_of[CUBE_N_FACES]);
