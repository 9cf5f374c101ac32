/* The narration of a solution that is being followed. */
#pragma once

#include "model/cube/status.h"
#include "model/narration.h"

TriNarration cube_narrate_following (const CubeStatus *status);
/* For a picture: the move to make at the position, after the reason for a step that it begins. The
 * caller frees it. */
char *cube_narrate_position (const CubeColourNames *names, const CubeSolution *solution,
                             guint position);
